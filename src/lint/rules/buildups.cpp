// The construction sequence: whether it starts, how fast it runs and whether it ends.
#include "formats/ini_values.h"
#include "lint/rules/rules.h"
#include "timing/sequence_delay.h"

namespace tickscope {
namespace {

// A negative TechLevel is the usual way to keep a structure off the sidebar. The engine pages do not cover it.
bool is_kept_from_players(const Inspected& type) {
    const IniEntry* level = type.find("TechLevel").entry;
    return level && read_integer(level->value).value.value_or(0) < 0;
}

void check_idle_before_buildup(const Inspected& type, const BuildingType& building, const Script& built) {
    const SequenceTiming idle = sequence_timing(silently, building, Sequence::Idle);
    if (idle.delay == 0) return;
    if (idle.count <= 1) {
        type.report("idle-blocks-buildup", building.idle.first,
                    "{} has a delay but no second frame to step to, so a built one never starts its buildup, never "
                    "opens and cannot be sold.",
                    said(building.idle.first))
            .fix(building.idle.first, text_of("{},{},0", idle.first, idle.count))
            .with(built);
        return;
    }
    const auto delay = sequence_delay(silently, building, Sequence::Idle, Route::Requested, default_speed);
    if (!delay || is_kept_from_players(type) || (building.buildup->empty() && !type.find("TechLevel").entry)) return;
    const Count wait = (Count{idle.count} - 1) * *delay;
    type.report(
            "idle-delays-buildup", building.idle.first,
            "{} plays before the buildup, so a player sees the finished structure first, for {} at the default speed.",
            said(building.idle.first), count_of(wait, "game frame"))
        .with(built)
        .lasting(wait + 100);
}

void check_buildup_timing(const Inspected& type, const BuildingType& building, const Script& built) {
    const ShapeFile& file = building.buildup_file;
    std::vector<Step> steps;
    const SequenceTiming timing = sequence_timing(Calc(steps), building, Sequence::Construction);
    // The manual can also differ in words alone, as it does for Theater=yes.
    const auto by_hand = std::ranges::find_if(steps, [](const Step& step) { return step.differs && step.value; });
    if (timing.delay == 0) {
        type.report("buildup-skipped", building.buildup,
                    "{} has {}, too many for {}. The delay is 0, so the buildup is skipped.", said(building.buildup),
                    count_of(timing.count, "picture"),
                    *building.theater && !*building.demand_load_buildup ? "the 75 game frames of Theater=yes"
                                                                        : said(building.buildup_time))
            .see(building.buildup_time, "the time for a buildup")
            .with(built);
    } else if (timing.count <= 1) {
        type.report("buildup-one-step", building.buildup,
                    "{} gives {} from the {} of {}. With no step to take, building and selling never finish.",
                    said(building.buildup), count_of(timing.count, "picture"), count_of(file.frames, "frame"),
                    file.name)
            .with(built);
    } else if (by_hand != steps.end()) {
        type.report("buildup-rounding", building.buildup,
                    "{} runs its {} pictures at a delay of {}, not {}: {} falls just short in single precision.",
                    said(building.buildup), timing.count, timing.delay, *by_hand->value, said(building.buildup_time))
            .see(building.buildup_time, "the time for a buildup")
            .with(built);
    }
    if (!building.undeploys_into->name.empty() && timing.delay != 0 && timing.count > 24) {
        type.report(
                "long-undeploy", building.buildup,
                "{} has {} pictures, but with {} and no move destination the reverse buildup is cut off at stage 23.",
                said(building.buildup), timing.count, said(building.undeploys_into))
            .with({.events = {{2, Action::Sell}}});
    }
}

}  // namespace

void check_buildup(const Inspected& type, const BuildingType& building) {
    if (*building.wall || !building.powers_up->name.empty()) return;
    const Script built = script_showing(building, Sequence::Construction);
    check_idle_before_buildup(type, building, built);
    if (building.buildup->empty()) {
        if (is_kept_from_players(type) || *building.invisible) return;
        type.report("no-buildup", building.buildup, "has no Buildup, so it appears at once and cannot be sold.")
            .lower_to(Severity::Note)
            .with(built);
        return;
    }
    if (*building.theater && !*building.demand_load_buildup) {
        type.report(
                "theater-buildup", building.theater,
                "{} makes the buildup ignore BuildupTime and count its shadows as pictures, so its second half shows "
                "a shadow frame. DemandLoadBuildup=yes avoids that, with an .SHP file.",
                said(building.theater))
            .with(built);
    }
    if (is_found(building.buildup_file)) check_buildup_timing(type, building, built);
    if (type.lacks(building.buildup_file)) {
        type.report("no-buildup", building.buildup,
                    "{} asks for {}, which was not found, so it appears at once and cannot be sold.",
                    said(building.buildup), building.buildup_file.name)
            .with(built)
            .without(building.buildup_file);
    }
}

}  // namespace tickscope
