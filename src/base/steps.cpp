#include "base/steps.h"

#include <algorithm>

namespace tickscope {

void Steps::add_each(std::size_t count, const std::function<void(int)>& visit) {
    constexpr std::size_t in_one_step = 50;
    for (std::size_t first = 0; first < count; first += in_one_step) {
        add([=] {
            for (std::size_t at = first; at < std::min(first + in_one_step, count); ++at) visit(static_cast<int>(at));
        });
    }
}

void Steps::run_next() {
    const std::function<void()> step = std::move(steps_.front());
    steps_.pop_front();
    step();
}

void Steps::run_all() {
    while (!done()) run_next();
}

}  // namespace tickscope
