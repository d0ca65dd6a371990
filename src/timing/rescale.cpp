#include "timing/rescale.h"

#include "base/narrow.h"

namespace tickscope {
namespace {

constexpr Ticks short_delays[4][8]{
    {2, 2, 1, 1, 1, 1, 1, 1},
    {3, 3, 3, 2, 2, 2, 1, 1},
    {5, 4, 4, 3, 3, 2, 2, 1},
    {7, 6, 5, 4, 4, 4, 3, 2},
};

}  // namespace

OrHalt<Ticks> rescale(const Calc& calc, Ticks delay, GameSpeed speed) {
    if (delay == 0) {
        return calc.step("Rescale for GameSpeed {}", speed).because("A delay of 0 stays 0.").gives(0, Unit::GameFrames);
    }
    if (delay >= first_formula_delay) {
        if (speed == -1) return stop(calc, HaltKind::DivideByZero, "The rescale divides by GameSpeed + 1, which is 0.");
        return calc.step("Rescale for GameSpeed {}", speed)
            .formula("8 × delay / (GameSpeed + 1), fraction dropped")
            .numbers("8 × {} / ({} + 1)", delay, speed)
            .gives(s32(mul32(8, delay) / (std::int64_t{speed} + 1)), Unit::GameFrames);
    }
    if (delay < 0 || speed < 0 || speed > 7) {
        return stop(calc, HaltKind::Unpredictable,
                    text_of("Rescaling a delay of {} at GameSpeed {} reads outside the game's table.", delay, speed));
    }
    return calc.step("Rescale for GameSpeed {}", speed)
        .formula("delays 1 to 4 are looked up in a table")
        .numbers("table[delay {}, GameSpeed {}]", delay, speed)
        .gives(short_delays[delay - 1][speed], Unit::GameFrames);
}

}  // namespace tickscope
