#include "play/wall_clock.h"

namespace tickscope {

WallClock::WallClock(const Simulation& simulation, const Mode& mode) {
    stretches_.push_back({0, 0, frame_rate(simulation.mod().engine, simulation.script().speed, mode).per_second});
    for (const Event& event : simulation.script().events) {
        if (!event.is(speed_action) || event.frame < 1) continue;
        const auto frame = static_cast<double>(event.frame - 1);
        stretches_.push_back({frame, seconds_at(frame),
                              frame_rate(simulation.mod().engine, *event.fields[speed_field], mode).per_second});
    }
}

const WallClock::Stretch& WallClock::stretch_at(double Stretch::* measure, double value) const {
    return *std::prev(std::ranges::upper_bound(stretches_.begin() + 1, stretches_.end(), value, {}, measure));
}

double WallClock::seconds_at(double frame) const {
    const Stretch& stretch = stretch_at(&Stretch::frame, frame);
    return stretch.seconds + (frame - stretch.frame) / stretch.frames_per_second;
}

double WallClock::frame_at(double seconds) const {
    const Stretch& stretch = stretch_at(&Stretch::seconds, seconds);
    return stretch.frame + (seconds - stretch.seconds) * stretch.frames_per_second;
}

}  // namespace tickscope
