#include "kinds/anim/burning_run.h"

#include <numbers>

#include "kinds/anim/anim_counts.h"

namespace tickscope {
namespace {

constexpr int running_speed = 18;
constexpr int cells_run = 8;
// Clockwise from the map's north.
constexpr std::array<Coord, running_directions> compass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

Coord centre_of_cell(Coord place) {
    const auto centre = [](Leptons along) { return (along & -leptons_per_cell) + leptons_per_cell / 2; };
    return {centre(place.x), centre(place.y), place.z};
}

int eighth_of(Coord offset) {
    const auto sign = [](Leptons along, Leptons across) {
        if (std::abs(along) < std::abs(across) * (std::numbers::sqrt2 - 1)) return 0;
        return along < 0 ? -1 : 1;
    };
    const Coord heading{sign(offset.x, offset.y), sign(offset.y, offset.x)};
    return static_cast<int>(std::ranges::find(compass, heading) - compass.begin());
}

}  // namespace

ArtFrame first_falling_stage(const AnimType& type) { return add32(mul32(running_directions, *type.running_frames), 1); }
ArtFrame last_falling_stage(const AnimType& type) { return half_of(type.file) - 1; }

OrHalt<Fate> BurningRun::step(const Calc& calc, const Turn& turn, const AnimType& type, Coord& place, Stepper& stepper,
                              Random& random) {
    if (dying) {
        if (stepper.stage < last_falling_stage(type)) return Fate::Lives;
        calc.decide("It is removed")
            .because("His fall ends at picture {}, the last before the shadows.", last_falling_stage(type))
            .from(type.burning_soldier);
        return Fate::Gone;
    }
    const int pictures = *type.running_frames;
    if (pictures == 0) {
        return stop(calc, HaltKind::DivideByZero,
                    text_of("{} is a burning soldier, and the game divides by RunningFrames, which is 0.", type.id),
                    type.burning_soldier, type.running_frames);
    }
    const double length = std::sqrt(stretch.x * stretch.x + stretch.y * stretch.y);
    if (cells_picked == 0) {
        pick_cell(calc, place, random);
    } else if (const double left = length - running_speed * ++moves; left > 0) {
        place = goal - Coord{truncate32(stretch.x * left / length), truncate32(stretch.y * left / length), 0};
    } else {
        place = goal;
        if (cells_picked == cells_run) return fall(calc, turn, type, stepper);
        pick_cell(calc, place, random);
    }
    const int direction = eighth_of(stretch);
    stepper.start(0, turn.clock);
    stepper.stage = calc.step("Picture counter as he runs")
                        .formula("RunningFrames × (7 − direction) + the remainder of (clock / 3) / RunningFrames")
                        .numbers("{0} × (7 − {1}) + the remainder of ({2} / 3) / {0}", pictures, direction, turn.clock)
                        .because("The direction is in eighths, clockwise from the map's north.")
                        .from(type.burning_soldier, type.running_frames)
                        .gives(add32(mul32(pictures, 7 - direction), turn.clock / running_picture_delay % pictures));
    return Fate::Lives;
}

void BurningRun::pick_cell(const Calc& calc, Coord place, Random& random) {
    const Coord way = compass[random.between(0, running_directions - 1)];
    goal = centre_of_cell(place) + Coord{way.x * leptons_per_cell, way.y * leptons_per_cell, 0};
    stretch = goal - place;
    moves = 0;
    ++cells_picked;
    calc.decide("He picks cell {} of {}", cells_picked, cells_run)
        .because("With no water near, it is any neighbouring cell. He runs there at {} leptons a game frame.",
                 running_speed);
}

OrHalt<Fate> BurningRun::fall(const Calc& calc, const Turn& turn, const AnimType& type, Stepper& stepper) {
    if (!type.file.exists() && turn.mod.engine.crashes_burning_without_file) {
        return stop(calc, HaltKind::MissingShape,
                    text_of("The run of {} is over, so the game measures its SHP, and {} was not found.", type.id,
                            type.file.name),
                    type.burning_soldier);
    }
    if (!type.file.exists()) {
        calc.decide("It is removed").because("His run is over, and {} was not found.", type.file.name);
        return Fate::Gone;
    }
    dying = true;
    stepper.start(1, turn.clock);
    stepper.stage = calc.step("Picture counter as he falls")
                        .formula("8 × RunningFrames + 1")
                        .numbers("8 × {} + 1", *type.running_frames)
                        .because("He has reached his eighth cell. From here the delay is 1.")
                        .from(type.running_frames)
                        .gives(first_falling_stage(type));
    return Fate::Lives;
}

}  // namespace tickscope
