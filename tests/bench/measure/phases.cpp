// Work on one subject of a mod whose folder holds rules.ini and art.ini.
#include <cstdio>

#include "app/findings/check_mod.h"
#include "app/subject_notes.h"
#include "bench/measure/measure.h"
#include "explain/explain.h"

namespace tickscope::bench {

// Load, simulate, explain and lint, each timed alone, for seeing how they grow.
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
    // Only once in a process: later rounds would find a small mod's memory ready and cached, but not a large one's.
    const std::vector<double> times = best_times(1, {load, simulate, explain_it, lint});
    std::printf("{\"load\":%f,\"simulate\":%f,\"explain\":%f,\"lint\":%f}\n", times[0], times[1], times[2], times[3]);
}

// The mean of seeks back and forth all over `frames`, once playback has looked ahead as the page's does.
void measure_seeking(const std::string& folder, const std::string& subject, int frames) {
    Workspace workspace;
    for (const char* name : {"rules.ini", "art.ini"})
        workspace.add({.inis = {IniFile::read(name, bytes_of_file(folder + "/" + name)).value()}});
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    const Simulation simulation(mod, find_subject(*mod, std::nullopt, subject).value(), {});
    Playback playback(simulation);
    playback.look_ahead(frames, std::numeric_limits<std::size_t>::max());
    std::vector<World> sought(12);
    std::vector<World> replayed(sought.size());
    const auto at_random_frames = [&](std::vector<World>& worlds, auto reach) {
        Random random;
        for (World& world : worlds) world = reach(random.between(0, frames));
    };
    const Work ours = [&] {
        at_random_frames(sought, [&](Tick frame) {
            playback.seek(frame);
            return playback.world();
        });
    };
    const Work replay = [&] {
        at_random_frames(replayed, [&](Tick frame) { return Playback(simulation).world_at(frame); });
    };
    const std::vector<double> times = best_times(5, {ours, replay});
    if (sought != replayed || sought.back().is_over()) fail("seeking and replaying disagree, or the subject ended");
    const auto count = static_cast<double>(sought.size());
    std::printf("{\"ours\":%f,\"replay\":%f}\n", times[0] / count, times[1] / count);
}

}  // namespace tickscope::bench
