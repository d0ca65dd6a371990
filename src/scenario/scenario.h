// One document that says what to play: the input of `trace`, the body of a link, an example (docs/scenarios.md).
#pragma once

#include "scenario/file_roles.h"
#include "sim/simulation.h"

namespace tickscope {

inline constexpr int scenario_version = 1;
inline constexpr Tick default_trace_frames = 300;

struct Subject {
    TypeKind kind = TypeKind::Building;
    std::string id;
    bool operator==(const Subject&) const = default;
};

struct Scenario {
    const Profile* engine = &default_profile();
    std::vector<IniLayer> files;        // In load order.
    std::optional<FrameCounts> shapes;  // When present, these are all the SHP files there are.
    FrameCounts stand_ins;
    Subject subject;
    Mode mode = RateTable::Campaign;
    std::string theater = "TEMPERATE";
    Script script;
    std::optional<Tick> frames;

    // What the page shows of it. Empty means the page's own choice.
    std::string view;
    Tick frame = 0;
    std::string house_colour;  // A name in [Colors].
};

// As in the vectors, a traced animation's trailers are counted and not run, and a lone particle is not drawn, unless
// the scenario asks.
Script script_for_trace(const Scenario& scenario);

}  // namespace tickscope
