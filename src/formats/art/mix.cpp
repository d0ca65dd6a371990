#include "formats/art/mix.h"

#include <algorithm>

#include "base/byte_reader.h"
#include "base/format.h"
#include "base/loading_rules.h"
#include "formats/art/blowfish.h"
#include "formats/art/mix_key.h"

namespace tickscope {
namespace {

constexpr std::uint32_t mix_counts_bytes = 6;
constexpr std::uint32_t mix_entry_bytes = 12;

std::uint32_t counts_offset(const MixHeader& header) {
    if (header.encrypted) return 4 + wrapped_mix_key_bytes;
    return header.has_flags_word ? 4 : 0;
}

// From the member count up to `end`, decrypted if need be.
std::string plain_mix_table(const MixHeader& header, std::string_view start, std::size_t end) {
    const std::string_view stored = ByteReader(start.substr(0, end), counts_offset(header)).rest();
    return header.encrypted ? Blowfish(header.key).decrypt(stored) : std::string(stored);
}

std::int32_t signed_id(const MixMember& member) { return static_cast<std::int32_t>(member.id); }

}  // namespace

const MixMember* MixIndex::find(MixId id) const {
    const auto found = std::ranges::lower_bound(members, static_cast<std::int32_t>(id), {}, signed_id);
    return found != members.end() && found->id == id ? &*found : nullptr;
}

Result<MixHeader> read_mix_header(std::string_view name, std::string_view start, std::uint64_t file_size) {
    MixHeader header;
    ByteReader reader(start);
    header.has_flags_word = reader.u16() == 0;
    const int flags = header.has_flags_word ? reader.u16() : 0;
    header.has_digest = (flags & 1) != 0;
    header.encrypted = (flags & 2) != 0;
    if (header.encrypted) header.key = unwrap_mix_key(reader.take(wrapped_mix_key_bytes));

    const std::string table = plain_mix_table(header, start, longest_mix_header);
    ByteReader counts(table);
    header.members = counts.u16();
    header.data_size = counts.u32();
    if (counts.overran()) {
        return refuse(name, text_of("is too short for a MIX archive: it ends within the header, after {}",
                                    count_of(static_cast<long long>(file_size), "byte")));
    }
    const std::uint32_t table_size = mix_counts_bytes + mix_entry_bytes * header.members;
    header.data_start = counts_offset(header) + (header.encrypted ? (table_size + 7) / 8 * 8 : table_size);
    if (header.data_start > file_size) {
        return refuse(name,
                      text_of("is cut short or is not a MIX archive: its index of {} ends {} past the end of the file",
                              count_of(header.members, "member"),
                              count_of(static_cast<long long>(header.data_start - file_size), "byte")));
    }
    return header;
}

Result<MixIndex> read_mix_index(std::string_view name, const MixHeader& header, std::string_view start,
                                std::uint64_t file_size) {
    const std::string table = plain_mix_table(header, start, header.data_start);
    ByteReader reader(table, mix_counts_bytes);
    MixIndex index{header};
    int lost = 0;
    for (int i = 0; i < header.members; ++i) {
        const MixMember member{reader.u32(), reader.u32(), reader.u32()};
        lost += fits_within(std::uint64_t{header.data_start} + member.offset, member.size, file_size) ? 0 : 1;
        index.members.push_back(member);
    }
    if (reader.overran()) return refuse(name, "is cut short within its index");

    // Mod authors falsify the data size to keep other tools out, so only the members themselves are judged.
    if (lost > 0) {
        const std::string damage = text_of("{} of its {} {} past the end of the file", lost,
                                           count_of(header.members, "member"), lost == 1 ? "ends" : "end");
        if (2 * lost > header.members && !header.has_flags_word &&
            !std::ranges::is_sorted(index.members, {}, signed_id)) {
            return refuse(name, "is not a MIX archive: read as one, " + damage);
        }
        index.problems.push_back({Severity::Error, {std::string(name)}, "is cut short or damaged: " + damage});
    }
    if (!std::ranges::is_sorted(index.members, {}, signed_id)) {
        std::ranges::stable_sort(index.members, {}, signed_id);
        index.problems.push_back({Severity::Warning,
                                  {std::string(name)},
                                  "its index is not sorted by id, so the game may miss some members; repack it",
                                  art_loading_rules.unsorted_archive.id});
    }
    return index;
}

}  // namespace tickscope
