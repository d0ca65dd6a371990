// What happens to the subject: the part of a scenario that a simulation needs besides the mod.
// The fields are defined with the vectors, in docs/engine/, and in docs/scenarios.md.
#pragma once

#include <optional>
#include <vector>

#include "model/types/building_type.h"
#include "timing/anim_delay.h"
#include "timing/frame_rate.h"

namespace tickscope {

enum class Start { Placed, Built };
inline constexpr Names<Start, 2> start_names{"placed", "built"};

// The centre of cell 64,64.
inline constexpr Coord default_origin{16512, 16512, 0};
inline constexpr int first_object_id = 1000000;

// An empty pin takes its default without a seed, and is random with one.
struct Setup {
    Start start = Start::Placed;
    std::optional<int> strength;
    Sequence sequence = Sequence::Idle;

    std::optional<Pick> rate_pick, pause_pick;
    int start_delay = 0;
    int loop_multiplier = 1;
    int clock = 0;
    bool created_late = false;
    bool on_terrain = false;
    int detail = 2;
    // Whether an animation's trailers and other offspring run, rather than being counted.
    std::optional<bool> offspring;
    // Whether particles are on screen, where drawing one can stop the game.
    std::optional<bool> drawn;
    // Whether something stands wherever a particle deals damage.
    bool occupied = false;

    Coord origin = default_origin;
    Coord target{1280, 0, 0};  // An offset from the origin.
    std::optional<int> object_id, lifetime_bonus;
    std::vector<int> speed_jitter;

    std::optional<std::array<double, 3>> velocity;  // Pins the launch of a voxel animation or a bouncer.

    bool operator==(const Setup&) const = default;
};

enum class Action {
    Speed,
    Sequence,
    Health,
    Sell,
    Launch,
    Freeze,
    Unfreeze,
    Power,
    PreProduction,
    Production,
    RepairStart,
    RepairStop,
    Storage,
    Facing,
    Charge,
    Discharge,
    Upgrade,
    Open,
    Close
};
inline constexpr Names<Action, 19> action_names{
    "speed",  "sequence",       "health",     "sell",         "launch",      "freeze",  "unfreeze",
    "power",  "pre-production", "production", "repair-start", "repair-stop", "storage", "facing",
    "charge", "discharge",      "upgrade",    "open",         "close"};

enum class Power { Full, Low, Off };
inline constexpr Names<Power, 3> power_names{"full", "low", "off"};

struct Event {
    Tick frame = 1;  // It is applied just before this game frame.
    Action action = Action::Speed;
    int amount = 0;  // The speed, hit points, amount stored or facing.
    Sequence sequence = Sequence::Idle;
    Power power = Power::Full;
    std::string type;  // The upgrade's ID.

    bool operator==(const Event&) const = default;
};

struct Script {
    GameSpeed speed = default_speed;
    std::optional<std::uint64_t> seed;
    Setup setup;
    std::vector<Event> events;

    Pick rate_pick() const { return setup.rate_pick.value_or(seed ? Pick::Random : Pick::Low); }
    Pick pause_pick() const { return setup.pause_pick.value_or(seed ? Pick::Random : Pick::Low); }

    bool operator==(const Script&) const = default;
};

}  // namespace tickscope
