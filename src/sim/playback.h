// Seeks within a simulation by checkpoint and replay, so that seeking equals playing.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

inline constexpr Tick most_game_frames = 1000000;

class Playback {
public:
    explicit Playback(Simulation simulation);

    const Simulation& simulation() const { return simulation_; }
    const World& world() const { return world_; }

    // Stops early at the frame in which the simulation is over.
    void seek(Tick frame);

    // Replays one game frame with recording on. Frame 0 is the creation.
    std::vector<Step> steps_of(Tick frame) const;

private:
    const World& checkpoint_before(Tick frame) const;
    void keep_checkpoint();

    Simulation simulation_;
    World world_;
    std::vector<World> checkpoints_;
    Tick spacing_ = 64;
    std::size_t objects_kept_ = 0;
};

}  // namespace tickscope
