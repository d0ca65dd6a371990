// Whole processes, from start to exit: processor time, the kernel's share included, and peak resident memory.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

#include "base/format.h"
#include "base/text.h"
#include "bench/measure/measure.h"

namespace tickscope::bench {
namespace {

struct Usage {
    double milliseconds = 1e9;
    long kilobytes = 0;
};

Usage run_process(std::vector<std::string> command) {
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
    // A check that finds an error exits with 1.
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        fail(joined(command, " ") + " failed");
    const auto milliseconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return {milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime), usage.ru_maxrss};
}

}  // namespace

// The number of rounds comes first, and "--" before each command.
void measure_processes(Words commands) {
    std::vector<std::vector<std::string>> all;
    for (const std::string& word : commands.subspan(1))
        word == "--" ? void(all.emplace_back()) : all.back().push_back(word);
    std::vector<Usage> best(all.size());
    for (int round = std::stoi(commands[0]); round > 0; --round) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Usage usage = run_process(all[i]);
            best[i] = {std::min(best[i].milliseconds, usage.milliseconds),
                       std::max(best[i].kilobytes, usage.kilobytes)};
        }
    }
    std::vector<std::string> items;
    items.reserve(best.size());
    for (const Usage& usage : best)
        items.push_back(text_of(R"({{"time":{},"bytes":{}}})", usage.milliseconds, usage.kilobytes * 1024));
    std::printf("[%s]\n", joined(items, ",").c_str());
}

}  // namespace tickscope::bench
