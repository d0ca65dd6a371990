// Collects one subject's calculations, and words each result in game frames and seconds.
#pragma once

#include <functional>

#include "explain/calculation.h"
#include "sim/simulation.h"

namespace tickscope {

class Worksheet {
public:
    Worksheet(const Simulation& subject, const Mode& mode)
        : simulation(subject), mod(subject.mod()), script(subject.script()), rate(frame_rate(script.speed, mode)) {}

    // `work` runs the formulas.
    void add_delay(std::string id, std::string title, std::string_view meaning,
                   const std::function<OrHalt<Ticks>(const Calc&)>& work);
    // An empty result means that it never ends.
    void add_duration(std::string id, std::string title,
                      const std::function<OrHalt<std::optional<Tick>>(const Calc&)>& work);
    // `work` fills in the result and summary itself.
    void add(std::string id, std::string title, const std::function<void(const Calc&, Calculation&)>& work);

    // Marks the latest calculation if its result rests on a frame count that is only assumed.
    void note_assumed(const ShapeFile& file);

    // Plays the subject until it is gone. Empty if it outlasts the look-ahead; the last step then gives how far that
    // was.
    OrHalt<std::optional<Tick>> lifetime(const Calc& calc) const;

    const Simulation& simulation;
    const Mod& mod;
    const Script& script;
    FrameRate rate;
    Calculations calculations;
};

void explain_building(Worksheet& sheet, const BuildingType& type);
void explain_anim(Worksheet& sheet, const AnimType& type);
void explain_particle(Worksheet& sheet, const ParticleType& type);
void explain_particle_system(Worksheet& sheet, const ParticleSystemType& type);

// The delay that an animation of this type would be given now, as the scenario pins it.
OrHalt<Ticks> delay_as_created(const Calc& calc, const Worksheet& sheet, const AnimType& type);

}  // namespace tickscope
