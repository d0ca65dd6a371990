// Long work in small pieces, so that the page can answer between them.
#pragma once

#include <deque>
#include <functional>

namespace tickscope {

class Steps {
public:
    void add(std::function<void()> step) { steps_.push_back(std::move(step)); }
    // For each number below `count`, several to a step.
    void add_each(std::size_t count, const std::function<void(int)>& visit);

    bool done() const { return steps_.empty(); }
    void run_next();
    void run_all();

private:
    std::deque<std::function<void()>> steps_;
};

}  // namespace tickscope
