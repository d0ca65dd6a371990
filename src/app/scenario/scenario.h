// One document that says what to play: the input of `trace`, the body of a link, an example (docs/scenarios.md).
#pragma once

#include "model/layers/file_roles.h"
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
    Engine engine = Engine::OpenTs;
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

// Fails if the mod has no such type, and says what may have been meant.
Result<TypeId> find_subject(const Mod& mod, std::optional<TypeKind> kind, std::string_view id);

// The first listed building, or else the first type of any kind that can be selected.
std::optional<TypeId> first_subject(const Mod& mod);

// Only the kinds that can be selected.
std::optional<TypeKind> subject_kind_called(std::string_view name);
std::string subject_kind_choices();

}  // namespace tickscope
