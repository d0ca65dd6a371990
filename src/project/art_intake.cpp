#include "project/art_intake.h"

#include <algorithm>

#include "base/text.h"
#include "formats/art/pal.h"
#include "formats/art/shp.h"
#include "model/library/archive.h"

namespace tickscope {
namespace {

// One that is cut short is let in for the members that it still has.
Result<void> check_archive(const FileSpan& file) {
    const auto archive = Archive::open(file);
    if (!archive) return std::unexpected(archive.error());
    if (archive->index.members.empty()) return refuse(file.path, "is empty: it is an archive with no members");
    const auto is_there = [&](const MixMember& member) { return archive->span_of(member, "").has_value(); };
    if (std::ranges::any_of(archive->index.members, is_there)) return {};
    return refuse(file.path, "is cut short or is not a MIX archive: every member ends past the end of the file");
}

}  // namespace

Result<void> check_art_file(const FileSpan& file) {
    if (file.size == 0) return refuse(file.path, "is empty. Download or export it again.");
    const std::string extension = lower(extension_of(file_name_of(file.path)));
    if (extension == "mix") return check_archive(file);
    auto bytes = file.read_all();
    if (!bytes) return std::unexpected(bytes.error());
    if (extension == "pal") return read_pal(file.path, *bytes).transform([](const Palette& /*palette*/) {});
    const auto shp = Shp::open(file.path, std::move(*bytes));
    if (!shp) return std::unexpected(shp.error());
    if (shp->frames() == 0) return refuse(file.path, "is an SHP with no pictures");
    return {};
}

}  // namespace tickscope
