// The controls under a weapon's stage.
#include "kinds/weapon/launch.h"
#include "kinds/weapon/weapon_kind.h"

namespace tickscope {

void add_switch(Controls& controls, const DefaultedField<bool>& field, std::string_view label, std::string_view hint) {
    const bool is_on = controls.setup()[field];
    if (controls.button({.label = label, .hint = hint, .on = is_on}))
        controls.set_setup(controls.setup().with(field, !is_on), Controls::Then::Refit);
}

void WeaponKind::add_controls(Controls& controls, const Playback& playback) const {
    const Simulation& simulation = playback.simulation();
    const Setup& setup = simulation.script().setup;
    constexpr std::string_view firers[]{"Vehicle", "Structure"};
    if (const auto firer = controls.choice("Fired by", firers, static_cast<int>(setup[firer_field])))
        controls.set_setup(controls.setup().with(firer_field, static_cast<FirerKind>(*firer)), Controls::Then::CarryOn);
    if (const auto typed = controls.number({.name = "Distance in leptons",
                                            .label = "Distance",
                                            .value = target_distance(simulation.type<WeaponType>(), setup),
                                            .least = 1,
                                            .most = 1000000}))
        controls.set_setup(controls.setup().with(distance_field, *typed), Controls::Then::Refit);
    if (const auto typed = controls.number({.name = "Height in leptons",
                                            .label = "Height",
                                            .hint = "Of the muzzle above the ground",
                                            .value = setup[height_field],
                                            .least = 1,
                                            .most = 10000,
                                            .width = 48}))
        controls.set_setup(controls.setup().with(height_field, *typed), Controls::Then::Refit);
    add_switch(controls, rof_ability_field, "ROF ability", "A veteran's faster reload");
    add_switch(controls, firepower_ability_field, "Firepower", "A veteran's stronger shot");
    add_switch(controls, barrel_field, "Barrel", "From a barrel, a projectile starts two game frames along");
    add_switch(controls, water_field, "Water", "Every blast is on water");
    controls.seed();
}

}  // namespace tickscope
