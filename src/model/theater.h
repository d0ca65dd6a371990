// A theater, and how it changes file names (docs/engine/art-files.md, sections 2 and 3).
#pragma once

#include <string>

namespace tickscope {

struct Theater {
    std::string name = "TEMPERATE";
    std::string suffix = "TEM";
    char letter = 'T';
    std::string root = "TEMPERAT";
    std::string iso_root = "ISOTEMP";
    bool operator==(const Theater&) const = default;
};

}  // namespace tickscope
