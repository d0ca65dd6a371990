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

constexpr bool is_upgrade(Slot slot) { return slot >= Slot::PowerUp1; }

// The keys of one slot for an attached animation. Slots without the two power keys behave as their defaults.
struct Attachment {
    Setting<Link> anim, damaged_anim;
    Setting<int> x, y, z_adjust, y_sort;
    Setting<bool> powered{{}, true}, powered_light;
};

const Attachment& default_attachment(Slot slot);

struct BuildingType : ObjectType {
    static constexpr TypeKind kind = TypeKind::Building;

    Setting<std::string> art_image, buildup, foundation, own_foundation;
    SequenceSetting idle, active, aux1, aux2;
    Setting<bool> normalized, demand_load, demand_load_buildup, terrain_palette;
    Setting<int> strength, gate_stages, door_stages;
    Setting<bool> gate, nuke_silo, unsellable, stupid_guard_mode, wall, laser_fence, firestorm_wall, invisible;
    Setting<bool> unit_reload, unit_repair, construction_yard, weapons_factory, refinery, sensor_array;
    Setting<bool> turret, turret_is_voxel, charge_anim, silo_damage, powered, toggle_power;
    Setting<int> charge_rate, storage, power, upgrades;
    Setting<double> deploy_time;
    Setting<Link> undeploys_into, primary, powers_up;
    Setting<std::string> bib, deploying_anim, door_anim, under_door_anim;
    // Null for a slot that has only its defaults, as most do.
    std::array<std::shared_ptr<const Attachment>, slot_count> attachments;

    // [General] BuildupTime as it stood when this type was last timed.
    Setting<double> buildup_time;
    ShapeFile main_file, buildup_file, bib_file, deploying_file, door_file, under_door_file;

    // Construction has no key.
    const SequenceSetting& written(Sequence sequence) const {
        return *std::array{&idle, &idle, &active, &aux1, &aux2}[static_cast<int>(sequence)];
    }
    const Attachment& attachment(Slot slot) const {
        const auto& own = attachments[static_cast<int>(slot)];
        return own ? *own : default_attachment(slot);
    }
    Footprint footprint() const;

    const std::string& picture_name() const { return art_image->empty() ? image_id() : *art_image; }
    // The animation that shows it, once it is installed as an upgrade.
    std::string_view anim_as_upgrade() const { return first_characters(image_id(), 15); }
    // A turret's stage and a silo's level are dictated, and do not run by the animation's own delay.
    bool sets_stage_of(Slot slot) const { return slot == Slot::Turret || (slot == Slot::Special && *silo_damage); }
    // After the last pass, with the BuildupTime that is then in force.
    bool is_timed_again_at_the_end() const { return *new_theater || *demand_load_buildup; }
};

const KeyTable<BuildingType>& building_keys();
const KeyTable<Attachment>& attachment_keys(Slot slot);

bool has_charging_weapon(const Mod& mod, const BuildingType& type);

}  // namespace tickscope
