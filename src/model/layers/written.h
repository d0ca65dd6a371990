// A line of an INI file, and a section of one.
#pragma once

#include "formats/ini.h"

namespace tickscope {

struct Written {
    const IniFile* file = nullptr;
    const IniEntry* entry = nullptr;

    std::string_view section() const { return file->section_of(*entry).name; }
    Place place() const { return file->place_of(entry->value, entry->line); }
};

struct SectionPart {
    const IniFile* file;
    const IniSection* section;
};

}  // namespace tickscope
