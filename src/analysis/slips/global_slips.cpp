// Slips in the keys of [General] and [AudioVisual].
#include <algorithm>

#include "analysis/slips/dialect_slips.h"
#include "analysis/slips/value_slips.h"
#include "base/format.h"
#include "model/keys/global_keys.h"

namespace tickscope {
namespace {

std::string_view section_holding(const Key& key) { return global_section(key.home); }

std::optional<Slip> check_global(const IniFile& file, const IniEntry& entry, const Key& key, bool in_rules,
                                 const Mod& mod) {
    const std::string_view section = file.section_of(entry).name;
    if (entry.key != key.name) return misnamed_key(file, entry, key);
    if (in_rules && (section == section_holding(key) || is_parent(mod.layers.rules, section)))
        return check_key_copies(file, entry, key).or_else([&] { return check_value(file, entry, key, mod.engine); });
    return slip_at(file, entry.key, entry.line, slip_rules.key_misplaced,
                   text_of("[{}] {} is ignored here: the game reads it only from the section [{}] of the rules file, "
                           "spelled exactly so. Move it there.",
                           excerpt(section), key.name, section_holding(key)),
                   &key);
}

}  // namespace

Slips SlipFinder::in_globals() const {
    Slips slips;
    for (const IniFile* file : mod_.layers.files()) {
        const bool in_rules = std::ranges::contains(mod_.layers.rules, file, &IniFilePointer::get);
        const auto check = [&](const IniEntry& entry, const Key& key) {
            if (auto slip = check_global(*file, entry, key, in_rules, mod_)) slips.push_back(*slip);
        };
        for (const IniSection& section : file->sections()) {
            if (same_ignoring_case(trimmed(section.name), "General") ||
                same_ignoring_case(trimmed(section.name), "AudioVisual") || section.name == "CombatDamage") {
                for (const IniEntry* entry : file->entries_of(section)) {
                    const Key* key = global_key_meant_by(entry->key);
                    if (key && (section.name != "CombatDamage" || key->home == Home::CombatDamage)) check(*entry, *key);
                }
                continue;
            }
            // Other sections have a Gravity of their own, but never these two.
            for (const Key* key : {mod_.globals.buildup_time.key, mod_.globals.condition_yellow.key}) {
                if (const IniEntry* entry = file->find(section, hashed(*key))) check(*entry, *key);
            }
        }
    }
    return slips;
}

}  // namespace tickscope
