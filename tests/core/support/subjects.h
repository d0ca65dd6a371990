// One type at a time, written as the engine pages write it: "Start=2 End=4" stands for two lines.
#pragma once

#include <doctest/doctest.h>

#include "support/mods.h"

namespace tickscope::testing {
inline namespace subjects {

// "[A] B=1 C=2" as three lines.
std::string lines_of(std::string words);
// The inside of a scenario's braces, such as R"("speed":1,"setup":{"start":"built"})".
Script script_of(const std::string& fields);

// SILO has Strength=100 and 40 frames. `art` may go on to define the animations A to F, which have 8 frames each.
Simulation a_building(const std::string& rules, const std::string& art, const std::string& script = "",
                      FrameCounts shapes = {});
// PUFF. `art` may go on to define the animations A to F.
Simulation an_anim(const std::string& art, int frames, const std::string& script = "");
// BIT.
Simulation a_particle(const std::string& rules, const std::string& script = "");
// SYS, which holds BIT.
Simulation a_system(const std::string& rules, const std::string& particle, const std::string& script = "");
// ROCK. `art` may define the animations A to F.
Simulation a_voxel(const std::string& rules, const std::string& script = "", const std::string& art = "");

// "divide-by-zero in 1", or "none".
std::string fault_of(const Simulation& simulation, Tick frames);

// Converts to whether the text holds the part, and prints both when a check fails.
struct Mention {
    std::string text, part;
    explicit operator bool() const { return text.contains(part); }
};
doctest::String toString(const Mention& mention);

Mention says(const std::string& text, const std::string& part);
Mention says(const Calculation& calculation, const std::string& part);
Calculations moment_at(const Simulation& simulation, Tick frame);
std::string why_at(const Simulation& simulation, Tick frame);
// The Manual step whose title holds `part`.
Step manual_step(const Calculation& calculation, std::string_view part = "");

}  // namespace subjects
}  // namespace tickscope::testing
