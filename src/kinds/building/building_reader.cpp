// Reading a structure, whose slots and BuildupTime depend on the pass (docs/engine/structures.md, sections 2 and 8).
#include "kinds/anim/anim_type.h"
#include "kinds/building/building_kind.h"
#include "kinds/building/building_type.h"
#include "kinds/weapon/firing_cycle.h"
#include "model/keys/global_keys.h"

namespace tickscope {
namespace {

using Sections = TypeReader::Sections;

bool may_be_written(const Key& key, const Sections& sections) {
    const SectionView& art = key.home == Home::Art ? sections.art : sections.image_art;
    return (key.home == Home::Rules ? sections.rules : art).may_have(hashed(key));
}

void read_slot(TypeReader& reader, Slot slot, std::shared_ptr<const Attachment>& kept, const Sections& sections) {
    const KeyTable<Attachment>& table = attachment_keys(slot);
    // A slot without a name does not read its numbers.
    const bool needs_name = slot != Slot::Turret && !is_upgrade(slot);
    const auto is_there = [&](const auto& row) { return may_be_written(row.key, sections); };
    const bool may_have_name = may_be_written(*table.defaults().anim.key, sections) ||
                               may_be_written(*table.defaults().damaged_anim.key, sections);
    if (!kept && !(needs_name ? may_have_name : std::ranges::any_of(table.rows(), is_there))) return;

    Attachment attachment = kept ? *kept : table.defaults();
    table.read(attachment, Home::Rules, sections.rules, reader.settings);
    reader.read_art(table, attachment, sections);
    Setting<Link>& damaged = attachment.damaged_anim;
    if (!is_upgrade(slot) && damaged->name.empty() && !damaged.written()) damaged.value = *attachment.anim;
    if (needs_name && !attachment.anim.written() && !damaged.written()) return;
    kept = std::make_shared<const Attachment>(std::move(attachment));
}

void finish_pass(TypeReader& reader, BuildingType& type, const Sections& sections) {
    type.buildup_time = reader.globals_after(sections.pass).buildup_time;
    for (const Slot slot : slot_names.values()) {
        if (static_cast<int>(slot) - static_cast<int>(Slot::PowerUp1) >= std::max(*type.upgrades, 0)) break;
        read_slot(reader, slot, type.attachments[static_cast<int>(slot)], sections);
    }
}

Link anim_called(const Mod& mod, std::string name) {
    const auto index = mod.registry.find(TypeKind::Anim, name);
    return {std::move(name), index};
}

void link_upgrades(Mod& mod) {
    std::vector<BuildingType>& types = mod.types_to_fill<BuildingType>();
    for (int index = 0; index < std::ssize(types); ++index) {
        BuildingType& type = types[index];
        if (type.powers_up->name.empty()) continue;
        type.anim_as_upgrade = anim_called(mod, std::string(first_characters(type.image_id(), 15)));
        if (type.powers_up->index) types[*type.powers_up->index].upgraded_by.push_back(index);
    }
    if (!mod.globals.wall_tower->index) return;
    BuildingType& tower = types[*mod.globals.wall_tower->index];
    for (const char* ending : {"_B", "_C", "_D"})
        tower.tower_turrets.push_back(anim_called(mod, tower.image_id() + ending));
}

}  // namespace

void BuildingKind::read_types(TypeReader& reader) const {
    BuildingType defaults = building_keys().defaults();
    defaults.buildup_time = global_keys().defaults().buildup_time;
    defaults.engine = &reader.mod.engine;
    for (int index = 0; BuildingType& type : reader.create(facts.id, defaults)) {
        const TypeId id{facts.id, index++};
        reader.read_passes(id, building_keys(), type,
                           [&](const Sections& sections) { finish_pass(reader, type, sections); });
        // The original game's art forgets the key on this one structure.
        if (reader.mod.engine.relettering == Relettering::AnyWithNewTheater && type.id == "NARADR")
            type.new_theater.value = true;
        // A snippet means the BuildupTime that comes with it.
        if (type.is_timed_again_at_the_end() || reader.mod.is_inferred(id))
            type.buildup_time = reader.mod.globals.buildup_time;
    }
}

void BuildingKind::link_types(Mod& mod) const {
    link_upgrades(mod);
    std::vector<AnimType>& anims = mod.types_to_fill<AnimType>();
    for (int next = 0; const BuildingType& type : mod.types<BuildingType>()) {
        const TypeId id{facts.id, next++};
        for (const Setting<Link>* key : {&type.primary, &type.secondary, &type.elite})
            add_carrier(mod, {.unit = id, .key = key, .pace = structure_pace});
        const auto attach = [&](const Link& link, bool is_posed) {
            if (!link.index) return;
            AnimType& anim = anims[*link.index];
            if (!anim.attached_by || is_posed) anim.attached_by = id;
            anim.is_posed = anim.is_posed || is_posed;
        };
        for (const Slot slot : slot_names.values()) {
            attach(*type.attachment(slot).anim, type.sets_stage_of(slot));
            attach(*type.attachment(slot).damaged_anim, type.sets_stage_of(slot));
        }
        for (const Link& turret : type.tower_turrets) attach(turret, true);
        attach(type.anim_as_upgrade, false);
    }
}

}  // namespace tickscope
