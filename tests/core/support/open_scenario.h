// An open scenario that tests can edit and play again.
#pragma once

#include "page_state/commands.h"
#include "project/key_edits.h"
#include "support/mods.h"

namespace tickscope::testing {

struct OpenScenario {
    OpenScenario(const Texts& files, std::string_view id, const FrameCounts& shapes = {});

    ModPointer mod() const;
    Simulation simulation() const;
    const Key& key(std::string_view name) const;
    std::string saved(std::string_view file) const;

    void apply(const Edits& edits);
    void set(std::string_view name, std::string value, std::optional<SequencePart> part = std::nullopt);
    // The subject's value for a key, as the game reads it.
    std::string value(std::string_view name) const;

    Scenario scenario;
};

// Each has the subject A.
OpenScenario open_anim(const std::string& keys, int frames = 20);
OpenScenario open_building(const std::string& art, const std::string& rules = "",
                           const FrameCounts& shapes = {{"A", 40}});
// The manual's flame: Velocity=28 and FinalDamageState=14, unless `keys` says otherwise.
OpenScenario open_flame(const std::string& keys = "");

}  // namespace tickscope::testing
