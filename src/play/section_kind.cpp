#include "play/section_kind.h"

#include <algorithm>

#include "play/kinds.h"

namespace tickscope {
namespace {

// An earlier kind wins a tie, so a section with only Normalized=yes is an animation.
std::vector<TypeKind> guessable_kinds() {
    std::vector<TypeKind> kinds;
    for (const Kind* kind : all_kinds()) {
        if (kind->facts.guess_order > 0) kinds.push_back(kind->facts.id);
    }
    std::ranges::sort(kinds, {}, [](TypeKind kind) { return find_kind(kind)->facts.guess_order; });
    return kinds;
}

// Keys that show a section to be of a kind that is not guessed by counting.
constexpr std::array<std::string_view, 1> unit_art_keys{"Voxel"};
constexpr std::array<std::string_view, 4> soldier_art_keys{"Sequence", "Crawls", "FireUp", "FireProne"};
constexpr std::array<std::string_view, 4> action_keys{"Ready", "Walk", "Idle1", "Die1"};
constexpr std::array<std::string_view, 4> walker_art_keys{"WalkFrames", "FiringFrames", "StandingFrames",
                                                          "DeathFrames"};
constexpr std::array<std::string_view, 4> terrain_rules_keys{"IsAnimated", "AnimationRate", "AnimationProbability",
                                                             "SpawnsTiberium"};

constexpr std::array<std::string_view, 4> projectile_art_keys{"AnimLow", "AnimHigh", "Rotates", "Trailer"};
constexpr std::array<std::string_view, 3> unit_rules_keys{"Speed", "Locomotor", "MovementZone"};

// Likewise for the parts of a shot, which share Damage, Warhead, Speed and Image with other kinds.
constexpr std::array<std::string_view, 3> weapon_signs{"Projectile", "ROF", "Burst"};
constexpr std::array<std::string_view, 4> warhead_signs{"Verses", "InfDeath", "AnimList", "Spread"};
constexpr std::array<std::string_view, 6> projectile_signs{"Arcing", "Inviso", "Proximity", "Ranged", "AA", "AG"};

// Sections that Tickscope does not read have these too.
constexpr std::array<std::string_view, 12> keys_of_many_kinds{"Image",      "Name",    "Damage", "Warhead",
                                                              "Strength",   "Primary", "Turret", "Theater",
                                                              "NewTheater", "Wall",    "Power",  "Elasticity"};

bool has_any(const IniFile& file, const IniSection& section, std::span<const std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return file.find(section, key) != nullptr; });
}

// Vinifera's keys are also Red Alert 2's, for other kinds. Weapons have a Warhead too, and structures are Flat.
bool is_sign_of(TypeKind kind, const Key* key) {
    return key && !key->needs && (kind != TypeKind::Anim || (key->name != "Warhead" && key->name != "Flat"));
}

// How many of a section's keys one kind reads.
struct Fit {
    int in_rules = 0;
    int in_art = 0;
    int spelled_right = 0;

    // A better fit compares greater.
    std::array<int, 3> rank(std::optional<Side> side) const {
        const int on_this_side = side == Side::Art ? in_art : in_rules;
        return {in_rules + in_art, spelled_right, side ? on_this_side : 0};
    }
};

Fit fit_of(TypeKind kind, std::span<const IniEntry* const> entries) {
    Fit fit;
    for (const IniEntry* entry : entries) {
        const Key* key = keys_of(kind).meant_by(entry->key);
        // Every kind has an Image, on either side.
        if (!is_sign_of(kind, key) || key->name == "Image") continue;
        ++(is_in_art(key->home) ? fit.in_art : fit.in_rules);
        if (key->name == entry->key) ++fit.spelled_right;
    }
    return fit;
}

// Other kinds have a Damage, a Warhead or a Speed too.
bool has_key_of_weapons_only(std::span<const IniEntry* const> entries) {
    return std::ranges::any_of(entries, [](const IniEntry* entry) {
        const Key* key = keys_of(TypeKind::Weapon).meant_by(entry->key);
        return key && key->name != "Damage" && key->name != "Warhead" && key->name != "Speed";
    });
}

