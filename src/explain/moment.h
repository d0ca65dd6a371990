// "Why this picture, on this frame?" Replays the current game frame, and those that set what is running in it.
#pragma once

#include <map>

#include "explain/calculation.h"
#include "sim/playback.h"

namespace tickscope {

class Moment {
public:
    Moment(const Playback& playback, const Mode& mode, std::optional<int> asked_slot = std::nullopt);

    const Simulation& simulation;
    const std::optional<int> slot;  // One of the subject's slots that is asked about.

    // Any about the slot, the game frame's own calculation, and then those that the subject adds.
    Calculations explain();

    // For Actor::describe.
    Tick frame() const { return playback_.world().frame; }
    const std::vector<Step>& steps_of(Tick frame);
    void add(Calculation calculation) { calculations_.push_back(std::move(calculation)); }
    void lead_with(Calculation calculation) { leading_.push_back(std::move(calculation)); }
    void add_running_delay(Tick chosen_in, Ticks delay);
    // Without its steps.
    Calculation running_delay(Tick chosen_in, Ticks delay) const;

private:
    std::string describe_subject(const Calc& calc);

    const Playback& playback_;
    FrameRate rate_;
    Calculations leading_, calculations_;
    std::map<Tick, std::vector<Step>> replays_;
};

// "Frame 3 of SILO.SHP".
std::string picture_text(const ShapeFile& file, ArtFrame frame);

}  // namespace tickscope
