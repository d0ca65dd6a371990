// One running animation (docs/engine/animations.md, sections 2 to 5, and 8 for bouncers).
#pragma once

#include "kinds/anim/anim_counts.h"
#include "kinds/anim/flight.h"
#include "sim/turn.h"
#include "timing/stepper.h"

namespace tickscope {

struct AnimStart {
    int type = 0;
    Coord position;
    int start_delay = 0;
    int loop_multiplier = 1;
    bool is_subject = false;  // The scenario's setup applies to it.
};

struct Anim {
    int type = 0;
    AnimCounts counts;
    Stepper stepper;
    int direction = 1;
    int loops_left = 1;
    int pause = 0;
    bool is_new = true;
    bool frozen = false;
    bool is_subject = false;
    bool on_terrain = false;
    double damage_balance = 1;
    std::int64_t damage_dealt = 0;
    int trailers = 0;
    int passes_done = 0;
    Tick delay_chosen_in = 0;  // The game frame that explains its delay.
    Coord origin;
    std::optional<Flight> flight;
    Random random;

    static OrHalt<Anim> create(const Calc& calc, const Turn& turn, const AnimStart& start, Random random);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    Coord position() const { return flight ? origin + flight->offset() : origin; }

    // -1 when nothing is drawn.
    ArtFrame shape(const Calc& calc, const Mod& mod, int detail) const;
    int translucency(const Mod& mod, int detail) const;

    bool operator==(const Anim&) const = default;

private:
    OrHalt<void> take_type(const Calc& calc, const Turn& turn, int new_type);
    Fate fly(const Calc& calc, const Turn& turn);
    OrHalt<void> drop_trailer(const Calc& calc, const Turn& turn);
    bool advance(const Calc& calc, const Turn& turn);
    void deal_damage(const Calc& calc, const AnimType& keys);
    bool pass_is_over(const Calc& calc, const AnimType& keys);
    OrHalt<Fate> end_pass(const Calc& calc, const Turn& turn);
};

}  // namespace tickscope
