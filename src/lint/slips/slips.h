// Input that the game reads differently from what its author evidently meant. Tickscope plays what the game
// would, and a slip names the line, the cause and the likely intent.
#pragma once

#include <unordered_map>

#include "model/mod.h"

namespace tickscope {

struct Slip {
    Diagnostic diagnostic;
    const Key* key = nullptr;            // The key that it was meant for, if it is about one.
    const IniSection* unread = nullptr;  // The section, if the slip is that the type does not look there.
};

using Slips = std::vector<Slip>;

// About the files as a whole: encodings, other games and engines, misspelt list headers.
Diagnostics file_slips(const Mod& mod);

class SlipFinder {
public:
    explicit SlipFinder(const Mod& mod);

    Slips in_type(TypeId type) const;
    // BuildupTime, ConditionYellow and the like.
    Slips in_globals() const;
    // The type's own, and those of the globals and other types that its playback depends on.
    Slips affecting(TypeId type) const;

private:
    class TypeCheck;

    struct FileSection {
        const IniFile* file;
        const IniSection* section;
    };

    const Mod& mod_;
    std::unordered_multimap<std::string, FileSection> sections_by_folded_name_;
    std::unordered_multimap<std::string_view, std::pair<const IniFile*, const DiscardedLine*>> discarded_by_section_;
    std::unordered_multimap<std::string_view, TypeId> readers_by_section_;
};

}  // namespace tickscope
