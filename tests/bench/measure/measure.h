// The measurements that run inside one process, natively or as WebAssembly. Each prints JSON.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace tickscope::bench {

using Words = std::span<const std::string>;
using Work = std::function<void()>;

void measure_parsing(Words paths);
void measure_decoding(const std::string& archive);
void measure_seeking(const std::string& folder, const std::string& subject, int frames);
void measure_processes(Words commands);
void measure_phases(const std::string& folder, const std::string& subject, int frames);

// Runs the works in turn, round after round, so that a busy spell hits them alike. Gives each one's best time in
// milliseconds. `prepare` comes before every round, and is not timed.
std::vector<double> best_times(int rounds, const std::vector<Work>& works, const Work& prepare = {});

// The thread's processor time where the system tells it, which WebAssembly's does not.
double milliseconds_now();

// Keeps the optimiser from dropping the work that made `result`.
void keep(const void* result);

std::string bytes_of_file(const std::string& path);
[[noreturn]] void fail(const std::string& why);

// SimpleIni's side of parsing.
void parse_with_simpleini(const std::string& bytes);
// Each as "section<TAB>key<TAB>value".
std::vector<std::string> entries_by_simpleini(const std::string& bytes);

}  // namespace tickscope::bench
