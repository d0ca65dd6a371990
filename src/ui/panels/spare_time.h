// Work on the whole mod is done a little in each redraw, so that the page goes on answering.
#pragma once

#include <chrono>

namespace tickscope {

class SpareTime {
public:
    explicit SpareTime(int milliseconds) : end_(Clock::now() + std::chrono::milliseconds(milliseconds)) {}

    bool is_left() const { return Clock::now() < end_; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point end_;
};

}  // namespace tickscope
