// Whether a file of one version of a mod shows the same pictures as a file of another.
#pragma once

#include <map>

#include "model/library/art_library.h"
#include "model/object_type.h"

namespace tickscope {

class ChangedArt {
public:
    // Both must outlive this.
    ChangedArt(const ArtLibrary& before, const ArtLibrary& after) : before_(before), after_(after) {}

    // As far as both have pictures. Files that were not read go by name.
    bool look_alike(const ShapeFile& before, const ShapeFile& after);

    // Set once an answer has had to be given without bytes that are still on their way. Such an answer means nothing.
    bool is_waiting = false;

private:
    Result<bool> read_and_compare(const ShapeFile& before, const ShapeFile& after) const;

    const ArtLibrary& before_;
    const ArtLibrary& after_;
    std::map<std::string, bool> known_;  // By both names.
    // The same pair is asked about in every game frame.
    std::map<std::pair<const ShapeFile*, const ShapeFile*>, bool> by_address_;
};

}  // namespace tickscope
