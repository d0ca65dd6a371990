#include "kinds/building/building_kind.h"

#include "kinds/anim/anim_script.h"
#include "kinds/building/building_idle_keys.h"
#include "kinds/building/building_script.h"
#include "kinds/building/rules/shared.h"

namespace tickscope {
namespace {

KeyIndex building_key_index() {
    KeyIndex index(building_keys());
    for (const Slot slot : slot_names.values()) index.add(attachment_keys(slot));
    return index;
}

}  // namespace

BuildingKind::BuildingKind()
    : PlayedKind({.id = TypeKind::Building,
                  .heading = "Buildings",
                  .guess_order = 2,
                  .timing_keys = 6,
                  .has_damaged_art = true,
                  .stays_for_ever = true,
                  .states = std::span(sequence_names.words).subspan(static_cast<int>(Sequence::Idle))},
                 building_key_index()) {}

std::vector<Citation> BuildingKind::values(const Mod& mod, int index) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    std::vector<Citation> all = building_keys().values_in(type);
    for (const Slot slot : slot_names.values())
        all.append_range(attachment_keys(slot).values_in(type.attachment(slot)));
    return all;
}

std::vector<Citation> BuildingKind::globals_read(const Mod& mod, int index) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    std::vector<Citation> globals{cite(type.buildup_time), cite(mod.globals.condition_yellow)};
    if (type.is_wall_tower()) globals.push_back(cite(mod.globals.wall_tower));
    return globals;
}

std::vector<Companion> BuildingKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    std::vector<Companion> links;
    for (const Slot slot : slot_names.values()) {
        const Attachment& keys = type.attachment(slot);
        links.insert(links.end(), {&keys.anim, &keys.damaged_anim});
    }
    const auto add = [&](const Link& anim) {
        if (anim.index) links.emplace_back(TypeId{TypeKind::Anim, *anim.index});
    };
    std::ranges::for_each(type.tower_turrets, add);
    for (const int upgrade : type.upgraded_by) add(anim_showing_upgrade(type, mod.type<BuildingType>(upgrade)));
    return links;
}

std::vector<TypeId> BuildingKind::also_needs(const Mod& mod, int index, const Script& script) const {
    std::vector<TypeId> types;
    const BuildingType& type = mod.type<BuildingType>(index);
    types.reserve(type.upgraded_by.size());
    for (const int upgrade : type.upgraded_by) types.push_back({facts.id, upgrade});
    if (has_charging_weapon(mod, type)) types.push_back({TypeKind::Weapon, *type.primary->index});
    for (const Event& event : script.events) {
        const auto upgrade =
            event.is(upgrade_action) ? mod.registry.find(facts.id, *event.fields[upgrade_field]) : std::nullopt;
        if (upgrade) types.push_back({facts.id, *upgrade});
    }
    return types;
}

std::optional<std::string> BuildingKind::line_to_reach(const Mod& mod, int index, const Key& global) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    if (&global != type.buildup_time.key || type.is_timed_again_at_the_end()) return std::nullopt;
    return text_of("Strength={}", *type.strength);
}

std::vector<TypeNote> BuildingKind::notes(const Mod& mod, int index) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    std::vector<TypeNote> all =
        mod.layers.art.empty() ? std::vector<TypeNote>{} : idle_keys_of(mod, type).as_notes(type.id);
    if (!type.has_section || !type.stands_on_its_own() || *type.strength != 0) return all;
    all.push_back(
        {{Severity::Warning,
          {},
          text_of("{} has Strength 0. The game removes it in its first game frame. Here it is shown as healthy.",
                  type.id),
          strength_zero_rule.id},
         type.strength.key});
    return all;
}

ScriptFields BuildingKind::setup_fields() const {
    return {&start_field, &strength_field, &first_sequence_field, &rate_pick_field, &pause_pick_field};
}

Actions BuildingKind::actions() const {
    return {&sequence_action,       &health_action,     &sell_action,         &launch_action,      &power_action,
            &pre_production_action, &production_action, &repair_start_action, &repair_stop_action, &storage_action,
            &facing_action,         &charge_action,     &discharge_action,    &upgrade_action,     &open_action,
            &close_action,          &open_roof_action};
}

// The counter does not advance between loading a scenario and the first pass. A player's order comes a frame earlier.
Tick BuildingKind::clock_at(const Setup& setup, Tick frame) const {
    return frame == 0 && setup[start_field] == Start::Placed ? 1 : frame;
}

}  // namespace tickscope
