// The construction sequence: whether it starts, how fast it runs and whether it ends.
#include "formats/ini_values.h"
#include "kinds/building/building_script.h"
#include "kinds/building/rules/checks.h"
#include "kinds/building/sequence_delay.h"

namespace tickscope {
namespace {

// A negative TechLevel is the usual way to keep a structure off the sidebar. The engine pages do not cover it.
bool is_kept_from_players(const Inspected& type) {
    const IniEntry* level = type.find("TechLevel").entry;
    return level && read_integer(level->value).value.value_or(0) < 0;
}

// Empty without the buildup's file.
std::optional<SequenceTiming> buildup_timing(const BuildingType& building) {
    if (!building.stands_on_its_own() || building.buildup->empty() || !is_found(building.buildup_file))
        return std::nullopt;
    return sequence_timing(silently, building, Sequence::Construction);
}

// The delay that the manual's arithmetic gives, where the game gets another.
std::optional<Ticks> differing_manual_delay(const BuildingType& building) {
    const auto by_hand = buildup_delay_by_hand(building);
    return by_hand == sequence_timing(silently, building, Sequence::Construction).delay ? std::nullopt : by_hand;
}

constexpr TypeCheck<BuildingType> buildup_table[]{
    {{"idle-blocks-buildup", Severity::Warning, "Idle blocks the buildup",
      "`AnimIdle` has a delay and one picture, so a built structure waits for ever."},
     [](const Inspected& type, const BuildingType& building) {
         const SequenceTiming idle = sequence_timing(silently, building, Sequence::Idle);
         if (!building.stands_on_its_own() || idle.delay == 0 || idle.count > 1) return;
         type.report(building.idle.first,
                     "{} has a delay but only one picture, so a built one never starts its buildup, never opens and "
                     "cannot be sold.",
                     key_and_value(building.idle.first))
             .fix(building.idle.first, text_of("{},{},0", idle.first, idle.count))
             .with(script_showing(building, Sequence::Construction));
     }},

    {{"idle-delays-buildup", Severity::Warning, "Idle plays before the buildup",
      "A built structure plays its idle sequence once before its buildup."},
     [](const Inspected& type, const BuildingType& building) {
         const SequenceTiming idle = sequence_timing(silently, building, Sequence::Idle);
         if (!building.stands_on_its_own() || idle.delay == 0 || idle.count <= 1) return;
         const auto delay = sequence_delay(silently, building, Sequence::Idle, Route::Requested, default_speed);
         if (!delay || is_kept_from_players(type) || (building.buildup->empty() && !type.find("TechLevel").entry))
             return;
         const Count wait = (Count{idle.count} - 1) * *delay;
         type.report(building.idle.first,
                     "{} plays before the buildup, so the finished structure shows first, for {} at the default speed.",
                     key_and_value(building.idle.first), count_of(wait, "game frame"))
             .with(script_showing(building, Sequence::Construction))
             .lasting(wait + 100);
     }},

    {{"theater-buildup", Severity::Warning, "Theater buildup plays its shadows",
      "With `Theater=yes`, `BuildupTime` is ignored and the whole file counts as pictures."},
     [](const Inspected& type, const BuildingType& building) {
         if (!building.stands_on_its_own() || building.buildup->empty()) return;
         if (*building.theater && !*building.demand_load_buildup) {
             type.report(building.theater,
                         "{} makes the buildup ignore BuildupTime and play its shadows as pictures. "
                         "DemandLoadBuildup=yes avoids that, with an .SHP file.",
                         key_and_value(building.theater))
                 .with(script_showing(building, Sequence::Construction));
         }
     }},

    {{"buildup-skipped", Severity::Warning, "Buildup is skipped",
      "It has more pictures than game frames, so its delay is 0."},
     [](const Inspected& type, const BuildingType& building) {
         const auto timing = buildup_timing(building);
         if (!timing || timing->delay != 0) return;
         type.report(building.buildup, "{} has {}, too many for {}. The delay is 0, so the buildup is skipped.",
                     key_and_value(building.buildup), count_of(timing->count, "picture"),
                     *building.theater && !*building.demand_load_buildup ? "the 75 game frames of Theater=yes"
                                                                         : key_and_value(building.buildup_time))
             .see(building.buildup_time, "the time for a buildup")
             .with(script_showing(building, Sequence::Construction));
     }},

    {{"buildup-one-step", Severity::Warning, "Buildup never finishes", "A buildup of one picture or none never ends."},
     [](const Inspected& type, const BuildingType& building) {
         const auto timing = buildup_timing(building);
         if (!timing || timing->delay == 0 || timing->count > 1) return;
         const ShapeFile& file = building.buildup_file;
         type.report(building.buildup,
                     "{} gives {} from the {} of {}. With nothing to advance to, building and selling never finish.",
                     key_and_value(building.buildup), count_of(timing->count, "picture"),
                     count_of(file.frames, "picture"), file.name)
             .with(script_showing(building, Sequence::Construction));
     }},

    {{"buildup-rounding", Severity::Note, "Buildup delay is 1 less than expected",
      "The game rounds `BuildupTime` slightly down, so the division falls just short."},
     [](const Inspected& type, const BuildingType& building) {
         const auto timing = buildup_timing(building);
         if (!timing || timing->delay == 0 || timing->count <= 1) return;
         const auto manual_delay = differing_manual_delay(building);
         if (!manual_delay) return;
         type.report(
                 building.buildup, "{} runs its {} pictures at a delay of {}, not {}: {} falls just short {}.",
                 key_and_value(building.buildup), timing->count, timing->delay, *manual_delay,
                 key_and_value(building.buildup_time),
                 type.mod.engine.rounds_toward_zero ? "in this engine's arithmetic" : "once the game has rounded it")
             .see(building.buildup_time, "the time for a buildup")
             .with(script_showing(building, Sequence::Construction));
     }},

    {{"long-undeploy", Severity::Note, "Undeploy is cut short",
      "The reverse buildup of a structure with `UndeploysInto` stops after 23 pictures."},
     [](const Inspected& type, const BuildingType& building) {
         const auto timing = buildup_timing(building);
         if (!timing) return;
         if (!building.undeploys_into->name.empty() && timing->delay != 0 && timing->count > 24) {
             type.report(
                     building.buildup,
                     "{} has {} pictures, but with {} and no move destination the reverse buildup is cut off after 23.",
                     key_and_value(building.buildup), timing->count, key_and_value(building.undeploys_into))
                 .with({.events = {{2, sell_action}}});
         }
     }},

    {{"no-buildup", Severity::Warning, "No buildup",
      "The structure appears at once and cannot be sold. A note if `Buildup` is simply omitted."},
     [](const Inspected& type, const BuildingType& building) {
         if (!building.stands_on_its_own()) return;
         if (building.buildup->empty()) {
             // Buildup=none is meant.
             if (is_kept_from_players(type) || *building.invisible || building.buildup.written()) return;
             type.report(building.buildup, "has no Buildup, so it appears at once and cannot be sold.")
                 .lower_to(Severity::Note)
                 .with(script_showing(building, Sequence::Construction));
         } else if (type.lacks(building.buildup_file)) {
             type.report(building.buildup,
                         "{} asks for {}, which was not found, so it appears at once and cannot be sold.",
                         key_and_value(building.buildup), building.buildup_file.name)
                 .with(script_showing(building, Sequence::Construction))
                 .without(building.buildup_file);
         }
     }},
};

}  // namespace

TypeChecks<BuildingType> buildup_checks() { return buildup_table; }

}  // namespace tickscope
