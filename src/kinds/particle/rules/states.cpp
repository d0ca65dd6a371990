// How a particle steps through its states, and the frames that they need.
#include "kinds/particle/particle.h"
#include "kinds/particle/particle_interval.h"
#include "kinds/particle/rules/checks.h"

namespace tickscope {
namespace {

bool is_normalized_flame(const ParticleType& particle) {
    return *particle.behaviour == Behaviour::Fire && *particle.normalized;
}

bool stops_at_end_state(const ParticleType& particle) {
    return *particle.behaviour == Behaviour::Fire || *particle.behaviour == Behaviour::Smoke;
}

void check_state_order(const Inspected& type, const ParticleType& particle, std::string_view outcome) {
    if (!particle.is_stepped() || *particle.start_state < *particle.end_state) return;
    type.report(written_or(particle.end_state, particle.start_state), "{} is not above {}, so {}.",
                key_and_value(particle.end_state), key_and_value(particle.start_state), outcome);
}

constexpr TypeCheck<ParticleType> particle_state_table[]{
    {{"state-advance-ignored", Severity::Note, "StateAIAdvance is ignored",
      "A Normalized flame works its interval out from the flight."},
     [](const Inspected& type, const ParticleType& particle) {
         const Setting<int>& advance = particle.state_advance;
         if (!is_normalized_flame(particle) || !advance.written()) return;
         type.report(advance, "{} is ignored: a Normalized flame works its interval out from the flight.",
                     key_and_value(advance));
     }},

    {{"state-advance-zero", Severity::Error, "StateAIAdvance is 0 or -1",
      "The game divides by zero for half of all particles."},
     [](const Inspected& type, const ParticleType& particle) {
         if (!particle.is_stepped() || is_normalized_flame(particle) || !makes_step_test(particle)) return;
         const Setting<int>& advance = particle.state_advance;
         for (const int id : {first_object_id, first_object_id + 1}) {
             if (step_period(silently, *advance, id)) continue;
             type.report(advance,
                         "{}{} makes the game divide by zero for half of all particles, those with an {} object id, so "
                         "the game stops.",
                         key_and_value(advance),
                         as_written(advance) == *advance ? "" : text_of(", stored as {},", *advance),
                         id % 2 == 0 ? "even" : "odd")
                 .fix(advance, 1)
                 .with({.setup = Setup().with(object_id_field, id)});
         }
     }},

    {{"particle-art-too-short", Severity::Warning, "Particle's SHP is too short",
      "It is invisible in the pictures that the file lacks."},
     [](const Inspected& type, const ParticleType& particle) {
         if (!particle.is_stepped()) return;
         const bool rests = stops_at_end_state(particle) && !*particle.delete_on_state_limit;
         const ShapeFile& file = particle.file;
         const bool is_fire = *particle.behaviour == Behaviour::Fire;
         const int last_state = std::max(*particle.start_state, *particle.end_state - (rests ? 0 : 1));
         // The default target, along X, is in the last facing bank.
         const ArtFrame frame =
             Particle{.type = type.id.index, .state = last_state, .bank = is_fire ? 3 : 0}.shape(silently, type.mod);
         if (*particle.start_state < 0) {
             type.report(particle.start_state,
                         "{} asks for pictures below 0, so it is invisible until it reaches state 0.",
                         key_and_value(particle.start_state));
         } else if (is_found(file) && frame >= file.frames) {
             type.report(particle.end_state, "{} needs {} pictures{}, and {} has {}, so it is invisible in the rest.",
                         key_and_value(particle.end_state), frame + 1, is_fire ? " for its four directions" : "",
                         file.name, file.frames);
         }
     }},

    {{"states-never-advance", Severity::Warning, "Never animates", "A flame or puff starts at or past `EndStateAI`."},
     [](const Inspected& type, const ParticleType& particle) {
         if (stops_at_end_state(particle))
             check_state_order(type, particle, "it never animates, and DeleteOnStateLimit never fires");
     }},

    {{"states-overshoot", Severity::Warning, "Overshoots its last state",
      "Gas or web that starts at or past `EndStateAI` runs through up to 256 states."},
     [](const Inspected& type, const ParticleType& particle) {
         if (stops_at_end_state(particle)) return;
         check_state_order(type, particle,
                           "it can overshoot the end and run through up to 256 states, most with no picture");
     }},
};

}  // namespace

TypeChecks<ParticleType> particle_state_checks() { return particle_state_table; }

}  // namespace tickscope
