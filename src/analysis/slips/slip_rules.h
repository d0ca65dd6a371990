// The rules that the search for slips raises.
#pragma once

#include "base/rule.h"

namespace tickscope {

struct SlipRules {
    Rule value_misread{"value-misread", Severity::Warning, "Value is misread",
                       "The game takes only part of a value, or none of it: a decimal comma, quotes, `//`, `on`, a "
                       "space before a comma in a sequence, a name that is too long."};
    Rule pair_incomplete{"pair-incomplete", Severity::Warning, "Pair has one number",
                         "`RandomRate` and `RandomLoopDelay` are ignored without both."};
    Rule key_case{"key-case", Severity::Warning, "Key in the wrong case",
                  "Keys are case-sensitive, so the line is ignored."};
    Rule key_misspelt{"key-misspelt", Severity::Warning, "Key is misspelt",
                      "The key is a letter or two from one that the game reads, so the line is ignored."};
    Rule key_misplaced{"key-misplaced", Severity::Warning, "Key in the wrong file or section",
                       "The game reads this key from another section, or from the other file."};
    Rule line_ignored{"line-ignored", Severity::Warning, "Line is ignored",
                      "A key has no equals sign, follows a header on its line, or comes before the first header."};
    Rule header_unclosed{"header-unclosed", Severity::Warning, "Header has no closing bracket",
                         "It opens no section, so its keys join the previous one."};
    Rule section_case{"section-case", Severity::Warning, "Section name does not match",
                      "Section names must match exactly, in case and spaces."};
    Rule list_misplaced{"list-misplaced", Severity::Warning, "Type list in an art file",
                        "Type lists are read from the rules alone."};
    Rule foreign_syntax{"foreign-syntax", Severity::Warning, "Syntax of another engine",
                        "Inheritance or inclusion that the mod's engine lacks."};
    Rule base_section_unexpanded{
        "base-section-unexpanded", Severity::Warning, "Client's key outside INI/Base",
        "The CnCNet client expands `BaseSection` and `BasedOn` only in `INI/Base`. The game ignores them."};
    Rule header_indented{
        "header-indented", Severity::Warning, "Header is indented in a source",
        "The CnCNet client takes it for a key, so keys below it can overwrite those of the section above."};
    Rule needs_vinifera{"needs-vinifera", Severity::Note, "Key needs Vinifera", "The original game does not read it."};
    Rule last_line_lost{"last-line-lost", Severity::Warning, "Last line has no line end",
                        "The original game ignores it."};
    Rule line_cut{"line-cut", Severity::Warning, "Line is too long",
                  "The original game reads only its first 511 bytes."};
    Rule repeat_unpredictable{
        "repeat-unpredictable", Severity::Warning, "Copies of a section or key differ",
        "The original game sees only one, and an unrelated edit can change which. Tickscope shows the last."};
    Rule bom_hides_section{"bom-hides-section", Severity::Warning, "Byte order mark hides a section",
                           "The original game and Vinifera miss a header on line 1 after one."};
    Rule other_game{"other-game", Severity::Warning, "Red Alert 2 file",
                    "It is read as OpenTS would read it, and may differ in that game."};
};
inline constexpr SlipRules slip_rules;

}  // namespace tickscope
