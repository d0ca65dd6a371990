// All that the checker knows of one kind of type: its own rules, and what the general rules ask about it.
#pragma once

#include "lint/check.h"

namespace tickscope {

struct KindRules {
    std::string_view heading;  // In docs/rules.md. Kinds may share one.
    TypeChecker each_type;
    std::vector<ModChecks> whole_mod;

    // Whether an ID that has a blank or is cut short is reported.
    bool checks_id = false;
    // What follows from having no section in the rules, as in "it keeps every default". Empty if that is not reported.
    std::string_view without_section;
    // Whether its art section is of no use without one in the rules, and so shows that the type is meant to be used.
    bool art_needs_rules_section = false;
    // A key whose own rules say what it means to create a type of this kind that has no section.
    std::string_view creating_key_with_own_rules;
    // Whether a section that nothing names has the keys of this kind.
    bool (*looks_like)(const Mod& mod, const IniFile& file, const IniSection& section) = nullptr;

    // Whether its keys are reported when they are repeated or left empty.
    bool checks_overridden_keys = false;
    // Whether that includes the art section that its Image names.
    bool checks_image_section = false;
    // Whether its rules fill Inspection::unread_sections.
    bool reports_unread_sections = false;
    // A further sentence, or none, on what follows when the game cannot reach the type's SHP.
    std::string_view (*without_art)(const Mod& mod, TypeId type) = nullptr;
};

}  // namespace tickscope
