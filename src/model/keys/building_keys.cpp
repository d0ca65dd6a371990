#include "model/keys/key_tables.h"

namespace tickscope {

const KeyTable<BuildingType>& building_keys() {
    using T = BuildingType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::idle, {"AnimIdle", ImageArt, as::sequence, "0,1,0",
            "First frame, count and delay of the idle loop. The delay is rescaled for the game speed."}},
        {&T::active, {"AnimActive", ImageArt, as::sequence, "0,1,0",
            "First frame, count and delay while it works, such as a silo's door opening."}},
        {&T::aux1, {"AnimAux1", ImageArt, as::sequence, "0,1,0",
            "First frame, count and delay while a silo stands open."}},
        {&T::aux2, {"AnimAux2", ImageArt, as::sequence, "0,1,0", "First frame, count and delay while a silo closes."}},
        {&T::normalized, {"Normalized", ImageArt, as::boolean, "no",
            "Also rescale a placed structure's first cycle. It does not reach attached animations."}},
        {&T::buildup, {"Buildup", ImageArt, as::text(15), "", "The SHP of the construction sequence."}},
        {&T::image, {"Image", Rules, as::image_id, "", "The art section to read, instead of the type's own ID."}},
        {&T::art_image, {"Image", ImageArt, as::text(63), "",
            "Renames the main SHP, and nothing else.", resets_in_later_layers}},
        {&T::name, {"Name", Rules, as::text(), "", "The name that players see."}},
        {&T::strength, {"Strength", Rules, as::integer, "0", "Hit points at full health."}},
        {&T::theater, {"Theater", ImageArt, as::boolean, "no", "Use the theater's file extension instead of .SHP."}},
        {&T::new_theater, {"NewTheater", ImageArt, as::boolean, "no",
            "Put the theater's letter second in the file name."}},
        {&T::demand_load, {"DemandLoad", ImageArt, as::boolean, "no",
            "Load the main SHP when first needed, loose files included."}},
        {&T::demand_load_buildup, {"DemandLoadBuildup", ImageArt, as::boolean, "no",
            "Load and time the buildup when first needed."}},
        {&T::foundation, {"Foundation", ImageArt, as::text(), "1x1",
            "The footprint in cells. It does not move the art."}},
        {&T::own_foundation, {"Foundation", Art, as::text(), "1x1",
            "Overrides the Image section's footprint, unless it is 1x1."}},
        {&T::terrain_palette, {"TerrainPalette", ImageArt, as::boolean, "no",
            "Draw with the terrain palette and no house colour."}},
        {&T::bib, {"BibShape", ImageArt, as::text(), "", "Ground art under the structure."}},
        {&T::gate, {"Gate", Rules, as::boolean, "no", "A gate shows how far it has opened, not a sequence."}},
        {&T::gate_stages, {"GateStages", ImageArt, as::integer, "9", "The number of frames in which a gate opens."}},
        {&T::deploy_time, {"DeployTime", Rules, as::decimal, "0",
            "Minutes that a gate or a factory door takes to move."}},
        {&T::deploying_anim, {"DeployingAnim", ImageArt, as::text(), "",
            "Drawn instead of the main SHP while a factory releases a vehicle."}},
        {&T::door_anim, {"DoorAnim", ImageArt, as::text(), "", "A factory's door."}},
        {&T::door_stages, {"DoorStages", ImageArt, as::integer, "0",
            "The number of frames in which a factory's door opens."}},
        {&T::under_door_anim, {"UnderDoorAnim", ImageArt, as::text(), "", "The floor behind a factory's door."}},
        {&T::nuke_silo, {"NukeSilo", Rules, as::boolean, "no", "A launch plays the active, aux1 and aux2 sequences."}},
        {&T::unsellable, {"Unsellable", Rules, as::boolean, "no", "It cannot be sold."}},
        {&T::undeploys_into, {"UndeploysInto", Rules, as::name_of(TypeKind::Vehicle), "",
            "The vehicle it packs into. Cuts a sale short at stage 23."}},
        {&T::stupid_guard_mode, {"HasStupidGuardMode", Rules, as::boolean, "yes",
            "With no, an unarmed structure asks for idle as it starts guarding."}},
        {&T::primary, {"Primary", Rules, as::name_of(TypeKind::Weapon), "", "Its main weapon."}},
        {&T::turret, {"Turret", Rules, as::boolean, "no", "It has a turret. Its own sequences then never loop."}},
        {&T::turret_is_voxel, {"TurretAnimIsVoxel", Rules, as::boolean, "no",
            "The turret is a voxel model, not an animation."}},
        {&T::charge_anim, {"ChargeAnim", ImageArt, as::boolean, "no",
            "The turret animation shows a charge. Its own sequences then never loop."}},
        {&T::charge_rate, {"TurretChargeAnimRate", Rules, as::integer, "3",
            "Game frames for each step of the charge."}},
        {&T::unit_reload, {"UnitReload", Rules, as::boolean, "no",
            "Plays the active sequence while it rearms a unit."}},
        {&T::unit_repair, {"UnitRepair", Rules, as::boolean, "no",
            "A repair bay, which runs the special animations as it works."}},
        {&T::construction_yard, {"ConstructionYard", Rules, as::boolean, "no",
            "Runs ProductionAnim when one of its structures is placed."}},
        {&T::weapons_factory, {"WeaponsFactory", Rules, as::boolean, "no", "Opens its door to release a vehicle."}},
        {&T::refinery, {"Refinery", Rules, as::boolean, "no",
            "Runs the production animations as a harvester unloads."}},
        {&T::sensor_array, {"SensorArray", Rules, as::boolean, "no", "ActiveAnim starts 30 game frames late."}},
        {&T::silo_damage, {"SiloDamage", ImageArt, as::boolean, "no", "SpecialAnim shows how full the silo is."}},
        {&T::storage, {"Storage", Rules, as::integer, "0", "How much it can store."}},
        {&T::powered, {"Powered", Rules, as::boolean, "no", "Low power affects it, if it also drains power."}},
        {&T::power, {"Power", Rules, as::integer, "0", "Power made, or drained if negative."}},
        {&T::toggle_power, {"TogglePower", Rules, as::boolean, "yes",
            "With no, low power leaves its animations alone."}},
        {&T::upgrades, {"Upgrades", Rules, as::integer, "0", "How many upgrades it takes."}},
        {&T::powers_up, {"PowersUpBuilding", Rules, as::name_of(TypeKind::Building), "",
            "The structure that this one is an upgrade for."}},
        {&T::wall, {"Wall", Rules, as::boolean, "no", "Turns into a map overlay when placed, and has no sequences."}},
        {&T::laser_fence, {"LaserFence", Rules, as::boolean, "no", "Its frame is chosen by its neighbours."}},
        {&T::firestorm_wall, {"FirestormWall", Rules, as::boolean, "no", "Its frame is chosen by its neighbours."}},
        {&T::invisible, {"InvisibleInGame", Rules, as::boolean, "no", "It is never drawn."}},
    });
    // clang-format on
    return table;
}

const KeyTable<UnitType>& unit_keys() {
    using T = UnitType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::normalized, {"Normalized", ImageArt, as::boolean, "no", "Loaded and never used."}},
        {&T::image, {"Image", Rules, as::image_id, "", "The art section to read, instead of the type's own ID."}},
        {&T::name, {"Name", Rules, as::text(), "", "The name that players see."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
