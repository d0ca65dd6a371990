// One soldier, played on the spot (docs/engine/units.md, sections 2 to 4). His target is always in range.
// The exact game frames in which a real one starts and stops moving are UNCONFIRMED.
#pragma once

#include "kinds/infantry/infantry_type.h"
#include "kinds/weapon/firer.h"
#include "timing/stepper.h"

namespace tickscope {

struct Soldier {
    int type = 0;
    Firer firer;
    int direction = 0;
    bool airborne = false;

    Doing doing = Doing::None;
    Tick began_in = 0;
    Stepper stepper;
    int fear = 0;
    std::optional<int> target;  // Its direction.
    bool prone = false, moving = false, slow = false, aiming = false;
    bool gone = false;  // Killed outright, so that this game frame removes him.
    Tick web_ends_in = 0;

    OrHalt<void> apply(const Calc& calc, const Turn& turn, const Event& event);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    int direction_drawn() const { return airborne && target ? *target : direction; }
    // It may be outside the file.
    std::int64_t frame(const Calc& calc, const InfantryType& keys, int turned_by = 0) const;
    const ShapeFile& file(const Mod& mod) const;
    bool may_idle() const { return (doing == Doing::Ready || doing == Doing::Guard) && !moving && !prone && !aiming; }

    bool operator==(const Soldier&) const = default;
};

OrHalt<Ticks> action_delay(const Calc& calc, Doing doing, GameSpeed speed);

}  // namespace tickscope
