// Whole processes, from start to exit: processor time, the kernel's share included.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <limits>

#include "bench/measure/measure.h"

namespace tickscope::bench {
namespace {

double milliseconds_to_run(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execv(words[0], words.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) != 0)
        fail(command[0] + " failed");
    const auto milliseconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
}

}  // namespace

// The number of rounds comes first, and "--" before each command.
void measure_processes(Words commands) {
    std::vector<std::vector<std::string>> all;
    for (const std::string& word : commands.subspan(1))
        word == "--" ? void(all.emplace_back()) : all.back().push_back(word);
    std::vector<double> best(all.size(), std::numeric_limits<double>::max());
    for (int round = std::stoi(commands[0]); round > 0; --round) {
        for (std::size_t i = 0; i < all.size(); ++i) best[i] = std::min(best[i], milliseconds_to_run(all[i]));
    }
    for (std::size_t i = 0; i < best.size(); ++i) std::printf("%c%f", i == 0 ? '[' : ',', best[i]);
    std::puts("]");
}

}  // namespace tickscope::bench
