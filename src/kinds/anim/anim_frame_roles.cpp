#include "kinds/anim/anim_frame_roles.h"

#include "kinds/anim/anim.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/anim_script.h"

namespace tickscope {

namespace {

// Before its pictures are asked for, so that a shadow that it plays as a picture counts as drawn.
void ask_for_shadows(FrameRoleFinder& finder, const AnimType& type) {
    if (!*type.shadow && !*type.burning_soldier) return;
    for (ArtFrame frame = half_of(type.file); frame < 2 * half_of(type.file); ++frame)
        finder.ask(type.file, type.id, frame, FrameRole::Shadow);
}

// He may run in any direction.
void ask_for_burning_run(FrameRoleFinder& finder, const AnimType& type, FrameRole role) {
    const ArtFrame falls_on = first_falling_stage(type);
    for (ArtFrame stage = 0; stage < type.file.frames + most_missing_frames; ++stage) {
        const bool runs = stage + 1 < falls_on;
        if (runs || stage == falls_on || (stage > falls_on && stage <= last_falling_stage(type)))
            finder.ask(type.file, type.id, add32(*type.start, stage), role);
    }
}

}  // namespace

void add_anim_frame_roles(FrameRoleFinder& finder, int index, std::string_view label, FrameRole role) {
    const Mod& mod = finder.mod;
    const Simulation alone = finder.simulation.with(
        {TypeKind::Anim, index}, {.setup = Setup().with(rate_pick_field, Pick::High).with(offspring_field, false)});
    finder.ask(mod.type<AnimType>(index).file, label, nothing_drawn, role);
    World world = alone.start();
    std::set<std::array<int, 4>> states;
    while (Anim* anim = world.halt ? nullptr : world.subject.as<Anim>()) {
        const AnimType& type = mod.type<AnimType>(anim->type);
        const ArtFrame asked = add32(*type.start, anim->stepper.stage);
        if (finder.types_covered.insert({TypeKind::Anim, anim->type}).second) ask_for_shadows(finder, type);
        if (*type.burning_soldier) return ask_for_burning_run(finder, type, role);
        finder.ask(type.file, type.id, asked, role);

        if (anim->loops_left != endless_passes)
            anim->loops_left = std::min(anim->loops_left, anim->passes_done == 0 ? 3 : 2);
        const bool is_new = states.insert({anim->type, anim->stepper.stage, anim->direction, anim->loops_left}).second;
        if (!is_new || asked < -most_missing_frames || asked > type.file.frames + most_missing_frames) break;
        anim->flight.reset();
        anim->is_new = false;
        anim->pause = 0;
        anim->stepper.due = 0;
        alone.step(world);
    }
}

void AnimKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    add_anim_frame_roles(finder, index, finder.mod.type<AnimType>(index).id, FrameRole::Healthy);
}

}  // namespace tickscope
