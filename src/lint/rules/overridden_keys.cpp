// Values that lose to a later line or a later layer, and attempts to clear one that do not work.
#include "formats/ini_values.h"
#include "lint/rules/rules.h"
#include "model/keys/key_tables.h"

namespace tickscope {
namespace {

struct KeyReader {
    const Key* key = nullptr;
    std::optional<TypeId> type;  // Empty for a global key.
};

// Who reads that key from that section. `key` is null if no animation depends on it.
KeyReader reader_of(const Mod& mod, const IniFile& file, std::string_view section, std::string_view name) {
    const auto reads = [&](const Key* key) {
        const auto& files = is_in_art(key->home) ? mod.layers.art : mod.layers.rules;
        return key->name == name && name != "Name" && std::ranges::contains(files, &file, &IniFilePointer::get);
    };
    if (section == "General" || section == "AudioVisual") {
        const Key* key = global_key_meant_by(name);
        return {key && reads(key) ? key : nullptr};
    }
    for (const TypeKind kind : {TypeKind::Anim, TypeKind::Building, TypeKind::Particle, TypeKind::ParticleSystem,
                                TypeKind::VoxelAnim, TypeKind::Weapon}) {
        const auto key = std::ranges::find_if(keys_of(kind), reads);
        if (key == keys_of(kind).end()) continue;
        const auto index = mod.registry.find(kind, section);
        if (index && mod.registry.all(kind)[*index].id == section) return {*key, TypeId{kind, *index}};
        if (kind != TypeKind::Building || (*key)->home != Home::ImageArt) continue;
        const auto user = std::ranges::find(mod.buildings, section, &BuildingType::image_id);
        if (user != mod.buildings.end()) return {*key, TypeId{kind, static_cast<int>(user - mod.buildings.begin())}};
    }
    return {};
}

void check_repeat(Inspection& inspection, const IniFile& file, const IniEntry& winner) {
    std::vector<const IniEntry*> losers;
    for (int index = winner.replaces; index >= 0; index = file.entries()[index].replaces) {
        if (!same_ignoring_case(file.entries()[index].value, winner.value)) losers.push_back(&file.entries()[index]);
    }
    const std::string_view section = file.section_of(winner).name;
    const KeyReader reader = losers.empty() ? KeyReader{} : reader_of(*inspection.mod, file, section, winner.key);
    if (!reader.key) return;
    Finding& finding = inspection.add(
        "key-repeated", file.place_of(winner.value, winner.line),
        text_of("[{0}] {1}={2} wins over {1}={3} on line {4}: of a repeated key, only the last counts.", section,
                winner.key, excerpt(winner.value), excerpt(losers.front()->value), losers.front()->line),
        reader.type, winner.key);
    finding.fix = Fix{"Comment out what is overridden"};
    for (const IniEntry* loser : losers) {
        finding.related.push_back({file.place_of(loser->value, loser->line), "this value is overridden"});
        finding.fix->edits.push_back(replacing(file, loser->key.substr(0, 0), ";"));
    }
}

void check_empty_value(Inspection& inspection, const IniFile& file, const DiscardedLine& line) {
    const Mod& mod = *inspection.mod;
    const auto& files =
        std::ranges::contains(mod.layers.art, &file, &IniFilePointer::get) ? mod.layers.art : mod.layers.rules;
    const auto [from, kept] = SectionView(files, line.section).find(line.text);
    if (!kept || means_no_type(kept->value) || is_assumed(*from)) return;
    const auto position = [&](const IniFile* layer) { return std::ranges::find(files, layer, &IniFilePointer::get); };
    if (from == &file ? kept->line > line.line : position(from) > position(&file)) return;
    const KeyReader reader = reader_of(mod, file, line.section, line.text);
    if (!reader.key) return;
    const bool names_type = reader.key->format.reader >= Reader::TypeName;
    inspection
        .add("empty-value", file.place_of(line.text, line.line),
             text_of("[{0}] {1}= clears nothing: an empty value is as if the line were absent, so {1}={2} stays.{3}",
                     line.section, line.text, excerpt(kept->value), names_type ? " Write <none>." : ""),
             reader.type, line.text)
        .related.push_back({from->place_of(kept->value, kept->line), "this value stays"});
}

void check_reset(const Inspected& type, const Origin& setting, std::string_view becomes) {
    if (!setting.source || setting.written()) return;
    const Origin before{setting.key, setting.source->overrode};
    if (!before.written() || before.source->text == becomes) return;
    type.report("layer-resets-key", setting,
                "repeats the section without {}, which unlike most keys is not kept: {} from {} becomes {}.",
                setting.key->name, said(before), origin_text(before), becomes)
        .see(before, "this value is lost")
        .fix(setting, before.source->text);
}

}  // namespace

void check_repeated_keys(Inspection& inspection) {
    for (const IniFile* file : inspection.mod->layers.files()) {
        for (const IniEntry& entry : file->entries()) {
            if (entry.replaces >= 0 && !entry.replaced) check_repeat(inspection, *file, entry);
        }
        for (const DiscardedLine& line : file->discarded()) {
            if (line.why == DiscardedLine::Why::EmptyValue) check_empty_value(inspection, *file, line);
        }
    }
}

void check_resets(const Inspected& type) {
    const int index = type.id.index;
    if (type.id.kind == TypeKind::Particle) {
        const ParticleType& particle = type.mod.particles[index];
        check_reset(type, particle.behaviour, "no behaviour");
        check_reset(type, particle.colours, "empty");
        check_reset(type, particle.final_damage_state, value_text(*particle.final_damage_state));
    } else if (type.id.kind == TypeKind::ParticleSystem) {
        check_reset(type, type.mod.particle_systems[index].behaviour, "no behaviour");
        check_reset(type, type.mod.particle_systems[index].holds, "a blank particle");
    } else if (type.id.kind == TypeKind::VoxelAnim) {
        check_reset(type, type.mod.voxel_anims[index].min_spin, "-1");
        check_reset(type, type.mod.voxel_anims[index].max_spin, "-1");
    }
}

}  // namespace tickscope
