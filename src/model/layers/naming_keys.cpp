#include "model/layers/naming_keys.h"

namespace tickscope {
namespace naming {
namespace {

using enum TypeKind;
using enum NamingKey::Form;

constexpr NamingKey spawned_at_event(std::string_view key) {
    return {key, Anim, List, std::string_view::npos, &Profile::has_animation_extensions};
}

constexpr NamingKey anim[]{{"Next", Anim},
                           {"Spawns", Anim},
                           {"TrailerAnim", Anim},
                           {"BounceAnim", Anim},
                           {"ExpireAnim", Anim},
                           {"Warhead", Warhead},
                           spawned_at_event("StartAnims"),
                           spawned_at_event("MiddleAnims"),
                           spawned_at_event("EndAnims")};
constexpr NamingKey techno[]{{"Explosion", Anim, List},
                             {"ScrapExplosion", Anim, List},
                             {"NaturalParticleSystem", ParticleSystem},
                             {"DamageParticleSystems", ParticleSystem, List},
                             {"DebrisTypes", VoxelAnim, List},
                             {"Primary", Weapon},
                             {"Secondary", Weapon},
                             {"Elite", Weapon}};
constexpr NamingKey super_weapon[]{{"WeaponType", Weapon}};
constexpr NamingKey weapon[]{{"Anim", Anim, List},
                             {"AttachedParticleSystem", ParticleSystem, OnlyBracketedNone, 19},
                             {"Projectile", Projectile},
                             {"Warhead", Warhead}};
constexpr NamingKey projectile[]{{"AirburstWeapon", Weapon}};
constexpr NamingKey projectile_art[]{{"Trailer", Anim}};
constexpr NamingKey warhead[]{{"AnimList", Anim, List}, {"Particle", ParticleSystem}};
constexpr NamingKey overlay[]{{"CellAnim", Anim}};
constexpr NamingKey particle[]{{"NextParticle", Particle, OnlyBracketedNone, 31}, {"Warhead", Warhead}};
constexpr NamingKey system[]{{"HoldsWhat", Particle, OnlyBracketedNone}};
constexpr NamingKey voxel[]{{"TrailerAnim", Anim}, {"BounceAnim", Anim},
                            {"ExpireAnim", Anim},  {"AttachedSystem", ParticleSystem},
                            {"Spawns", VoxelAnim}, {"Warhead", Warhead}};
constexpr NamingKey tiberium[]{{"Debris", Anim, List}};
constexpr NamingKey general[]{{"ExplosiveVoxelDebris", VoxelAnim, List},
                              {"TireVoxelDebris", VoxelAnim},
                              {"ScrapVoxelDebris", VoxelAnim},
                              {"DropPodWeapon", Weapon}};
constexpr NamingKey combat_damage[]{{"SplashList", Anim, List},
                                    {"DefaultFirestormExplosionSystem", ParticleSystem},
                                    {"DefaultLargeGreySmokeSystem", ParticleSystem},
                                    {"DefaultSmallGreySmokeSystem", ParticleSystem},
                                    {"DefaultLargeRedSmokeSystem", ParticleSystem},
                                    {"DefaultSmallRedSmokeSystem", ParticleSystem},
                                    {"DefaultDebrisSmokeSystem", ParticleSystem},
                                    {"DefaultSparkSystem", ParticleSystem},
                                    {"DefaultFireStreamSystem", ParticleSystem},
                                    {"DefaultTestParticleSystem", ParticleSystem},
                                    {"DefaultRepairParticleSystem", ParticleSystem}};
constexpr NamingKey audio_visual[]{{"AtmosphereEntry", Anim},
                                   {"BarrelExplode", Anim},
                                   {"BombParachute", Anim},
                                   {"BridgeExplosions", Anim, List},
                                   {"DeadBodies", Anim, List},
                                   {"Dig", Anim},
                                   {"DropPod", Anim, List},
                                   {"DropPodPuff", Anim},
                                   {"DropZoneAnim", Anim},
                                   {"EMPulseSparkles", Anim},
                                   {"FirestormActiveAnim", Anim},
                                   {"FirestormAirAnim", Anim},
                                   {"FirestormGroundAnim", Anim},
                                   {"FirestormIdleAnim", Anim},
                                   {"FlamingInfantry", Anim},
                                   {"InfantryExplode", Anim},
                                   {"IonBeam", Anim},
                                   {"IonBlast", Anim},
                                   {"LargeFire", Anim},
                                   {"MetallicDebris", Anim, List},
                                   {"MoveFlash", Anim},
                                   {"OnFire", Anim, List},
                                   {"Parachute", Anim},
                                   {"SmallFire", Anim},
                                   {"Smoke", Anim},
                                   {"TreeFire", Anim, List},
                                   {"VeinAttack", Anim},
                                   {"Wake", Anim},
                                   {"WebbedInfantry", Anim},
                                   {"BarrelParticle", ParticleSystem},
                                   {"BarrelDebris", VoxelAnim, List}};

std::span<const NamingKey> of(TypeKind kind) {
    switch (kind) {
    case Anim: return anim;
    case Building:
    case Aircraft:
    case Vehicle:
    case Infantry: return techno;
    case SuperWeapon: return super_weapon;
    case Weapon: return weapon;
    case Projectile: return projectile;
    case Warhead: return warhead;
    case Overlay: return overlay;
    case Particle: return particle;
    case ParticleSystem: return system;
    case VoxelAnim: return voxel;
    case Tiberium: return tiberium;
    default: return {};
    }
}

}  // namespace
}  // namespace naming

std::span<const NamingKey> naming_keys_of(TypeKind kind) { return naming::of(kind); }
std::span<const NamingKey> naming_keys_of_projectile_art() { return naming::projectile_art; }
std::span<const NamingKey> naming_keys_of_general() { return naming::general; }
std::span<const NamingKey> naming_keys_of_combat_damage() { return naming::combat_damage; }
std::span<const NamingKey> naming_keys_of_audio_visual() { return naming::audio_visual; }

}  // namespace tickscope
