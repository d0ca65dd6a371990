// The check of an option that names a game frame, or a number of them.
#pragma once

#include <CLI/CLI.hpp>

#include "sim/playback.h"

namespace tickscope {

inline CLI::Validator game_frames_from(Tick least) {
    const auto check = [least](std::string& text) -> std::string {
        if (CLI::Range(least, most_game_frames)(text).empty()) return "";
        return text_of("it takes a whole number from {} up to the limit of 1,000,000 game frames, not \"{}\"", least,
                       excerpt(text));
    };
    return {check, ""};
}

}  // namespace tickscope
