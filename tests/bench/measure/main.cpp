#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <limits>

#include "bench/measure/measure.h"

namespace tickscope::bench {
namespace {

// The thread's processor time where the system tells it, which WebAssembly's does not.
double milliseconds_now() {
    timespec now{};
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) != 0) clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

}  // namespace

std::vector<double> best_times(int rounds, const std::vector<Work>& works, const Work& prepare) {
    std::vector<double> best(works.size(), std::numeric_limits<double>::max());
    for (int round = 0; round < rounds; ++round) {
        prepare();
        for (std::size_t i = 0; i < works.size(); ++i) {
            const double start = milliseconds_now();
            works[i]();
            best[i] = std::min(best[i], milliseconds_now() - start);
        }
    }
    return best;
}

void keep(const void* result) { asm volatile("" : : "r"(result) : "memory"); }

std::string bytes_of_file(const std::string& path) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (!file || std::fseek(file, 0, SEEK_END) != 0) fail("cannot open " + path);
    std::string bytes(std::ftell(file), '\0');
    if (std::fseek(file, 0, SEEK_SET) != 0 || std::fread(bytes.data(), 1, bytes.size(), file) != bytes.size())
        fail("cannot read " + path);
    std::fclose(file);
    return bytes;
}

void fail(const std::string& why) {
    std::fprintf(stderr, "measure: %s\n", why.c_str());
    std::exit(EXIT_FAILURE);
}

}  // namespace tickscope::bench

int main(int argc, char** argv) {
    using namespace tickscope::bench;
    if (argc < 3) fail("usage: measure decode MIX | phases RULES ART | processes ROUNDS [-- COMMAND]...");
    const std::string what = argv[1];
    const std::vector<std::string> words(argv + 2, argv + argc);
    if (what == "decode") {
        measure_decoding(words[0]);
    } else if (what == "phases") {
        measure_phases(words);
    } else if (what == "processes") {
        measure_processes(words);
    } else {
        fail("there is no measurement called " + what);
    }
}
