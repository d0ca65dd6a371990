// The path of a thrown thing over flat, empty ground (docs/engine/animations.md, section 8).
#pragma once

#include "base/random.h"
#include "kinds/anim/anim_type.h"
#include "timing/course.h"
#include "timing/halt.h"

namespace tickscope {

struct Flight {
    Vector position;  // From the ground below the point of creation.
    Vector velocity;

    enum class Outcome { Flying, Impact, Settled };
    Outcome move(const ThrownType& type);

    Coord offset() const { return {truncate32(position.x), truncate32(position.y), truncate32(position.z)}; }
    bool operator==(const Flight&) const = default;
};

struct Throw {
    const ThrownType& type;
    Coord from;  // The point of creation.
    double max_z_velocity;
    int meteor_frames;  // How many moves back a meteor starts, before its random head start.
    std::optional<std::array<double, 3>> pinned_velocity;
};

struct Launch {
    Coord origin;  // What the flight is measured from.
    Flight flight;
    int meteor_frames = 0;
};

OrHalt<Launch> launch(const Calc& calc, const Throw& thrown, Random& random);

// The game's roll(w) divides by trunc(w).
bool roll_divides_by_zero(double width);

}  // namespace tickscope
