// Where an INI file that is added belongs among those that are open. The game loads one file of each name, but a
// source may be based on another file of its own name.
#pragma once

#include "scenario/scenario.h"

namespace tickscope {

struct Placement {
    std::vector<IniFilePointer> replaces;
    // A file that comes without its folder takes the place at which other files look for it.
    std::string path;
};

Placement placement_of(const IniFile& added, const Scenario& open);

}  // namespace tickscope
