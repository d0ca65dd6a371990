#include "model/library/archive.h"

#include <algorithm>
#include <charconv>

#include "base/byte_reader.h"
#include "base/format.h"
#include "base/text.h"
#include "formats/art/sha1.h"

namespace tickscope {
namespace {

const MixMember* member_by_any_id(const MixIndex& index, std::string_view name) {
    if (const MixMember* member = index.find(mix_id(name))) return member;
    if (const MixMember* member = index.find(older_mix_id(name))) return member;
    MixId id = 0;
    const char* end = name.data() + name.size();
    return name.size() == 8 && std::from_chars(&name.front(), end, id, 16).ptr == end ? index.find(id) : nullptr;
}

}  // namespace

Result<Archive> Archive::open(const FileSpan& file) {
    if (file.depth >= deepest_archive_nesting) {
        return refuse(file.path, text_of("is nested {} deep, over the limit of {} archives within one another",
                                         file.depth + 1, deepest_archive_nesting));
    }
    constexpr std::size_t first_slice = 8192;  // Most indexes fit, which saves a round of waiting.
    Result<std::string> start = file.read(0, first_slice);
    if (!start) return std::unexpected(start.error());
    const Result<MixHeader> header = read_mix_header(file.path, *start, file.size);
    if (!header) return std::unexpected(header.error());
    if (header->data_start > start->size()) start = file.read(0, header->data_start);
    if (!start) return std::unexpected(start.error());
    Result<MixIndex> index = read_mix_index(file.path, *header, *start, file.size);
    if (!index) return std::unexpected(index.error());
    return Archive{file, std::move(*index)};
}

Result<FileSpan> Archive::span_of(const MixMember& member, std::string_view name) const {
    std::string path = text_of("{}!{}", file.path, name);
    const std::uint64_t start = std::uint64_t{index.header.data_start} + member.offset;
    if (!fits_within(start, member.size, file.size)) {
        const auto excess = static_cast<long long>(start + member.size - file.size);
        return refuse(path, text_of("ends {} past the end of its archive", count_of(excess, "byte")));
    }
    return FileSpan{std::move(path), file.source, file.offset + start, member.size, file.depth + 1};
}

Result<bool> Archive::digest_matches() const {
    if (!index.header.has_digest) return true;
    constexpr std::uint64_t slice = 1 << 20;
    const std::uint64_t end = std::uint64_t{index.header.data_start} + index.header.data_size;
    if (!fits_within(end, sha1_bytes, file.size)) return false;
    const Result<std::string> stored = file.read(end, sha1_bytes);
    if (!stored && !is_pending(stored)) return std::unexpected(stored.error());
    bool waiting = !stored;
    Sha1 sha1;
    for (std::uint64_t at = index.header.data_start; at < end; at += slice) {
        const Result<std::string> bytes = file.read(at, static_cast<std::size_t>(std::min(slice, end - at)));
        if (!bytes && !is_pending(bytes)) return std::unexpected(bytes.error());
        waiting = waiting || !bytes;  // Carry on, to ask for every slice in one round.
        if (!waiting) sha1.add(*bytes);
    }
    if (waiting) return pending();
    return sha1.digest() == *stored;
}

Result<FileSpan> resolve_member_path(FileSpan file, std::string_view member_path) {
    for (const std::string_view name : split(member_path, '!')) {
        const Result<Archive> archive = Archive::open(file);
        if (!archive) return std::unexpected(archive.error());
        const MixMember* member = member_by_any_id(archive->index, name);
        if (member == nullptr) return refuse(file.path, text_of("has no member named {}", excerpt(name)));
        Result<FileSpan> inner = archive->span_of(*member, name);
        if (!inner) return inner;
        file = std::move(*inner);
    }
    return file;
}

}  // namespace tickscope
