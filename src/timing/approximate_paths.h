// The original game takes roots and angles from tables, which Tickscope lacks, so particles and debris keep the paths
// that they have in OpenTS (docs/engine/other-engines.md, section 1). Whatever shows such a path says so with these.
#pragma once

#include "engine/profile.h"
#include "timing/calc.h"

namespace tickscope {

// For Calculation::caveat. Empty where paths are exact.
inline std::string_view path_caveat(const Profile& engine) {
    return engine.has_approximate_paths ? "the path is approximate" : "";
}

inline void note_approximate_path(const Calc& calc, const Profile& engine) {
    if (!engine.has_approximate_paths) return;
    calc.decide("The path is approximate")
        .because("It is the one that OpenTS gives. {} uses rougher arithmetic, and differs slightly.", engine.title);
}

}  // namespace tickscope
