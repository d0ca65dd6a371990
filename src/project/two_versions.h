// An INI file that was changed in two places: where the versions differ, and one that has the changes of both.
#pragma once

#include <string>
#include <vector>

#include "formats/ini.h"

namespace tickscope {

// Whether they would be saved as the same bytes.
bool same_bytes(const IniFile& a, const IniFile& b);

// A run of lines. One side is empty where the other added them.
struct DifferingLines {
    int line = 0;  // In the first version, from 1.
    std::string section;
    std::vector<std::string> first, second;
};
std::vector<DifferingLines> differing_lines(const IniFile& first, const IniFile& second);

// `theirs`, with what `mine` changed since `base`. Null if they changed the same lines differently.
IniFilePointer with_changes_of_both(const IniFile& base, const IniFile& mine, const IniFile& theirs);

}  // namespace tickscope
