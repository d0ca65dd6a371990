#include "kinds/unit/unit_parts.h"
#include "kinds/weapon/weapon_kind.h"

namespace tickscope {
namespace {

// The lists are not trimmed.
bool elite_has(const UnitType& unit, std::string_view ability) {
    return std::ranges::any_of(std::array{&unit.veteran_abilities, &unit.elite_abilities}, [&](const auto* list) {
        return find_word(split(list->value, ','), ability).has_value();
    });
}

const Carrier& carrier_for(const Mod& mod, TypeId id, const Setting<Link>& key) {
    return *std::ranges::find_if(mod.type<WeaponType>(*key->index).carriers,
                                 [&](const Carrier& each) { return each.unit == id && each.key == &key; });
}

}  // namespace

void link_weapons(Mod& mod, TypeId id, const UnitType& unit, Pace pace, std::string_view caveat) {
    add_carrier(mod, {.unit = id, .key = &unit.primary, .pace = pace, .caveat = caveat});
    add_carrier(mod, {.unit = id, .key = &unit.secondary, .pace = pace, .caveat = caveat});
    if (unit.elite->index)
        add_carrier(mod, {id, &unit.elite, pace, elite_has(unit, "ROF"), elite_has(unit, "FIREPOWER"), caveat});
}

void add_weapon_calculations(Worksheet& sheet, TypeId id, const UnitType& unit) {
    for (const Setting<Link>* key : {&unit.primary, &unit.secondary, &unit.elite}) {
        const auto* weapon = type_named_by<WeaponType>(sheet.mod, *key);
        if (!weapon) continue;
        const Carrier& carrier = carrier_for(sheet.mod, id, *key);
        const bool is_primary = key == &unit.primary;
        add_firing_cycle(sheet, *weapon, carrier, is_primary ? "" : "-" + lower(key->key->name),
                         text_of("Firing cycle of {} ({})", weapon->id, key->key->name));
        if (is_primary) add_rates_of_fire(sheet, *weapon, carrier);
    }
}

void add_normalized_effect(Worksheet& sheet, const UnitType& unit, std::string_view what_does_count) {
    sheet.add_unused_normalized(unit.normalized,
                                text_of("Aircraft, infantry and vehicles take it from their art section.{}{}",
                                        what_does_count.empty() ? "" : " ", what_does_count));
    if (unit.normalized.written()) std::ranges::rotate(sheet.calculations, sheet.calculations.end() - 1);
}

std::vector<Motion> weapon_motions(const Mod& mod, TypeId id, const UnitType& unit) {
    if (!unit.primary->index) return {};
    return {firing_motion(mod, *unit.primary->index, &carrier_for(mod, id, unit.primary))};
}

std::unexpected<Halt> stop_for_walk_rate(const Calc& calc, const UnitType& unit) {
    return stop(calc, HaltKind::DivideByZero, "Moving divides the game's clock by WalkRate, which is 0.",
                unit.walk_rate);
}

void add_direction_controls(Controls& controls, const Playback& playback, int current) {
    constexpr std::string_view facings[]{"Facing N", "Facing NE", "Facing E", "Facing SE",
                                         "Facing S", "Facing SW", "Facing W", "Facing NW"};
    if (const auto point = controls.picker("Direction", facings, compass_point_of(current))) {
        if (playback.simulation().script().events.empty()) {
            controls.set_setup(controls.setup().with(first_direction_field, *point * compass_step),
                               Controls::Then::CarryOn);
        } else {
            controls.add_event({0, face_action, *point * compass_step});
        }
    }
    add_switch(controls, all_directions_field, "All eight", "Show every direction at once");
}

void add_walk_and_fire_buttons(Controls& controls, bool moving, bool has_target, bool is_armed, bool disabled) {
    if (controls.button({.id = "walk",
                         .label = moving ? "Halt" : "Walk",
                         .hint = "It is played on the spot",
                         .disabled = disabled,
                         .width = 56}))
        controls.add_event({0, moving ? halt_action : move_action});
    if (controls.button({.id = "fire",
                         .label = has_target ? "Cease" : "Fire",
                         .hint = is_armed ? "A target straight ahead, which never dies" : "It has no Primary weapon",
                         .disabled = disabled || !is_armed,
                         .width = 60}))
        controls.add_event({0, has_target ? cease_action : attack_action});
}

}  // namespace tickscope
