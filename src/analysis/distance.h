// "Where does my flame stop hurting?": a particle over a range of distances to its target.
// The target lies level along the map's X axis, as with --distance. Other headings can round differently.
#pragma once

#include "kinds/particle/flame_reach.h"

namespace tickscope {

inline constexpr Leptons farthest_plotted = 512 * leptons_per_cell;

// One tread of the staircase: all that is here holds for every distance from `from` to `to`, both included.
struct DistanceStep {
    // Empty if the game stops, or if the particle is not a flame. The flight follows the script's seed and pins.
    struct Reaches {
        std::optional<FlameReach> even, odd;
    };

    Leptons from = 0, to = 0;
    int whole = 0;                               // The interval before it wraps.
    int stored = 0;                              // In a signed byte.
    bool stops_even = false, stops_odd = false;  // Whether a particle with such an id stops the game.
    Reaches reach, reach_without_deacc;
};

struct StoppingBand {
    Leptons from = 0, to = 0;  // Both included.
    bool even = false, odd = false;
};

struct DistancePlot {
    TypeId particle;
    bool depends_on_distance = false;      // Only a Normalized flame does.
    bool has_approximate_reaches = false;  // The intervals are exact under every engine.
    Leptons farthest = 0;
    std::vector<DistanceStep> steps;  // They cover 1 to `farthest` exactly.
    std::vector<StoppingBand> stopping_bands;
    std::vector<WeaponRange> weapons;

    // The sample at any distance; the nearest one outside the plot.
    const DistanceStep& at(Leptons distance) const;
};

// Empty unless the subject is or holds a particle. Without `farthest`, the plot takes in the weapons' ranges, the
// script's target, and the first distances that stop the game if they are not far beyond.
std::optional<DistancePlot> distance_plot(const Simulation& simulation, std::optional<Leptons> farthest = std::nullopt);

// For the script's own target, which the plot may not cover: it can be at distance 0, or on another heading.
DistanceStep step_at_target(const Simulation& simulation, TypeId particle);

}  // namespace tickscope
