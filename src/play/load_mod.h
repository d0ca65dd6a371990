// From INI layers and a catalog of art to a mod.
#pragma once

#include "base/steps.h"
#include "model/mod.h"

namespace tickscope {

struct ModOptions {
    const Profile* engine = &default_profile();
    std::string theater = "TEMPERATE";  // One that the rules lack gives their first.
    const ShapeCatalog* shapes = nullptr;
    bool assume_missing_shapes = false;
    FrameCounts stand_ins;           // Counts to assume instead of Tickscope's own guesses.
    bool guess_other_counts = true;  // If not, a file that `stand_ins` leaves out stays missing.
};

ModPointer load_mod(const GivenFiles& files, const ModOptions& options = {});
// The same in steps, the last of which sets `loaded`.
void plan_loading(Steps& steps, GivenFiles files, ModOptions options, ModPointer& loaded);

}  // namespace tickscope
