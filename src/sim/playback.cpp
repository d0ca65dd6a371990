#include "sim/playback.h"

namespace tickscope {
namespace {

constexpr std::size_t most_checkpoints = 1024;
constexpr std::size_t most_objects_in_checkpoints = 200000;
constexpr std::size_t largest_uncrowded = 32;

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
        const bool records = world_.frame + 1 == frame && world_.live_objects() > largest_uncrowded;
        if (records) {
            recorded_frame_ = frame;
            recorded_.clear();
        }
        simulation_.step(world_, records ? Calc(recorded_) : silently);
        if (world_.frame >= checkpoints_.back().frame + spacing_) keep_checkpoint(world_);
    }
}

bool Playback::look_ahead(Tick frame, std::size_t turns) {
    World world = checkpoints_.back();
    for (std::size_t taken = 0; taken < turns;) {
        const Tick next = checkpoints_.back().frame + spacing_;
        if (next > std::min(frame, most_game_frames)) return false;
        while (world.frame < next) {
            if (world.is_over() || world.live_objects() > largest_uncrowded) return false;
            taken += world.live_objects();
            simulation_.step(world);
        }
        keep_checkpoint(world);
    }
    return true;
}

World Playback::world_at(Tick frame) const {
    World world = checkpoint_before(std::max<Tick>(frame, 0));
    while (world.frame < frame && !world.is_over()) simulation_.step(world);
    return world;
}

// When they take too much room, every second checkpoint goes.
void Playback::keep_checkpoint(const World& world) {
    checkpoints_.push_back(world);
    objects_kept_ += world.live_objects();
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
    if (frame > 0 && frame == recorded_frame_) return recorded_;
    std::vector<Step> steps;
    if (frame <= 0) {
        simulation_.start(Calc(steps));
        return steps;
    }
    World world = world_at(frame - 1);
    simulation_.step(world, Calc(steps));
    return steps;
}

}  // namespace tickscope
