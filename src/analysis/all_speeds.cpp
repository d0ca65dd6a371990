#include "analysis/all_speeds.h"

#include "analysis/what_if.h"
#include "explain/worksheet.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

std::optional<Motion> what_moves(const Mod& mod, TypeId subject) {
    std::vector<Motion> motions = motions_of(mod, subject);
    std::ranges::stable_partition(motions, &Motion::leads_all_speeds);
    for (const Motion& motion : motions) {
        if (!motion.stands_still) return motion;
    }
    return std::nullopt;
}

std::vector<SpeedRun> runs_of(const Simulation& simulation, bool normalized, const Mode& mode) {
    const auto motion = what_moves(simulation.mod(), simulation.subject());
    Script script = simulation.script();
    std::erase_if(script.events, [](const Event& event) { return event.is(speed_action); });
    std::vector<SpeedRun> runs;
    for (script.speed = 0; script.speed < speed_count; ++script.speed) {
        SpeedRun& run = runs.emplace_back(script.speed, normalized, simulation.with(simulation.subject(), script),
                                          frame_rate(simulation.mod().engine, script.speed, mode));
        if (!motion) continue;
        const auto cycle = motion->time(motion_alone(run.simulation, *motion), frames_to_look_ahead);
        if (!cycle) run.halt = cycle.error();
        run.cycle = cycle.value_or(Cycle{});
        if (run.cycle.frames) run.seconds = run.cycle.length() / run.rate.per_second;
    }
    return runs;
}

}  // namespace

AllSpeeds all_speeds(const Simulation& simulation, const Mode& mode) {
    AllSpeeds all{what_moves(simulation.mod(), simulation.subject())};
    Simulation switched = simulation;
    if (all.motion && all.motion->normalized) {
        const Setting<bool>& normalized = *all.motion->normalized;
        all.normalized_as_written = *normalized;
        const KeyChange change{normalized.key, value_text(!*normalized)};
        // It fails where the game would not read the key, which then changes nothing.
        switched = WhatIf(simulation).with(all.motion->type, {&change, 1}).value_or(simulation);
    }
    all.plain = runs_of(all.normalized_as_written ? switched : simulation, false, mode);
    all.normalized = runs_of(all.normalized_as_written ? simulation : switched, true, mode);
    return all;
}

RescaleCurves rescale_curves() {
    RescaleCurves curves{};
    for (GameSpeed speed = 0; speed < speed_count; ++speed) {
        for (Ticks delay = 1; delay <= rescale_curve_delays; ++delay)
            curves[speed][delay - 1] = rescale(silently, delay, speed).value_or(0);
    }
    return curves;
}

}  // namespace tickscope
