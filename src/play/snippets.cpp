#include "play/snippets.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/format.h"
#include "base/loading_rules.h"
#include "model/layers/registry.h"
#include "play/kinds.h"
#include "play/section_kind.h"

namespace tickscope {
namespace {

class Inference {
public:
    Inference(const Layers& layers, const Profile& engine) : layers_(layers), registry_(layers, engine) {
        for (const IniFilePointer& file : layers.rules) {
            for (const IniEntry& entry : file->entries()) {
                if (entry.key == "Image" && !same_ignoring_case(entry.value, file->section_of(entry).name))
                    images_.insert(upper(entry.value));
            }
        }
    }

    void examine(const IniFile& file, std::optional<Side> side) {
        for (const IniSection& section : file.sections()) {
            if (is_global_section(section.name) || is_registered(section.name)) continue;
            auto guess = guess_section_kind(file, section, side).or_else([&] { return kind_of_parent(section, side); });
            if (guess && (guess->kind == TypeKind::Building || guess->kind == TypeKind::Vehicle))
                guess->kind = unit_drawn_by(file, section).value_or(guess->kind);
            if (guess && is_new_type(file, section, *guess)) assume(guess->kind, file, section);
        }
    }

    std::string text;
    std::vector<Assumption> assumptions;

private:
    std::optional<SectionKind> kind_of_parent(const IniSection& section, std::optional<Side> side) const {
        for (const SectionPart& part :
             nearest_ancestors(side == Side::Rules ? layers_.rules : layers_.art, section.name)) {
            if (const auto guess = guess_section_kind(*part.file, *part.section, side)) return guess;
        }
        return std::nullopt;
    }

    // Rules alone do not tell a soldier from a vehicle, nor always from a structure.
    std::optional<TypeKind> unit_drawn_by(const IniFile& file, const IniSection& section) const {
        const IniEntry* image = file.find(section, "Image");
        const SectionView art(layers_.art, image ? image->value : section.name);
        for (const SectionPart& part : art.parts()) {
            if (const auto kind = unit_kind_of_art(*part.file, *part.section)) return kind;
        }
        return std::nullopt;
    }

    // Rules are examined first, so an art section may belong to a type that is already known, by ID or by Image=.
    bool is_new_type(const IniFile& file, const IniSection& section, const SectionKind& guess) const {
        // A projectile has no list, and exists only where a weapon names it.
        if (type_list_names[guess.kind].empty()) return false;
        const std::string name = upper(trimmed(section.name));
        const auto known = kinds_.find(name);
        if (known != kinds_.end() && known->second == guess.kind) return false;
        if (guess.has_rules_keys) return known == kinds_.end();
        // A voxel's art does not tell which kind of unit it is, and a section of actions is no type.
        const bool is_unit = guess.kind == TypeKind::Vehicle || guess.kind == TypeKind::Infantry;
        if (is_unit && !unit_kind_of_art(file, section)) return false;
        if (known == kinds_.end() && !images_.contains(name)) return true;
        return guess.kind == TypeKind::Anim && has_animation_keys(file, section);
    }

    bool is_registered(std::string_view name) const {
        return std::ranges::any_of(type_kind_names.values(), [&](TypeKind kind) {
            const auto index = registry_.find(kind, name);
            return index && registry_.all(kind)[*index].listed;
        });
    }

    void assume(TypeKind kind, const IniFile& file, const IniSection& section) {
        kinds_.emplace(upper(trimmed(section.name)), kind);
        text += text_of("[{}]\n{}={}\n", type_list_names[kind], assumptions.size(), section.name);
        std::string message =
            text_of("no type list names [{}], so the game would ignore it. From its keys, assumed it is in [{}]",
                    excerpt(section.name), type_list_names[kind]);
        // Art is read only for a type with a section in the rules.
        if (kind == TypeKind::Infantry || kind == TypeKind::Vehicle)
            text += text_of("[{}]\nStrength=100\n", section.name);
        if (kind == TypeKind::Building) {
            text += text_of("[{}]\nStrength=100\n", section.name);
            if (!file.find(section, "Strength")) message += ", with Strength=100";
        }
        assumptions.push_back(
            {std::string(trimmed(section.name)),
             {Severity::Note, {file.name(), section.line, 1}, message, ini_loading_rules.kind_assumed.id}});
    }

    const Layers& layers_;
    Registry registry_;
    // In upper case.
    std::set<std::string> images_;
    std::map<std::string, TypeKind> kinds_;
};

}  // namespace

RoleEvidence weigh_content(const IniFile& file) {
    RoleEvidence evidence;
    for (const IniSection& section : file.sections()) {
        if (is_global_section(section.name)) {
            ++evidence.rules_sections;
        } else if (const auto guess = guess_section_kind(file, section, std::nullopt)) {
            evidence.rules_sections += guess->has_rules_keys ? 1 : 0;
            evidence.art_sections += guess->has_art_keys ? 1 : 0;
        }
    }
    return evidence;
}

bool has_type_lists(const IniFile& file) {
    return std::ranges::any_of(selectable_kinds(), [&](const Kind* kind) {
        // A snippet may list its weapon, and still leave its particles and animations to be guessed.
        return kind->facts.id != TypeKind::Weapon && file.section(type_list_names[kind->facts.id]) != nullptr;
    });
}

bool is_pasted(const IniFile& file) { return file.name().starts_with("pasted "); }

std::vector<Assumption> add_assumed_layer(Layers& layers, const Profile& engine) {
    const bool has_lists =
        std::ranges::any_of(layers.rules, [](const IniFilePointer& file) { return has_type_lists(*file); });
    std::vector<const IniFile*> snippets = layers.files();
    std::erase_if(snippets,
                  [&](const IniFile* file) { return has_lists && (!is_pasted(*file) || has_type_lists(*file)); });
    if (snippets.empty()) return {};

    Inference inference(layers, engine);
    for (const IniFile* file : snippets) {
        const bool in_rules = std::ranges::contains(layers.rules, file, &IniFilePointer::get);
        const bool in_art = std::ranges::contains(layers.art, file, &IniFilePointer::get);
        inference.examine(*file, in_rules && in_art ? std::nullopt : std::optional(in_art ? Side::Art : Side::Rules));
    }
    if (inference.text.empty()) return {};
    layers.rules.add_first(std::make_shared<const Table>(
        std::make_shared<const IniFile>(std::string(assumed_layer_name), std::move(inference.text))));
    return inference.assumptions;
}

}  // namespace tickscope
