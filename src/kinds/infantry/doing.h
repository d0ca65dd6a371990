// What a soldier can be doing, and what the game fixes about each (docs/engine/units.md, section 2).
#pragma once

#include "base/names.h"
#include "base/units.h"

namespace tickscope {

enum class Doing {
    None,
    Ready,
    Guard,
    Prone,
    Walk,
    Crawl,
    FireUp,
    FireProne,
    FireFly,
    Down,
    Up,
    Idle1,
    Idle2,
    Die1,
    Die2,
    Die3,
    Die4,
    Die5,
    Fly,
    Hover,
    Tumble,
    Struggle
};

inline constexpr Names<Doing, 22> doing_names{
    "none",  "Ready", "Guard", "Prone", "Walk", "Crawl", "FireUp", "FireProne", "FireFly", "Down",   "Up",
    "Idle1", "Idle2", "Die1",  "Die2",  "Die3", "Die4",  "Die5",   "Fly",       "Hover",   "Tumble", "Struggle"};

inline std::span<const Doing> every_action() {
    static constexpr auto all = doing_names.values();
    return std::span(all).subspan(1);
}

constexpr bool is_dying(Doing doing) { return doing >= Doing::Die1 && doing <= Doing::Die5; }
constexpr bool is_idling(Doing doing) { return doing == Doing::Idle1 || doing == Doing::Idle2; }
constexpr bool is_never_played(Doing doing) {
    return doing == Doing::Guard || doing == Doing::Tumble || doing == Doing::Die3 || doing == Doing::Die4;
}

// Only a forced action can cut into it.
constexpr bool is_locked(Doing doing) {
    return doing == Doing::Down || doing == Doing::Up || doing == Doing::Struggle || is_dying(doing);
}

// No key changes it. An idle's is then rescaled.
constexpr Ticks fixed_delay(Doing doing) {
    if (doing == Doing::None || doing == Doing::Ready || doing == Doing::Guard) return 0;
    if (doing == Doing::Walk || doing == Doing::Struggle) return 3;
    return doing == Doing::Prone ? 6 : 1;
}

}  // namespace tickscope
