// Input that the game reads differently from what its author evidently meant. Tickscope plays what the game
// would, and a slip names the line, the cause and the likely intent.
#pragma once

#include "analysis/slips/foreign_keys.h"
#include "lint/finding.h"
#include "model/mod.h"

namespace tickscope {

struct Slip {
    Diagnostic diagnostic;
    const Key* key = nullptr;            // The key that it was meant for, if it is about one.
    const IniSection* unread = nullptr;  // The section, if the slip is that the type does not look there.
    Written misread;                     // The entry, if the slip is in its value.
    std::optional<Fix> fix;              // For a name that is spelled wrongly.
    std::string_view written_key;        // For a key that the type does not have.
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
    class TypeSearch;

    struct FileSection {
        const IniFile* file;
        const IniSection* section;
    };

    struct FileLine {
        const IniFile* file;
        const DiscardedLine* line;
    };
    struct Meaning {
        TypeKind kind;
        std::string_view written;
        const Key* meant;
        ForeignKey foreign;
    };

    // A mod spells a few hundred keys tens of thousands of times, so key_meant_by is asked once for each.
    Meaning meaning_of(TypeKind kind, std::string_view written) const;

    const Mod& mod_;
    NameIndex<FileSection> sections_;                         // By bare name in any case.
    NameIndex<FileLine> discarded_;                           // By section.
    NameIndex<std::pair<std::string_view, TypeId>> readers_;  // By section.
    mutable NameIndex<Meaning> meanings_;
};

}  // namespace tickscope
