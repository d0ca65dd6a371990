// One piece of voxel debris (docs/engine/animations.md, section 8). Its spin is checked for crashes and not shown.
#pragma once

#include "kinds/anim/flight.h"
#include "sim/turn.h"

namespace tickscope {

struct Voxel {
    int type = 0;
    Coord origin;
    Flight flight;
    int life = 0;
    int impacts = 0;
    Random random;

    static OrHalt<Voxel> create(const Calc& calc, const Turn& turn, const Birth& birth, Random random);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    Coord position() const { return origin + flight.offset(); }
    bool operator==(const Voxel&) const = default;
};

}  // namespace tickscope
