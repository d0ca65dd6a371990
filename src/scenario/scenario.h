// One document that says what to play: the input of `trace`, the body of a link, an example (docs/scenarios.md).
#pragma once

#include <set>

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

// What the Solve view is asked. Both amounts are kept, so that choosing another motion loses neither.
struct SolveQuestion {
    std::string motion, id;  // Motion::name, and the ID of its type. If no motion has both, the first is meant.
    double seconds = 2;
    double leptons = 1280;
    bool operator==(const SolveQuestion&) const = default;
};

inline constexpr double least_solve_amount = 0.001;
inline constexpr double most_solve_amount = 100000;

struct Scenario;

struct OtherEngine {
    const Profile* engine = nullptr;  // Null for other_profile().
};
// Side A of the Compare view. Of a pinned scenario only the mod and the subject count: both sides play one script.
using ComparedWith = std::variant<std::monostate, OtherEngine, std::shared_ptr<const Scenario>>;

struct Scenario {
    const Profile* engine = &default_profile();
    // If not, the engine follows the evidence in the files that are added.
    bool engine_is_chosen = false;
    std::string engine_evidence;   // Why the engine is taken to be this one. Empty if it is chosen, or the default.
    bool is_whole_folder = false;  // The files are all that a mod's folder has of the game's.
    std::vector<IniLayer> files;   // In load order.
    std::optional<FrameCounts> shapes;     // When present, these are all the SHP files there are.
    std::set<std::string> assumed_shapes;  // The names in `shapes` whose counts were assumed, and not read from a file.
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
    ComparedWith compared_with;
    SolveQuestion solve;

    GivenFiles files_for(const Profile& reader) const {
        GivenFiles given = layers_from(files, reader);
        given.is_whole_folder = is_whole_folder;
        return given;
    }

    // Whether a count for this base name would be an assumption, which the user may change.
    bool may_assume(std::string_view shape) const { return !shapes || assumed_shapes.contains(std::string(shape)); }
    // A count of 0 leaves the file missing.
    void assume_frames(const std::string& shape, int count);
    // Replaces art and stand-ins by the `shapes` with which these types play as they do in `mod`.
    void list_shapes_of(const Mod& mod, std::span<const TypeId> types);
};

// Needs `shapes`. The assumed ones come back as stand-ins, by the route that first made them. Without `engine`, under
// its own.
ModPointer load_with_listed_shapes(const Scenario& scenario, const Profile* engine = nullptr);

// As in the vectors, a traced animation's trailers are counted and not run, and a lone particle is not drawn, unless
// the scenario asks.
Script script_for_trace(const Scenario& scenario);

}  // namespace tickscope
