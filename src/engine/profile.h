// An engine, as a table of the ways in which engines differ. Code asks for a quirk, and never for an engine by name.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace tickscope {

// Game frames a second at GameSpeed 0 to 6 (docs/engine/game-speed.md, section 1).
using FrameRates = std::array<double, 7>;
inline constexpr double uncapped = 0;

struct Profile {
    std::string_view name;  // Public: the value of `engine` in a scenario, and of --engine.

    // An animation's counts (docs/engine/animations.md, sections 1 and 9).
    // An omitted End is the length of the file that was found as the art was read, which need not be the one drawn.
    bool measures_while_reading = false;
    // An omitted LoopEnd is that length too, where it would otherwise be the number of stages.
    bool loop_end_ignores_end = false;
    // End=0 and LoopEnd=0 always mean the whole file.
    bool replaces_zero_counts = false;
    // End=-1 without an SHP stops the game.
    bool crashes_measuring_missing_file = false;

    FrameRates campaign_rates, multiplayer_rates;
    // Where loose files are sought after the game's own folder, in order and in upper case.
    std::span<const std::string_view> search_folders;
};

std::span<const Profile> all_profiles();
const Profile& default_profile();

// In any case. Null for an unknown name.
const Profile* profile_called(std::string_view name);
std::vector<std::string_view> profile_names();

// What "the other engine" means: the default one, or for that the next in the table.
const Profile& other_profile(const Profile& profile);

}  // namespace tickscope
