#include "kinds/anim/anim_kind.h"

#include "kinds/anim/anim.h"
#include "kinds/anim/anim_script.h"
#include "kinds/anim/spawn_cycles.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

bool hides_without_tiberium(const Simulation& simulation) {
    const Mod& mod = simulation.mod();
    return mod.engine.has_animation_extensions &&
           std::ranges::any_of(types_played_with(mod, simulation.subject()), [&](TypeId type) {
               return type.kind == TypeKind::Anim && *mod.type<AnimType>(type.index).needs_tiberium;
           });
}

}  // namespace

// Every pass reads the same art, so once is enough.
void AnimKind::read_types(TypeReader& reader) const {
    const Mod& mod = reader.mod;
    std::vector<AnimType>& types = reader.create(TypeKind::Anim, anim_keys().defaults());
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (mod.registry.all(TypeKind::Anim)[i].first_pass == Registration::never) continue;
        AnimType& type = types[i];
        const SectionView own(mod.layers.art, type.id);
        type.has_section = own.exists();
        anim_keys().read(type, Home::Art, own, reader.settings);
        anim_keys().read(type, Home::ImageArt, {mod.layers.art, type.image_id()}, reader.settings, type.image.source);
    }
}

void AnimKind::link_types(Mod& mod) const { find_spawn_cycles(mod); }

std::vector<Citation> AnimKind::values(const Mod& mod, int index) const {
    return anim_keys().values_in(mod.type<AnimType>(index));
}

std::vector<Companion> AnimKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    const AnimType& type = mod.type<AnimType>(index);
    std::vector<Companion> all{&type.next, &type.trailer, &type.bounce_anim, &type.expire_anim};
    if (type.has_spawns()) all.emplace_back(&type.spawns);
    for (const AnimEvent event : anim_event_names.values()) {
        for (const Link& spawned : *spawn_list(type, event).anims) {
            if (spawned.index) all.emplace_back(TypeId{facts.id, *spawned.index});
        }
    }
    if (type.particle->index) all.emplace_back(&type.particle);
    return all;
}

// Only a structure that attaches an animation tells which palette it was drawn for.
std::vector<TypeId> AnimKind::also_needs(const Mod& mod, int index, const Script& /*script*/) const {
    std::vector<TypeId> hosts;
    for (const TypeId type : types_played_with(mod, {facts.id, index})) {
        if (type.kind != facts.id) continue;
        const AnimType& anim = mod.type<AnimType>(type.index);
        if (!anim.attached_by) continue;
        hosts.push_back(*anim.attached_by);
        // How it drives a turret depends on its weapon.
        if (anim.is_posed)
            hosts.append_range(mod.kind_of(*anim.attached_by).also_needs(mod, anim.attached_by->index, {}));
    }
    return hosts;
}

ScriptFields AnimKind::setup_fields() const {
    return {&rate_pick_field,  &pause_pick_field,  &start_delay_field, &loop_multiplier_field,
            &on_terrain_field, &on_tiberium_field, &velocity_field};
}

Actions AnimKind::actions() const { return {&freeze_action, &unfreeze_action}; }

// Trailers are counted, and not run.
void AnimKind::set_up_as_in_vectors(Setup& setup) const {
    setup.set(offspring_field, setup[offspring_field].value_or(false));
}

void AnimKind::add_controls(Controls& controls, const Playback& playback) const {
    const Simulation& simulation = playback.simulation();
    const Anim* anim = playback.world().subject.as<Anim>();
    const bool frozen = anim && anim->frozen;
    if (controls.button({.id = "freeze",
                         .label = "Freeze",
                         .hint = "As a structure without power does to its animations",
                         .on = frozen}))
        controls.add_event({0, frozen ? unfreeze_action : freeze_action});

    const AnimType& type = simulation.type<AnimType>();
    if (type.random_rate.written() || type.random_loop_delay.written()) {
        constexpr std::string_view picks[]{"Picks low", "Picks high", "Picks at random"};
        const Script& script = simulation.script();
        if (const auto chosen = controls.picker("RandomRate and RandomLoopDelay", picks,
                                                static_cast<int>(pick_in(script, rate_pick_field)))) {
            const auto pick = static_cast<Pick>(*chosen);
            controls.set_setup(controls.setup().with(rate_pick_field, pick).with(pause_pick_field, pick),
                               Controls::Then::Restart);
        }
    }
    if (const bool grows = simulation.script().setup[on_tiberium_field];
        (grows || hides_without_tiberium(simulation)) &&
        controls.button(
            {.label = "On Tiberium", .hint = "Without it, HideIfNoTiberium hides an animation", .on = grows}))
        controls.set_setup(controls.setup().with(on_tiberium_field, !grows), Controls::Then::Restart);
    controls.seed();
}

}  // namespace tickscope
