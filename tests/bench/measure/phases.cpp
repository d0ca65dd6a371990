// Loading, simulating, explaining and linting a mod, each timed alone, for seeing how they grow.
#include <cstdio>

#include "analysis/lint/check_mod.h"
#include "analysis/subject_notes.h"
#include "bench/measure/measure.h"
#include "play/explain.h"
#include "play/subjects.h"

namespace tickscope::bench {

void measure_phases(Words rules_and_art) {
    constexpr Tick frames_played = 3000;
    const std::string rules = bytes_of_file(rules_and_art[0]);
    const std::string art = bytes_of_file(rules_and_art[1]);
    Workspace workspace;
    ModPointer mod;
    std::optional<Playback> playback;
    const Work load = [&] {
        workspace.add({.inis = {IniFile::read("rules.ini", rules).value(), IniFile::read("art.ini", art).value()}});
        mod = workspace.load(MissingArt::IsAssumed);
    };
    const Work simulate = [&] {
        playback.emplace(Simulation(mod, first_subject(*mod).value(), {}));
        playback->seek(frames_played);
    };
    const Work explain_it = [&] {
        const Mode& mode = workspace.scenario.mode;
        keep(explain(playback->simulation(), mode).data());
        keep(explain_moment(*playback, mode).data());
        keep(subject_notes(workspace, *mod, SlipFinder(*mod), playback->simulation().subject()).data());
    };
    const Work lint = [&] { keep(check_mod(workspace, mod).data()); };
    // Only once in a process: later rounds would find a small mod's memory ready and cached, but not a large one's.
    const std::vector<double> times = best_times(1, {load, simulate, explain_it, lint}, [] {});
    std::printf("[%f,%f,%f,%f]\n", times[0], times[1], times[2], times[3]);
}

}  // namespace tickscope::bench