// For a section that has no key of a kind that is guessed by counting.
std::optional<SectionKind> kind_by_signs(const IniFile& file, const IniSection& section) {
    if (has_any(file, section, terrain_rules_keys)) return SectionKind{TypeKind::Terrain, true, false};
    if (has_any(file, section, action_keys)) return SectionKind{TypeKind::Infantry, false, true};

    if (has_any(file, section, projectile_art_keys)) return SectionKind{TypeKind::Projectile, false, true};
    return std::nullopt;
}

}  // namespace

std::optional<TypeKind> unit_kind_of_art(const IniFile& file, const IniSection& section) {
    if (has_any(file, section, walker_art_keys)) return TypeKind::Vehicle;
    const bool is_soldiers = has_any(file, section, soldier_art_keys) && !has_any(file, section, action_keys);
    return is_soldiers ? std::optional(TypeKind::Infantry) : std::nullopt;
}

bool is_global_section(std::string_view name) {
    return name == "General" || name == "AudioVisual" || name == "CombatDamage" || name == "Colors" ||
           (!name.empty() && std::ranges::contains(type_list_names.words, name));
}

std::optional<SectionKind> guess_section_kind(const IniFile& file, const IniSection& section,
                                              std::optional<Side> side) {
    if (side != Side::Art) {
        if (has_any(file, section, weapon_signs)) return SectionKind{TypeKind::Weapon, true, false};
        if (has_any(file, section, warhead_signs)) return SectionKind{TypeKind::Warhead, true, false};
        if (has_any(file, section, projectile_signs)) return SectionKind{TypeKind::Projectile, true, false};
    }
    const std::vector<const IniEntry*> entries = file.entries_of(section);
    std::optional<SectionKind> guess;
    Fit best;
    for (const TypeKind kind : guessable_kinds()) {
        if (kind == TypeKind::Weapon && !has_key_of_weapons_only(entries)) continue;
        const Fit fit = fit_of(kind, entries);
        if (fit.rank(side) <= best.rank(side)) continue;
        best = fit;
        guess = {kind, fit.in_rules > 0, fit.in_art > 0};
    }
    // A tree has a Strength and a Name, as a structure does.
    const auto by_signs =
        !guess || has_any(file, section, terrain_rules_keys) ? kind_by_signs(file, section) : std::nullopt;
    const std::optional<TypeKind> unit = unit_kind_of_art(file, section);
    if (by_signs && !unit) return by_signs;
    const bool has_unit_art = unit || has_any(file, section, unit_art_keys);
    const bool has_unit_rules = guess && guess->kind == TypeKind::Building && has_any(file, section, unit_rules_keys);
    if (has_unit_art || has_unit_rules)
        return SectionKind{unit.value_or(TypeKind::Vehicle), has_unit_rules, has_unit_art || best.in_art > 0};
    if (guess || !file.find(section, "Image")) return guess;
    return side == Side::Rules ? SectionKind{TypeKind::Building, true, false}
                               : SectionKind{TypeKind::Anim, false, true};
}

bool keys_prove_kind(const Mod& mod, TypeId type) {
    return std::ranges::any_of(values_of(mod, type), [&](const Citation& value) {
        const Key& key = *value.key;
        if (!value.written() || is_assumed(*value.source->file) || std::ranges::contains(keys_of_many_kinds, key.name))
            return false;
        const auto is_rival = [&](const Key* other) { return is_in_art(other->home) == is_in_art(key.home); };
        return std::ranges::none_of(all_kinds(), [&](const Kind* kind) {
            return kind->facts.id != type.kind && std::ranges::any_of(kind->keys.called(key.name), is_rival);
        });
    });
}

bool has_animation_keys(const IniFile& file, const IniSection& section) {
    return std::ranges::any_of(file.entries_of(section), [](const IniEntry* entry) {
        return is_sign_of(TypeKind::Anim, keys_of(TypeKind::Anim).meant_by(entry->key)) &&
               !keys_of(TypeKind::Building).meant_by(entry->key);
    });
}

}  // namespace tickscope
