// Load, simulate, explain and lint on one mod, each timed alone, for seeing how they grow.
#include <cstdio>

#include "app/findings/check_mod.h"
#include "app/subject_notes.h"
#include "bench/measure/measure.h"
#include "explain/explain.h"

namespace tickscope::bench {

void measure_phases(const std::string& folder, const std::string& subject, int frames) {
    const std::string rules = bytes_of_file(folder + "/rules.ini");
    const std::string art = bytes_of_file(folder + "/art.ini");
    Workspace workspace;
    ModPointer mod;
    std::optional<Playback> playback;
    const Work load = [&] {
        workspace.add({.inis = {IniFile::read("rules.ini", rules).value(), IniFile::read("art.ini", art).value()}});
        mod = workspace.load(MissingArt::IsAssumed);
    };
    const Work simulate = [&] {
        playback.emplace(Simulation(mod, find_subject(*mod, std::nullopt, subject).value(), {}));
        playback->seek(frames);
        if (playback->world().halt) fail(playback->world().halt->reason);
    };
    const Work explain_it = [&] {
        const Mode& mode = workspace.scenario.mode;
        keep(explain(playback->simulation(), mode).data());
        keep(explain_moment(*playback, mode).data());
        keep(subject_notes(workspace, *mod, SlipFinder(*mod), playback->simulation().subject()).data());
    };
    const Work lint = [&] { keep(check_mod(workspace, mod).data()); };
    const std::vector<double> times = best_times(3, {load, simulate, explain_it, lint}, [&] {
        playback.reset();
        mod.reset();
        workspace.scenario.files.clear();
    });
    std::printf("{\"load\":%f,\"simulate\":%f,\"explain\":%f,\"lint\":%f}\n", times[0], times[1], times[2], times[3]);
}

}  // namespace tickscope::bench
