// A MIX archive on a ByteSource. Only its index is held; members are read on demand.
#pragma once

#include <string_view>

#include "formats/art/mix.h"
#include "model/library/byte_source.h"

namespace tickscope {

inline constexpr int deepest_archive_nesting = 8;  // Counting the outermost.

struct Archive {
    FileSpan file;
    MixIndex index;

    static Result<Archive> open(const FileSpan& file);

    // Refuses a member that does not lie within the archive. `name` only goes into its path.
    Result<FileSpan> span_of(const MixMember& member, std::string_view name) const;

    // Reads all the data, a megabyte at a time. True if there is no digest.
    Result<bool> digest_matches() const;
};

// Follows "b.mix!c.shp" down from `file`; an empty path gives `file` itself. So that any archive can be inspected,
// a name is also tried under the older games' hash, and as an id of eight hexadecimal digits.
Result<FileSpan> resolve_member_path(FileSpan file, std::string_view member_path);

}  // namespace tickscope
