// An animation under a chosen engine, written as section 7 of docs/engine/other-engines.md writes it.
#pragma once

#include "support/subjects.h"

namespace tickscope::testing {

// A, with `frames` shapes or no file. `art` may go on to define B, C and D, which have 4 each. GAS is a particle.
inline Simulation anim_in(std::string_view engine, const std::string& art, int frames = 4,
                          const std::string& script = "") {
    FrameCounts shapes{{"B", 4}, {"C", 4}, {"D", 4}, {"GAS", 4}, {"WISP", 4}};
    if (frames > 0) shapes.emplace("A", frames);
    const std::string rules =
        "[Animations] 0=A 1=B 2=C 3=D [Particles] 0=GAS [GAS] BehavesLike=Gas MaxEC=1 NextParticle=WISP "
        "NextParticleOffset=0,0,50 [WISP] BehavesLike=Gas MaxEC=1 ";
    const Texts files{{"rules.ini", lines_of(rules)}, {"art.ini", lines_of("[A] " + art + " ")}};
    return simulation_of(mod_of(files, shapes, *profile_called(engine)), "A", script_of(script));
}

// The IDs of what runs beside the subject, in order of arrival.
inline std::string offspring_ids(const Simulation& simulation, Tick frame) {
    std::vector<std::string> ids;
    for (const Offspring& each : world_at(simulation, frame).offspring)
        ids.push_back(simulation.mod().registry[each.actor->type()].id);
    return joined(ids, " ");
}

}  // namespace tickscope::testing
