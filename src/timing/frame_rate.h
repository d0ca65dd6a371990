// Game frames per real second (docs/engine/game-speed.md, section 1). No simulation depends on this.
#pragma once

#include <variant>

#include "base/names.h"
#include "base/units.h"
#include "engine/profile.h"

namespace tickscope {

inline constexpr GameSpeed default_speed = 3;
inline constexpr GameSpeed slowest_speed = 6;

// Keys written in minutes convert at this rate, whatever the real one is.
inline constexpr int frames_per_game_minute = 900;

// An uncapped game runs as fast as the computer can, so a preview has to pick a figure.
inline constexpr double assumed_uncapped_rate = 120;

// The first two are the engine's own.
enum class RateTable { Campaign, Multiplayer, Original };
inline constexpr Names<RateTable, 3> rate_table_names{"campaign", "multiplayer", "original"};

inline constexpr double least_custom_rate = 0.01;
inline constexpr double most_custom_rate = 10000;

// A table, or a custom number of frames a second.
using Mode = std::variant<RateTable, double>;

struct FrameRate {
    double per_second;
    bool assumed = false;
};

// "30", or "20.83".
std::string rate_text(double per_second);

FrameRate frame_rate(const Profile& engine, GameSpeed speed, const Mode& mode);
std::string_view speed_name(GameSpeed speed);

// "3 Medium, 30 frames/s", with any assumption spelled out.
std::string describe_speed(const Profile& engine, GameSpeed speed, const Mode& mode);

}  // namespace tickscope
