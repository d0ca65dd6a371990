#include "kinds/anim/anim_idle_keys.h"

#include "kinds/anim/anim_delay.h"

#include "kinds/anim/anim_kind.h"

namespace tickscope {
namespace {

void add_idle_bouncer_keys(IdleKeys& idle, const AnimType& type, const Profile& engine) {
    if (type.is_thrown()) return add_idle_spawn_keys(idle, type);
    if (!engine.has_animation_extensions) {
        idle.add(type.warhead,
                 type.id == "INVISO"
                     ? "only a thrown animation uses its own Warhead. This type's Damage goes by C4Warhead."
                     : "only a thrown animation uses its own Warhead. Without Bouncer=yes, or Vinifera, Damage goes by "
                       "the rules' FlameDamage2.",
                 *type.damage > 0 ? Severity::Warning : Severity::Note);
    }
    idle.add(type.expire_anim, "it plays only where a thrown animation lands. Write Bouncer=yes, or use Next.",
             Severity::Warning);
    constexpr std::string_view not_thrown = "only a thrown animation uses it. Write Bouncer=yes or IsMeteor=yes.";
    idle.add(type.bounce_anim, not_thrown, Severity::Warning);
    idle.add(type.spawns, not_thrown, Severity::Warning);
    if (type.spawns->name.empty()) idle.add(type.spawn_count, not_thrown);
    for (const Origin* key : {&type.max_xy_velocity, &type.min_z_velocity, &type.elasticity})
        idle.add(*key, not_thrown);
}

void add_idle_event_keys(IdleKeys& idle, const AnimType& type) {
    const auto add_list = [&](const Setting<Links>& anims, std::initializer_list<const Origin*> numbers) {
        for (const Origin* key : numbers) {
            if (key->written() && anims->empty()) idle.add(*key, text_of("it needs {}.", anims.key->name));
        }
    };
    add_list(type.start_anims, {&type.start_counts, &type.start_least, &type.start_most, &type.start_delays});
    add_list(type.middle_anims, {&type.middle_counts, &type.middle_least, &type.middle_most, &type.middle_delays});
    add_list(type.end_anims, {&type.end_counts, &type.end_least, &type.end_most, &type.end_delays});
    if (type.particle->name.empty()) idle.add(type.particle_count, "it needs SpawnsParticle.");
    if (*type.particle_count <= 0) idle.add(type.particle, "it needs a NumParticles above 0.", Severity::Warning);
    if (*type.damage <= 0) idle.add(type.damage_rate, "it needs a Damage above 0.");
}

}  // namespace

void add_idle_spawn_keys(IdleKeys& idle, const ThrownType& type) {
    if (*type.spawn_count <= 0) idle.add(type.spawns, "it needs a SpawnCount above 0.", Severity::Warning);
    if (type.spawns->name.empty()) idle.add(type.spawn_count, "it needs Spawns to name what is made.");
}

IdleKeys idle_keys_of(const AnimType& type, const Profile& engine) {
    IdleKeys idle;
    add_idle_bouncer_keys(idle, type, engine);
    add_idle_event_keys(idle, type);
    if (type.trailer->name.empty()) idle.add(type.trailer_separation, "it needs a TrailerAnim.");
    if (*type.tiled) idle.add(type.alt_palette, "Tiled=yes always takes ANIM.PAL. Remove that for this to act.");
    if (*type.burning_soldier) {
        for (const Origin* key : std::initializer_list<const Origin*>{&type.rate, &type.random_rate, &type.normalized})
            idle.add(*key, "a burning soldier sets his own pace. It acts only without IsFlamingGuy=yes.");
    } else {
        idle.add(type.running_frames, "it needs IsFlamingGuy=yes.");
        if (random_delay_range(type, engine).in_use())
            idle.add(type.rate, "RandomRate takes its place. Remove that for this to act.");
    }
    return idle;
}

std::vector<TypeNote> AnimKind::notes(const Mod& mod, int index) const {
    const AnimType& type = mod.type<AnimType>(index);
    return idle_keys_of(type, mod.engine).as_notes(type.id);
}

}  // namespace tickscope
