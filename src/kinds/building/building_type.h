// A BuildingType (docs/engine/structures.md, sections 1 and 8).
#pragma once

#include "model/keys/key_table.h"
#include "model/mod.h"
#include "model/object_type.h"
#include "scene/stand_ins.h"

namespace tickscope {

enum class Sequence { Construction, Idle, Active, Aux1, Aux2 };
inline constexpr Names<Sequence, 5> sequence_names{"construction", "idle", "active", "aux1", "aux2"};
inline constexpr std::array written_sequences{Sequence::Idle, Sequence::Active, Sequence::Aux1, Sequence::Aux2};

enum class Slot {
    Active,
    ActiveTwo,
    ActiveThree,
    ActiveFour,
    Special,
    SpecialTwo,
    SpecialThree,
    PreProduction,
    Production,
    Turret,
    PowerUp1,
    PowerUp2,
    PowerUp3
};
inline constexpr std::size_t slot_count = 13;
inline constexpr Names<Slot, slot_count> slot_names{
    "ActiveAnim",     "ActiveAnimTwo",    "ActiveAnimThree",   "ActiveAnimFour", "SpecialAnim",
    "SpecialAnimTwo", "SpecialAnimThree", "PreProductionAnim", "ProductionAnim", "TurretAnim",
    "PowerUp1Anim",   "PowerUp2Anim",     "PowerUp3Anim"};

// Where the game goes through them all, as when they change form.
inline constexpr std::array<Slot, slot_count> slots_in_game_order{
    Slot::PowerUp1,    Slot::PowerUp2,   Slot::PowerUp3,      Slot::Active,     Slot::ActiveTwo,
    Slot::ActiveThree, Slot::ActiveFour, Slot::PreProduction, Slot::Production, Slot::Turret,
    Slot::Special,     Slot::SpecialTwo, Slot::SpecialThree};

inline constexpr int turret_facings = 32;

constexpr bool is_upgrade(Slot slot) { return slot >= Slot::PowerUp1; }

// Only levels 1 to 3 have one.
constexpr std::optional<Slot> upgrade_slot(std::ptrdiff_t level) {
    if (level < 1 || level > 3) return std::nullopt;
    return static_cast<Slot>(static_cast<int>(Slot::PowerUp1) + level - 1);
}

// The keys of one slot for an attached animation. Slots without the two power keys behave as their defaults.
struct Attachment {
    Setting<Link> anim, damaged_anim;
    Setting<int> x, y, z_adjust, y_sort;
    Setting<bool> powered{{}, true}, powered_light;

    bool is_light() const { return !*powered && *powered_light; }
    // From the structure's anchor, on the ground.
    Coord offset() const;
};

const Attachment& default_attachment(Slot slot);

struct BuildingType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Building;

    Setting<std::string> art_image, buildup, foundation, own_foundation, factory;
    SequenceSetting idle, active, aux1, aux2;
    Setting<bool> normalized, demand_load, demand_load_buildup, terrain_palette;
    Setting<int> strength, gate_stages, door_stages;
    Setting<bool> gate, nuke_silo, unsellable, stupid_guard_mode, wall, laser_fence, firestorm_wall, invisible;
    Setting<bool> unit_reload, unit_repair, construction_yard, weapons_factory, refinery, sensor_array;
    Setting<bool> turret, turret_is_voxel, turret_is_exclusive, charge_anim, silo_damage, powered, toggle_power;
    Setting<bool> damaged_door, hides_during_special;
    Setting<int> charge_rate, start_facing, storage, power, upgrades, powers_up_to_level;
    Setting<double> deploy_time, gate_close_delay;
    Setting<Link> undeploys_into, primary, secondary, elite, powers_up;
    Setting<std::string> bib, deploying_anim, door_anim, under_door_anim, roof_deploying_anim, under_roof_door_anim;
    // Null for a slot that has only its defaults, as most do.
    std::array<std::shared_ptr<const Attachment>, slot_count> attachments;

    // [General] BuildupTime as it stood when this type was last timed.
    Setting<double> buildup_time;
    ShapeFile main_file, buildup_file, bib_file, deploying_file, door_file, under_door_file, roof_deploying_file,
        under_roof_door_file;

    const Profile* engine = &default_profile();  // The mod's.
    std::vector<int> upgraded_by;                // The types that name it in PowersUpBuilding.
    Link anim_as_upgrade;                        // Its Image ID, if it is an upgrade.
    std::vector<Link> tower_turrets;             // For levels 1 to 3, if it is the wall tower.

    // Construction has no key.
    const SequenceSetting& written(Sequence sequence) const {
        return *std::array{&idle, &idle, &active, &aux1, &aux2}[static_cast<int>(sequence)];
    }
    const Attachment& attachment(Slot slot) const {
        const auto& own = attachments[static_cast<int>(slot)];
        return own ? *own : default_attachment(slot);
    }
    // Whether the slot's keys give a name for that form. The name need not be an animation's.
    bool names_form(Slot slot, bool damaged) const {
        const Attachment& keys = attachment(slot);
        return damaged ? keys.damaged_anim.written() || (keys.anim.written() && !is_upgrade(slot))
                       : keys.anim.written();
    }
    bool names_slot(Slot slot) const { return names_form(slot, false) || names_form(slot, true); }
    Footprint footprint() const;

    bool is_wall_tower() const { return !tower_turrets.empty(); }
    const Link& tower_turret(std::ptrdiff_t level) const {
        return tower_turrets[(level - 1) % std::ssize(tower_turrets)];
    }
    // As an upgrade. With 0, every host refuses it.
    int levels_added() const {
        const int level = *powers_up_to_level;
        if (level == -1) return 1;
        return level >= 1 && level <= 3 ? level : 0;
    }
    // A wall becomes an overlay, and an upgrade an attached animation.
    bool stands_on_its_own() const { return !*wall && powers_up->name.empty(); }
    // Whether a launch plays active, aux1 and aux2.
    bool launches_with_sequences() const { return *nuke_silo && !engine->silo_plays_special_animations; }

    const std::string& picture_name() const { return art_image->empty() ? image_id() : *art_image; }

    // A turret's stage and a silo's level are dictated, and do not run by the animation's own delay.
    bool sets_stage_of(Slot slot) const {
        return slot == Slot::Turret ? *turret || *charge_anim || is_wall_tower()
                                    : slot == Slot::Special && *silo_damage;
    }
    // After the last pass, with the BuildupTime that is then in force.
    bool is_timed_again_at_the_end() const { return *new_theater || *demand_load_buildup; }
};

const KeyTable<BuildingType>& building_keys();
const KeyTable<Attachment>& attachment_keys(Slot slot);

bool has_charging_weapon(const Mod& mod, const BuildingType& type);

// The animation that shows the upgrade on a host that has none yet.
const Link& anim_showing_upgrade(const BuildingType& host, const BuildingType& upgrade);

}  // namespace tickscope
