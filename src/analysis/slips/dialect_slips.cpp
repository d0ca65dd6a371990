#include "analysis/slips/dialect_slips.h"

#include <set>
#include "analysis/slips/value_slips.h"
#include "base/format.h"
#include "base/text.h"

namespace tickscope {
namespace {

constexpr std::string_view unpredictable =
    "The game sees only one, and an unrelated edit can change which. Tickscope shows this one.";

Slip slip_for(const IniFile& file, const OddLine& odd) {
    const std::string text = excerpt(odd.text);
    const auto warn = [&](const Rule& rule, std::string message) {
        return slip_at(file, odd.text, odd.line, rule, std::move(message));
    };
    switch (odd.why) {
    case OddLine::Why::LastLineLost:
        return warn(
            slip_rules.last_line_lost,
            text_of("{} is ignored: the game loses a last line that has no line end. Press Enter after it.", text));
    case OddLine::Why::CutOff:
        return warn(slip_rules.line_cut,
                    text_of("\"{}\" is lost: the game reads only the first 511 bytes of a line.", text));
    case OddLine::Why::HeaderBehindMark:
        return warn(slip_rules.bom_hides_section,
                    text_of("{} and its keys are lost: a byte order mark hides a header on line 1. Put an empty line "
                            "above it, or save the file without the mark.",
                            text));
    case OddLine::Why::HeaderIndented: break;
    }
    return warn(
        slip_rules.header_indented,
        text_of("{} is no header to the CnCNet client, because it is indented. Keys below it overwrite those of the "
                "section above, and Tickscope may show what either inherits wrongly. Remove the indent.",
                text));
}

}  // namespace

Diagnostics odd_line_slips(const IniFile& file) {
    Diagnostics found;
    for (const OddLine& odd : file.odd_lines()) found.push_back(slip_for(file, odd).diagnostic);
    return found;
}

std::optional<Slip> check_section_copies(const IniFile& file, const IniSection& section) {
    if (section.lost < 0) return std::nullopt;
    std::set<std::string_view> keys;
    bool differs = false;
    for (int index = section.lost; index >= 0; index = file.entries()[index].next) {
        const IniEntry& lost = file.entries()[index];
        const IniEntry* seen = file.find(section, lost.key);
        differs = differs || !seen || seen->value != lost.value;
        keys.insert(lost.key);
    }
    if (!differs && keys.size() == file.entries_of(section).size()) return std::nullopt;
    return slip_at(file, section.name, section.line, slip_rules.repeat_unpredictable,
                   text_of("[{}] is written again, with other keys or values, around line {}. {} Merge them.",
                           excerpt(section.name), file.entries()[section.lost].line, unpredictable));
}

std::optional<Slip> check_key_copies(const IniFile& file, const IniEntry& entry, const Key& key) {
    if (!file.dialect().sees_one_copy_of_repeats || key.name == "Name") return std::nullopt;
    for (int index = entry.replaces; index >= 0; index = file.entries()[index].replaces) {
        const IniEntry& other = file.entries()[index];
        if (same_ignoring_case(other.value, entry.value)) continue;
        Slip slip =
            slip_at(file, entry.value, entry.line, slip_rules.repeat_unpredictable,
                    text_of("[{0}] has {1}={2} here and {1}={3} on line {4}. {5}", excerpt(file.section_of(entry).name),
                            key.name, excerpt(entry.value), excerpt(other.value), other.line, unpredictable),
                    &key);
        slip.fix = Fix{"Comment out the earlier copies"};
        for (int each = entry.replaces; each >= 0; each = file.entries()[each].replaces)
            slip.fix->edits.push_back(replacing(file, file.entries()[each].key.substr(0, 0), ";"));
        return slip;
    }
    return std::nullopt;
}

}  // namespace tickscope
