#include "sim/playback.h"

namespace tickscope {
namespace {

constexpr std::size_t most_checkpoints = 1024;
constexpr std::size_t most_objects_in_checkpoints = 200000;

}  // namespace

Playback::Playback(Simulation simulation)
    : simulation_(std::move(simulation)), world_(simulation_.start()), checkpoints_{world_} {}

const World& Playback::checkpoint_before(Tick frame) const {
    return *std::prev(std::ranges::upper_bound(checkpoints_, frame, {}, &World::frame));
}

void Playback::seek(Tick frame) {
    frame = std::clamp<Tick>(frame, 0, most_game_frames);
    const World& checkpoint = checkpoint_before(frame);
    if (frame < world_.frame || checkpoint.frame > world_.frame) world_ = checkpoint;
    while (world_.frame < frame && !world_.is_over()) {
        simulation_.step(world_);
        if (world_.frame >= checkpoints_.back().frame + spacing_) keep_checkpoint();
    }
}

// When they take too much room, every second checkpoint goes.
void Playback::keep_checkpoint() {
    checkpoints_.push_back(world_);
    objects_kept_ += world_.live_objects();
    if (checkpoints_.size() <= most_checkpoints && objects_kept_ <= most_objects_in_checkpoints) return;
    spacing_ *= 2;
    objects_kept_ = 0;
    const std::size_t kept = (checkpoints_.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; ++i) {
        checkpoints_[i] = std::move(checkpoints_[2 * i]);
        objects_kept_ += checkpoints_[i].live_objects();
    }
    checkpoints_.resize(kept);
}

std::vector<Step> Playback::steps_of(Tick frame) const {
    std::vector<Step> steps;
    if (frame <= 0) {
        simulation_.start(Calc(steps));
        return steps;
    }
    World world = checkpoint_before(frame - 1);
    while (world.frame < frame - 1 && !world.is_over()) simulation_.step(world);
    simulation_.step(world, Calc(steps));
    return steps;
}

}  // namespace tickscope
