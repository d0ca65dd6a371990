#include "model/layers/snippets.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/format.h"
#include "model/keys/key_tables.h"
#include "model/layers/registry.h"

namespace tickscope {
namespace {

enum class Side { Rules, Art };

struct Guess {
    TypeKind kind = TypeKind::Anim;
    Side side = Side::Art;
    int score = 0;
};

// Earlier candidates win a tie, so a section with only Normalized=yes is an animation.
constexpr std::array<Guess, 8> candidates{{
    {TypeKind::Anim, Side::Art},
    {TypeKind::Building, Side::Art},
    {TypeKind::Building, Side::Rules},
    {TypeKind::Particle, Side::Rules},
    {TypeKind::ParticleSystem, Side::Rules},
    {TypeKind::VoxelAnim, Side::Rules},
    {TypeKind::Weapon, Side::Rules},
    {TypeKind::Vehicle, Side::Art},
}};

// Keys that Tickscope does not read, but which show that a section is not a building or an animation.
constexpr std::array<std::string_view, 4> unit_art_keys{"Voxel", "Sequence", "WalkFrames", "Crawls"};
constexpr std::array<std::string_view, 3> unit_rules_keys{"Speed", "Locomotor", "MovementZone"};

bool has_any(const IniFile& file, const IniSection& section, std::span<const std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) { return file.find(section, key) != nullptr; });
}

bool is_global_section(std::string_view name) {
    return name == "General" || name == "AudioVisual" || name == "CombatDamage" || name == "Colors" ||
           (!name.empty() && std::ranges::contains(type_list_names.words, name));
}

// Slips in case and spelling still count, so that the section plays and the slip can be pointed out.
Guess guess_section(const IniFile& file, const IniSection& section, std::optional<Side> only_side) {
    Guess best;
    const std::vector<const IniEntry*> entries = file.entries_of(section);
    for (Guess guess : candidates) {
        if (only_side && guess.side != *only_side) continue;
        for (const IniEntry* entry : entries) {
            const Key* key = key_meant_by(guess.kind, entry->key);
            if (!key || (key->name != "Image" && is_in_art(key->home) != (guess.side == Side::Art))) continue;
            guess.score += key->name == "Image" || key->name != entry->key ? 1 : 2;
        }
        if (guess.kind == TypeKind::Vehicle && has_any(file, section, unit_art_keys)) guess.score += 100;
        if (guess.score > best.score) best = guess;
    }
    if (best.kind == TypeKind::Building && has_any(file, section, unit_rules_keys)) best.kind = TypeKind::Vehicle;
    return best;
}

class Inference {
public:
    explicit Inference(const Layers& layers) : registry_(layers) {
        for (const IniFilePointer& file : layers.rules) {
            for (const IniEntry& entry : file->entries()) {
                if (entry.key == "Image" && entry.value != file->section_of(entry).name) images_.insert(entry.value);
            }
        }
    }

    void examine(const IniFile& file, std::optional<Side> only_side) {
        for (const IniSection& section : file.sections()) {
            if (is_global_section(section.name) || is_registered(section.name)) continue;
            Guess guess = guess_section(file, section, only_side);
            // Keys in the wrong file still show what the section is meant to be.
            if (guess.score == 0) guess = guess_section(file, section, std::nullopt);
            const bool is_anothers_art =
                guess.side == Side::Art && guess.kind != TypeKind::Anim && images_.contains(section.name);
            if (guess.score == 0 || is_anothers_art || (guess.kind == TypeKind::Vehicle && guess.score >= 100))
                continue;
            // The art of a type that the rules snippet has already settled.
            const auto known = kinds_.find(section.name);
            if (known != kinds_.end() && (guess.kind == known->second || guess.score <= 4)) continue;
            if (guess.kind == TypeKind::Anim && guess.score <= 4 && images_.contains(section.name)) continue;
            assume(guess.kind, file, section);
        }
    }

    std::string text;
    Diagnostics notes;

private:
    bool is_registered(std::string_view name) const {
        return std::ranges::any_of(type_kind_names.values(), [&](TypeKind kind) {
            const auto index = registry_.find(kind, name);
            return index && registry_.all(kind)[*index].listed;
        });
    }

    void assume(TypeKind kind, const IniFile& file, const IniSection& section) {
        kinds_.emplace(section.name, kind);
        text += text_of("[{}]\n{}={}\n", type_list_names[kind], notes.size(), section.name);
        std::string message =
            text_of("no type list names [{}], so the game would ignore it. From its keys, assumed it is in [{}]",
                    excerpt(section.name), type_list_names[kind]);
        if (kind == TypeKind::Building) {
            text += text_of("[{}]\nStrength=100\n", section.name);
            if (!file.find(section, "Strength")) message += ", with Strength=100";
        }
        notes.push_back({Severity::Note, {file.name(), section.line, 1}, message, "kind-assumed"});
    }

    Registry registry_;
    std::set<std::string_view> images_;
    std::map<std::string_view, TypeKind> kinds_;
};

}  // namespace

RoleEvidence weigh_content(const IniFile& file) {
    RoleEvidence evidence;
    for (const IniSection& section : file.sections()) {
        const Guess guess =
            is_global_section(section.name) ? Guess{{}, Side::Rules, 1} : guess_section(file, section, std::nullopt);
        if (guess.score > 0) ++(guess.side == Side::Art ? evidence.art_sections : evidence.rules_sections);
    }
    return evidence;
}

bool has_type_lists(const IniFile& file) {
    return std::ranges::any_of(subject_kinds,
                               [&](TypeKind kind) { return file.section(type_list_names[kind]) != nullptr; });
}

bool is_pasted(const IniFile& file) { return file.name().starts_with("pasted "); }

Diagnostics add_assumed_layer(Layers& layers) {
    const bool has_lists =
        std::ranges::any_of(layers.rules, [](const IniFilePointer& file) { return has_type_lists(*file); });
    std::vector<const IniFile*> snippets = layers.files();
    std::erase_if(snippets,
                  [&](const IniFile* file) { return has_lists && (!is_pasted(*file) || has_type_lists(*file)); });
    if (snippets.empty()) return {};

    Inference inference(layers);
    for (const IniFile* file : snippets) {
        const bool in_rules = std::ranges::contains(layers.rules, file, &IniFilePointer::get);
        const bool in_art = std::ranges::contains(layers.art, file, &IniFilePointer::get);
        inference.examine(*file, in_rules && in_art ? std::nullopt : std::optional(in_art ? Side::Art : Side::Rules));
    }
    if (inference.text.empty()) return {};
    layers.rules.insert(layers.rules.begin(),
                        std::make_shared<const IniFile>(std::string(assumed_layer_name), std::move(inference.text)));
    return inference.notes;
}

}  // namespace tickscope
