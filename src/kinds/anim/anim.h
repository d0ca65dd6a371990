// One running animation (docs/engine/animations.md, sections 2 to 5, 7 and 8; other-engines.md, section 2).
#pragma once

#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_events.h"
#include "kinds/anim/anim_layer.h"
#include "kinds/anim/burning_run.h"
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
    BurningRun run;
    Stepper damage_timer;         // If its type has one.
    std::array<int, 3> events{};  // How many of each AnimEvent it has had.
    bool lacks_tiberium = false;  // So it is hidden for good.

    static OrHalt<Anim> create(const Calc& calc, const Turn& turn, const AnimStart& start, Random random);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    Coord position() const { return flight ? origin + flight->offset() : origin; }

    AnimLayer layer(const Mod& mod) const {
        return on_terrain ? AnimLayer::Ground : layer_of(mod.type<AnimType>(type));
    }

    // -1 when nothing is drawn.
    ArtFrame shape(const Calc& calc, const Mod& mod, int detail) const;
    // The shape that is drawn darkened with `drawn`, or -1. A bouncer's own shadow is not one of these.
    ArtFrame shadow(const Calc& calc, const Mod& mod, ArtFrame drawn) const;
    int translucency(const Mod& mod, int detail) const;

    bool operator==(const Anim&) const = default;

private:
    OrHalt<void> take_type(const Calc& calc, const Turn& turn, int new_type);
    OrHalt<Fate> fly(const Calc& calc, const Turn& turn);
    OrHalt<void> drop_trailer(const Calc& calc, const Turn& turn);
    OrHalt<bool> has_turn(const Calc& calc, const Turn& turn);
    bool advance(const Calc& calc, const Turn& turn);
    void deal_damage(const Calc& calc, const Turn& turn);
    void explain_drawing(const Calc& calc, const Mod& mod, ArtFrame drawn) const;
    bool pass_is_over(const Calc& calc, const AnimType& keys);
    OrHalt<Fate> end_pass(const Calc& calc, const Turn& turn);

    // In anim_effects.cpp. Under an engine that has no events, the first three do nothing.
    OrHalt<void> start_event(const Calc& calc, const Turn& turn, std::string_view why);
    OrHalt<void> middle_event_if_due(const Calc& calc, const Turn& turn);
    OrHalt<void> end_event(const Calc& calc, const Turn& turn);
    OrHalt<void> middle_event(const Calc& calc, const Turn& turn, ArtFrame reached);
    OrHalt<void> spawn_anims(const Calc& calc, const Turn& turn, AnimEvent event);
};

}  // namespace tickscope
