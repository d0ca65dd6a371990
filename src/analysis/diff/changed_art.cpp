#include "analysis/diff/changed_art.h"

#include <algorithm>

#include "base/text.h"

namespace tickscope {

bool ChangedArt::look_alike(const ShapeFile& before, const ShapeFile& after) {
    if (&before == &after) return true;
    if (before.presence != after.presence) return false;
    if (before.presence != ShapeFile::Presence::Found) return same_ignoring_case(before.name, after.name);
    if (const auto known = by_address_.find({&before, &after}); known != by_address_.end()) return known->second;
    const std::string names = before.name + "/" + after.name;
    if (!known_.contains(names)) {
        const Result<bool> alike = read_and_compare(before, after);
        is_waiting = is_waiting || is_pending(alike);
        if (is_pending(alike)) return true;
        known_[names] = alike.value_or(false);
    }
    return by_address_[{&before, &after}] = known_[names];
}

Result<bool> ChangedArt::read_and_compare(const ShapeFile& before, const ShapeFile& after) const {
    const auto old_place = before_.locate(before.name, before.fetch);
    const auto new_place = after_.locate(after.name, after.fetch);
    if (is_pending(old_place) || is_pending(new_place)) return pending();
    // A scenario's `shapes` give only a length.
    if (!old_place || !*old_place || !new_place || !*new_place) return same_ignoring_case(before.name, after.name);
    const FileSpan& old_file = (*old_place)->file;
    const FileSpan& new_file = (*new_place)->file;
    if (old_file.source == new_file.source && old_file.offset == new_file.offset && old_file.size == new_file.size)
        return true;

    auto old_bytes = old_file.read_all();
    auto new_bytes = new_file.read_all();
    if (is_pending(old_bytes) || is_pending(new_bytes)) return pending();
    // A browser cannot read the earlier version of a file that has been saved over.
    if (!old_bytes || !new_bytes) return false;
    if (*old_bytes == *new_bytes) return true;
    const auto old_shp = Shp::open(before.name, std::move(*old_bytes));
    const auto new_shp = Shp::open(after.name, std::move(*new_bytes));
    if (!old_shp || !new_shp) return false;
    for (ArtFrame frame = 0; frame < std::min(old_shp->frames(), new_shp->frames()); ++frame) {
        if (frame_crc32(*old_shp, frame) != frame_crc32(*new_shp, frame)) return false;
    }
    return true;
}

}  // namespace tickscope
