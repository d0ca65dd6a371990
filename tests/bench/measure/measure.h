// The measurements that are made in C++. Each prints JSON.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace tickscope::bench {

using Words = std::span<const std::string>;
using Work = std::function<void()>;

void measure_decoding(const std::string& archive);
void measure_phases(Words rules_and_art);
void measure_processes(Words commands);

// Runs the works in turn, round after round, so that a busy spell hits them alike. Gives each one's best time in
// milliseconds. `prepare` comes before every round, and is not timed.
std::vector<double> best_times(int rounds, const std::vector<Work>& works, const Work& prepare);

// Keeps the optimiser from dropping the work that made `result`.
void keep(const void* result);

std::string bytes_of_file(const std::string& path);
[[noreturn]] void fail(const std::string& why);

}  // namespace tickscope::bench
