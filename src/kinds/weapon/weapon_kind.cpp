#include "kinds/weapon/weapon_kind.h"
#include "kinds/particle_system/particle_system_type.h"
#include "kinds/weapon/firing_cycle.h"
#include "kinds/weapon/launch.h"
#include "model/keys/global_keys.h"
#include "model/layers/game_folders.h"

namespace tickscope {
namespace {

// Each pass works the launch speed out before it reads Gravity, and the game's last pass is always a map's.
const Setting<int>& gravity_before_the_map(const TypeReader& reader) {
    const std::vector<TablePointer>& passes = reader.mod.layers.rules.tables();
    const auto is_the_maps = [](const IniFilePointer& file) { return is_map(*file) || is_client_option(file->name()); };
    int last = static_cast<int>(passes.size()) - 1;
    if (last >= 0 && std::ranges::any_of(passes[last]->files(), is_the_maps)) --last;
    return last < 0 ? global_keys().defaults().gravity : reader.globals_after(last).gravity;
}

void link_system(Mod& mod, TypeId id, const WeaponType& weapon) {
    if (!weapon.starts_system() || !weapon.system->index) return;
    const WeaponRange range{id,
                            {TypeKind::ParticleSystem, *weapon.system->index},
                            weapon.minimum_in_leptons(),
                            weapon.range_in_leptons(),
                            weapon.range};
    ParticleSystemType& system = mod.types_to_fill<ParticleSystemType>()[range.starts.index];
    system.fired_by.push_back(range);
    if (const auto held = particle_held_by(mod, system))
        mod.types_to_fill<ParticleType>()[*held].fired_by.push_back(range);
}

void add_anims(std::vector<Companion>& all, const Links& anims) {
    for (const Link& anim : anims) {
        if (anim.index) all.emplace_back(TypeId{TypeKind::Anim, *anim.index});
    }
}

bool can_splash(const Mod& mod, const WeaponType& weapon) {
    const auto* warhead = type_named_by<WarheadType>(mod, weapon.warhead);
    return warhead && *warhead->conventional;
}

}  // namespace

void WeaponKind::read_types(TypeReader& reader) const {
    const Setting<int>& gravity = gravity_before_the_map(reader);
    for (WeaponType& weapon : reader.read_all(facts.id, weapon_keys())) weapon.launch_gravity = gravity;
}

void WeaponKind::link_types(Mod& mod) const {
    for (int index = 0; const WeaponType& weapon : mod.types<WeaponType>()) {
        link_system(mod, {facts.id, index}, weapon);
        if (const auto shot = weapon.projectile->index)
            mod.types_to_fill<ProjectileType>()[*shot].weapons.push_back(index);
        if (const auto warhead = weapon.warhead->index)
            mod.types_to_fill<WarheadType>()[*warhead].weapons.push_back(index);
        ++index;
    }
}

std::vector<Citation> WeaponKind::values(const Mod& mod, int index) const {
    return weapon_keys().values_in(mod.type<WeaponType>(index));
}

std::vector<Citation> WeaponKind::globals_read(const Mod& mod, int index) const {
    const Globals& globals = mod.globals;
    std::vector<Citation> read{cite(globals.gravity), cite(globals.veteran_rof), cite(globals.veteran_combat)};
    if (can_splash(mod, mod.type<WeaponType>(index))) read.push_back(cite(globals.splashes));
    return read;
}

std::vector<Companion> WeaponKind::companions(const Mod& mod, int index, TypeId subject) const {
    const WeaponType& weapon = mod.type<WeaponType>(index);
    std::vector<Companion> all{&weapon.projectile};
    if (weapon.starts_system()) all.emplace_back(&weapon.system);
    // With a unit, only the weapon's timing is played.
    if (subject.kind != facts.id) return all;
    all.emplace_back(&weapon.warhead);
    if (const auto* warhead = type_named_by<WarheadType>(mod, weapon.warhead)) add_anims(all, *warhead->explosions);
    add_anims(all, *weapon.flashes);
    if (can_splash(mod, weapon)) add_anims(all, *mod.globals.splashes);
    return all;
}

std::span<const Carrier> carriers_timed(const WeaponType& weapon) {
    constexpr std::size_t most = 40;
    return std::span(weapon.carriers).first(std::min(weapon.carriers.size(), most));
}

std::vector<TypeId> WeaponKind::rests_on(const Mod& mod, int index) const {
    std::vector<TypeId> units;
    for (const Carrier& carrier : carriers_timed(mod.type<WeaponType>(index))) units.push_back(carrier.unit);
    return units;
}

ScriptFields WeaponKind::setup_fields() const {
    ScriptFields fields = reload_fields();
    fields.insert(fields.end(),
                  {&firepower_bias_field, &firepower_ability_field, &firer_field, &distance_field, &height_field,
                   &shot_direction_field, &barrel_field, &flight_turns_field, &water_field, &explosion_picks_field});
    return fields;
}

Coord WeaponKind::target_in(const Mod& mod, int index, const Setup& setup) const {
    return offset_toward(setup[shot_direction_field], target_distance(mod.type<WeaponType>(index), setup));
}

void WeaponKind::aim(Setup& setup, Coord target) const {
    const double distance = std::round(std::hypot(target.x, target.y));
    setup.set(distance_field, truncate32(std::clamp<double>(distance, 1, std::numeric_limits<int>::max())));
    if (distance > 0) setup.set(shot_direction_field, direction_of(target));
}

bool WeaponKind::has_path(const Mod& mod, int index) const {
    const auto* projectile = type_named_by<ProjectileType>(mod, mod.type<WeaponType>(index).projectile);
    return projectile && projectile->falls();
}

std::vector<Motion> WeaponKind::motions(const Mod& mod, int index) const {
    std::vector<Motion> all;
    for (const Carrier& carrier : carriers_timed(mod.type<WeaponType>(index))) {
        // A unit that names it twice is offered once.
        if (all.empty() || all.back().firer != mod.registry[carrier.unit].id)
            all.push_back(firing_motion(mod, index, &carrier));
    }
    all.push_back(firing_motion(mod, index, nullptr));
    return all;
}

}  // namespace tickscope
