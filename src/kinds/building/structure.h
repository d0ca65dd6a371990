// One structure: its sequence, and the job that drives it (docs/engine/structures.md, sections 3 to 6).
// It belongs to a human player and has no move destination.
#pragma once

#include "kinds/building/attachments.h"
#include "kinds/building/door.h"
#include "kinds/building/sequence_delay.h"
#include "kinds/building/structure_frame.h"

namespace tickscope {

enum class Job { None, Guard, Build, Sell, Launch };

struct Structure {
    int type = 0;
    int hit_points = 0;
    Sequence sequence = Sequence::Idle;
    SequenceTiming timing;
    Stepper stepper;
    std::optional<Sequence> requested;
    Job job = Job::None;
    Job waiting_job = Job::None;
    int phase = 1;
    Tick wakes_in = 0;
    bool ready = false;  // "A good moment to move on."
    int loops = 0;
    Tick delay_chosen_in = 0;  // The game frame that explains its delay.
    Tick stopped_by_charge_in = -1;
    Door door;
    bool through_roof = false;  // The door last opened for a jumpjet.
    Attachments attachments;

    static OrHalt<Structure> create(const Calc& calc, const Turn& turn, int type, Random random);
    OrHalt<void> apply(const Calc& calc, const Turn& turn, const Event& event);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    Job acting_job() const { return job == Job::None ? waiting_job : job; }
    // Why a sale or a launch would be ignored now; empty if it would not.
    std::string_view why_not_sell(const BuildingType& keys) const;
    std::string_view why_not_launch(const BuildingType& keys) const;
    StructurePose pose(const Calc& calc, const Mod& mod) const;

    bool operator==(const Structure&) const = default;

private:
    Host host(const Calc& calc, const Turn& turn) const;
    OrHalt<void> enter(const Calc& calc, const Turn& turn, Sequence next, Route route, std::string_view why);
    OrHalt<void> poll(const Calc& calc, const Turn& turn);
    void take_up(Job next);
    void take_up_waiting_job_if_ready();
    void order(const Calc& calc, Job next, std::string_view why_not);
    OrHalt<void> set_hit_points(const Calc& calc, const Turn& turn, int points);
    OrHalt<void> install_upgrade(const Calc& calc, const Turn& turn, std::string_view id);
    void move_door(const Calc& calc, const Turn& turn, const Event& event);
    OrHalt<void> finish_frame(const Host& now);

    // In structure_jobs.cpp.
    OrHalt<Fate> run_job(const Calc& calc, const Turn& turn);
    OrHalt<Fate> build(const Calc& calc, const Turn& turn);
    OrHalt<Fate> sell(const Calc& calc, const Turn& turn);
    void launch(const Calc& calc, const Turn& turn);
    OrHalt<void> launch_with_special_animations(const Host& now);
};

}  // namespace tickscope
