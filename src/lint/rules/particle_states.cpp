// How a particle steps through its states, and the frames that they need.
#include "lint/rules/rules.h"
#include "timing/particle_interval.h"

namespace tickscope {
namespace {

void check_state_advance(const Inspected& type, const ParticleType& particle) {
    const Setting<int>& advance = particle.state_advance;
    if (*particle.behaviour == Behaviour::Fire && *particle.normalized) {
        if (!advance.written()) return;
        type.report("state-advance-ignored", advance,
                    "{} is ignored: a Normalized flame works its interval out from the flight.", said(advance));
        return;
    }
    if (!makes_step_test(particle)) return;
    for (const int id : {first_object_id, first_object_id + 1}) {
        if (step_period(silently, *advance, id)) continue;
        type.report("state-advance-zero", advance,
                    "{}{} makes the step test divide by zero for half of all particles, those with an {} object id, "
                    "so the game stops.",
                    said(advance), as_written(advance) == *advance ? "" : text_of(", stored as {},", *advance),
                    id % 2 == 0 ? "even" : "odd")
            .fix(advance, 1)
            .with({.setup = {.object_id = id}});
    }
}

void check_states_fit(const Inspected& type, const ParticleType& particle, bool rests) {
    const ShapeFile& file = particle.file;
    const bool is_fire = *particle.behaviour == Behaviour::Fire;
    const int last_state = std::max(*particle.start_state, *particle.end_state - (rests ? 0 : 1));
    // The default target, along X, is in the last facing bank.
    const ArtFrame frame =
        Particle{.type = type.id.index, .state = last_state, .bank = is_fire ? 3 : 0}.shape(silently, type.mod);
    if (*particle.start_state < 0) {
        type.report("particle-art-too-short", particle.start_state,
                    "{} asks for frames below 0, so it is invisible until it reaches state 0.",
                    said(particle.start_state));
    } else if (is_found(file) && frame >= file.frames) {
        type.report("particle-art-too-short", particle.end_state,
                    "{} needs {} frames{}, and {} has {}, so it is invisible in the rest.", said(particle.end_state),
                    frame + 1, is_fire ? " for its four directions" : "", file.name, file.frames);
    }
}

}  // namespace

void check_particle_states(const Inspected& type, const ParticleType& particle) {
    if (!particle.is_stepped()) return;
    check_state_advance(type, particle);
    const bool stops_at_end = *particle.behaviour == Behaviour::Fire || *particle.behaviour == Behaviour::Smoke;
    check_states_fit(type, particle, stops_at_end && !*particle.delete_on_state_limit);
    if (*particle.start_state < *particle.end_state) return;
    type.report(stops_at_end ? "states-never-advance" : "states-overshoot",
                written_or(particle.end_state, particle.start_state), "{} is not above {}, so {}.",
                said(particle.end_state), said(particle.start_state),
                stops_at_end ? "it never animates, and DeleteOnStateLimit never fires"
                             : "it can overshoot the end and run through up to 256 states, most with no picture");
}

}  // namespace tickscope
