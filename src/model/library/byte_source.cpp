#include "model/library/byte_source.h"

#include <algorithm>

#include "base/format.h"

namespace tickscope {

std::unexpected<Diagnostic> pending() {
    return std::unexpected(Diagnostic{Severity::Note, {}, "is still being read", pending_rule});
}

Result<std::string> MemorySource::read(std::uint64_t offset, std::size_t size) {
    return bytes_.substr(static_cast<std::size_t>(offset), size);
}

FileSpan FileSpan::whole(std::string path, ByteSourcePointer source) {
    const std::uint64_t size = source->size();
    return {std::move(path), std::move(source), 0, size};
}

Result<std::string> FileSpan::read(std::uint64_t from, std::size_t most) const {
    if (from >= size || most == 0) return "";
    const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(most, size - from));
    Result<std::string> bytes = source->read(offset + from, wanted);
    if (!bytes) {
        bytes.error().place.file = path;
    } else if (bytes->size() != wanted) {
        return refuse(path, "changed size while it was being read");
    }
    return bytes;
}

Result<std::string> FileSpan::read_all() const {
    constexpr std::size_t most_megabytes = 128;
    if (size > most_megabytes << 20) {
        return refuse(path, text_of("has {} bytes, over the limit of {} MB for a single file", size, most_megabytes));
    }
    return read(0, static_cast<std::size_t>(size));
}

}  // namespace tickscope
