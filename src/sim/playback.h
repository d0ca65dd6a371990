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

    // Plays on beyond the last checkpoint, out of sight, for about `turns` turns of objects, so that a later seek as
    // far as `frame` is short. False once there is no more to do. A crowd is not followed: its checkpoints are large.
    bool look_ahead(Tick frame, std::size_t turns);

    // The world at any frame, without moving playback there.
    World world_at(Tick frame) const;

    // Replays one game frame with recording on. Frame 0 is the creation.
    std::vector<Step> steps_of(Tick frame) const;

private:
    const World& checkpoint_before(Tick frame) const;
    void keep_checkpoint(const World& world);

    Simulation simulation_;
    World world_;
    std::vector<World> checkpoints_;
    // A crowd is slow to replay, so the frame at which a seek ends is recorded as it is played.
    Tick recorded_frame_ = -1;
    std::vector<Step> recorded_;
    Tick spacing_ = 64;
    std::size_t objects_kept_ = 0;
};

}  // namespace tickscope
