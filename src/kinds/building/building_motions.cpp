// Timing a structure's sequences and its buildup, and the values that would time them otherwise.
#include "kinds/anim/anim_motions.h"
#include "kinds/building/building_kind.h"
#include "kinds/building/structure.h"

namespace tickscope {
namespace {

// By then a placed structure has taken up its guard job, which may ask for idle.
constexpr Tick settled_frame = 3;
constexpr int longest_written_delay = 100000;

// One cycle, once it loops.
OrHalt<Cycle> time_sequence(const Simulation& alone, Sequence sequence, Tick most_frames) {
    const bool loops = sequences_loop(alone.type<BuildingType>());
    World world = alone.start();
    Cycle cycle;
    std::optional<Tick> start;
    std::optional<int> loops_before;
    for (; !world.is_over() && world.frame < most_frames && !cycle.frames; alone.step(world)) {
        const Structure& structure = *world.subject.as<Structure>();
        if (structure.sequence != sequence) continue;
        cycle.delay = structure.stepper.delay;
        if (!loops_before) {
            loops_before = structure.loops;
            cycle.first_delay = cycle.delay;
        }
        if (cycle.delay == 0 || !loops) break;
        if (structure.loops == *loops_before + 1 && !start) start = world.frame;
        if (structure.loops == *loops_before + 2) cycle.frames = world.frame - *start;
    }
    return cycle_unless_halted(world, cycle);
}

OrHalt<Cycle> time_buildup(const Simulation& alone, Tick most_frames) {
    World world = alone.start();
    Cycle cycle;
    std::optional<Tick> start;
    for (; !world.is_over() && world.frame < most_frames; alone.step(world)) {
        const Structure& structure = *world.subject.as<Structure>();
        const bool building = structure.sequence == Sequence::Construction;
        if (building) cycle.delay = cycle.first_delay = structure.stepper.delay;
        // A new structure visits idle first, and then starts its buildup afresh.
        if (building && world.frame > 0 && !start) start = world.frame;
        if (!building && start) return Cycle{cycle.delay, cycle.delay, world.frame - *start};
    }
    return cycle_unless_halted(world, cycle);
}

// The shortest decimal that lies clear of both ends of a delay's range, so that single precision cannot tip it out.
std::string buildup_minutes(Ticks delay, int pictures) {
    const double minutes_per_delay = static_cast<double>(pictures) / frames_per_game_minute;
    const double least = delay * minutes_per_delay * (1 + 1e-6);
    const double most = (delay + 1) * minutes_per_delay * (1 - 1e-6);
    double scale = 1;
    while (scale < 1e9 && std::ceil(least * scale) / scale > most) scale *= 10;
    return text_of("{}", std::ceil(least * scale) / scale);
}

Result<std::vector<ValueRange>> delays_to_try(const BuildingType& type, Sequence sequence) {
    if (!sequences_loop(type))
        return refuse("", "with Turret=yes or ChargeAnim=yes a sequence never loops, so it has no cycle");
    const Key* key = type.written(sequence).delay.key;
    return std::vector<ValueRange>{{longest_written_delay, [key](int delay) {
                                        return KeyChanges{{key, value_text(delay), SequencePart::Delay}};
                                    }}};
}

Result<std::vector<ValueRange>> buildup_times_to_try(const BuildingType& type) {
    if (!type.buildup_file.exists()) return refuse("", text_of("{} has no buildup file", excerpt(type.id)));
    if (*type.theater && !*type.demand_load_buildup)
        return refuse("", "with Theater=yes the game ignores BuildupTime, and no key times the buildup");
    const int pictures = sequence_timing(silently, type, Sequence::Construction).count;
    if (pictures <= 1) return refuse("", "a buildup of one picture never ends, whatever its delay");
    const Key* key = type.buildup_time.key;
    return std::vector<ValueRange>{
        {longest_written_delay, [=](int delay) { return KeyChanges{{key, buildup_minutes(delay, pictures)}}; }}};
}

Motion sequence_motion(TypeId id, const BuildingType& type, Sequence sequence) {
    const auto prepare = [sequence](Script& script) {
        script.setup = script.setup.with(start_field, Start::Placed).with(first_sequence_field, Sequence::Idle);
        script.events = {{settled_frame, sequence_action, sequence}};
    };
    return {.name = sequence_names[sequence],
            .label = text_of("one cycle of the {} sequence", sequence_names[sequence]),
            .type = id,
            .normalized = &type.normalized,
            .is_offered = *type.written(sequence).count > 1,
            .stands_still = *type.written(sequence).delay == 0,
            .solving_note = sequence == Sequence::Idle
                                ? "The idle delay is rescaled, so it takes other times at other game speeds."
                                : "",
            .speeds_note = "Once it loops, a structure's Normalized changes nothing.",
            .prepare = prepare,
            .time = [sequence](const Simulation& alone,
                               Tick most_frames) { return time_sequence(alone, sequence, most_frames); },
            .values_to_try = [&type, sequence] { return delays_to_try(type, sequence); }};
}

Motion buildup_motion(TypeId id, const BuildingType& type) {
    return {.name = "buildup",
            .label = "the buildup",
            .type = id,
            .normalized = &type.normalized,
            .is_offered = type.buildup_file.exists(),
            .solving_note = "BuildupTime times every structure's buildup.",
            .prepare = [](Script& script) { script.setup.set(start_field, Start::Built); },
            .time = time_buildup,
            .values_to_try = [&type] { return buildup_times_to_try(type); }};
}

}  // namespace

// Its idle sequence comes first if that has more than one frame, and else its first attachment.
std::vector<Motion> BuildingKind::motions(const Mod& mod, int index) const {
    const TypeId id{facts.id, index};
    const BuildingType& type = mod.type<BuildingType>(index);
    std::vector<Motion> all{sequence_motion(id, type, Sequence::Idle)};
    for (const Slot slot : slot_names.values()) {
        const auto anim = type.attachment(slot).anim->index;
        if (anim && !type.sets_stage_of(slot)) all.push_back(anim_motion(mod, *anim, slot_names[slot]));
    }
    for (const Sequence sequence : {Sequence::Active, Sequence::Aux1, Sequence::Aux2})
        all.push_back(sequence_motion(id, type, sequence));
    all.push_back(buildup_motion(id, type));
    return all;
}

}  // namespace tickscope
