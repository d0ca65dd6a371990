// Collects one subject's calculations, and words each result in game frames and seconds.
#pragma once

#include <functional>
#include <set>

#include "explain/calculation.h"
#include "sim/simulation.h"

namespace tickscope {

// How long something was followed for, and whether that was to its end.
struct Lifetime {
    Tick frames = 0;
    bool ends = true;
};

class Worksheet {
public:
    Worksheet(const Simulation& subject, const Mode& rates)
        : simulation(subject),
          mod(subject.mod()),
          script(subject.script()),
          mode(rates),
          rate(frame_rate(mod.engine, script.speed, mode)) {}

    // `work` runs the formulas. What these return lasts until the next is added.
    Calculation& add_delay(std::string id, std::string title, std::string_view meaning,
                           const std::function<OrHalt<Ticks>(const Calc&)>& work);
    Calculation& add_duration(std::string id, std::string title,
                              const std::function<OrHalt<Lifetime>(const Calc&)>& work);
    // `work` fills in the result and summary itself.
    Calculation& add(std::string id, std::string title, const std::function<void(const Calc&, Calculation&)>& work);
    // For a kind that loads Normalized and never uses it.
    void add_unused_normalized(const Setting<bool>& normalized, std::string_view reason);

    // Plays the subject until it is gone, or outlasts the look-ahead.
    OrHalt<Lifetime> lifetime(const Calc& calc) const;

    const Simulation& simulation;
    const Mod& mod;
    const Script& script;
    Mode mode;
    FrameRate rate;
    Calculations calculations;
    // The types whose timing is given already, where no step cites a key that names them.
    std::set<TypeId> types_covered;
    // For explain/palettes.h.
    std::vector<Step> palette_steps;
    std::vector<std::string> palette_files;
};

// Marks the calculation if its result rests on a frame count that is only assumed.
void note_assumed(Calculation& calculation, const ShapeFile& file);

}  // namespace tickscope
