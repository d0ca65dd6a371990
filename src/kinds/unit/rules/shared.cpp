#include "kinds/unit/rules/shared.h"
#include "kinds/unit/unit_script.h"

namespace tickscope {
namespace {

// Where the key would be if it were put in the other file. Empty for a key that this rule is not about.
std::optional<Home> wrong_home_of(const Key& key, TypeKind kind) {
    if (key.name == "Normalized" || key.name == "Image" || key.name == "Name") return std::nullopt;
    if (key.home == Home::ImageArt) return Home::Rules;
    return key.name == "WalkRate" || kind == TypeKind::Terrain ? std::optional(Home::ImageArt) : std::nullopt;
}

}  // namespace

void check_unit_normalized(const Inspected& type, const UnitType& unit) {
    if (!*unit.normalized) return;
    type.report(unit.normalized, "{} does nothing: aircraft, infantry and vehicles never use it.",
                key_and_value(unit.normalized));
}

void check_walk_rate(const Inspected& type, const UnitType& unit) {
    if (*unit.walk_rate != 0) return;
    Report report =
        unless_guessed(type.report(unit.walk_rate, "{} makes the game divide by zero and stop when it moves.",
                                   key_and_value(unit.walk_rate)),
                       type);
    report.fix(unit.walk_rate, 1);
    if (type.mod.kind_of(type.id).is_played()) report.with(script_with(move_action));
}

void check_wrong_file(const Inspected& type) {
    const SectionView rules = type.section(Home::Rules);
    const SectionView art = type.section(Home::ImageArt);
    for (const Key* key : type.mod.kind_of(type.id).keys.all()) {
        const std::optional<Home> wrong = wrong_home_of(*key, type.id.kind);
        const Written stray = wrong ? (*wrong == Home::Rules ? rules : art).find(hashed(*key)) : Written{};
        if (!stray.entry) continue;
        // A copy that agrees with the value in force misleads nobody.
        const IniEntry* in_force = (*wrong == Home::Rules ? art : rules).find(hashed(*key)).entry;
        if (in_force && same_ignoring_case(in_force->value, stray.entry->value)) continue;
        type.inspection.unread_sections.insert(&stray.file->section_of(*stray.entry));
        type.report_entry(
            stray, text_of("is ignored here: the game reads it from the section [{}] of the {} file. Move it there.",
                           section_name(type.mod, type.id, key->home), is_in_art(key->home) ? "art" : "rules"));
    }
}

void check_past_art(const Inspected& type, const ShapeFile& file, const PictureRuns& runs) {
    if (!is_found(file)) return;
    const auto is_past = [&](const PictureRun& run) { return run.end() > file.frames / 2; };
    const auto first = std::ranges::find_if(runs, is_past);
    if (first == runs.end()) return;
    const auto written = std::ranges::find_if(first->keys, &Origin::written);
    const auto others = std::ranges::count_if(runs, is_past) - 1;
    type.report(
        written == first->keys.end() ? first->keys.front() : *written,
        "{} reaches picture {}, but {} has only {} before its shadows. A shadow, or nothing, is drawn instead.{}",
        first->name, first->end() - 1, file.name, file.frames / 2,
        others > 0 ? text_of(" The same goes for {} more.", others) : "");
}

}  // namespace tickscope
