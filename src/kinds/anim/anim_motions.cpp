#include "kinds/anim/anim_motions.h"

#include "kinds/anim/anim.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/anim_script.h"

namespace tickscope {
namespace {

// Flight does not depend on the delay. Empty if it is still in the air after the game frame `last`.
std::optional<Cycle::CutShort> landing_by(Tick last, std::optional<Flight> flight, const AnimType& type) {
    for (Tick frame = 1; flight && frame <= last; ++frame) {
        if (flight->move(type) != Flight::Outcome::Flying) return Cycle::CutShort{frame - 1, "it lands"};
    }
    return std::nullopt;
}

OrHalt<Cycle> time_anim(const Simulation& alone, Tick most_frames) {
    World world = alone.start();
    if (world.halt) return cycle_unless_halted(world, {});
    Anim* anim = world.subject.as<Anim>();
    Cycle cycle{anim->stepper.delay, anim->stepper.delay};
    const AnimType& type = alone.mod().type<AnimType>(anim->type);
    if (*type.burning_soldier) cycle = {running_picture_delay, running_picture_delay};
    const bool repeats = !*type.burning_soldier && (*type.ping_pong || anim->loops_left == endless_passes);
    const std::optional<Flight> flight = anim->flight;
    // Landing would end a thrown animation in the middle of a pass.
    if (repeats) anim->flight.reset();
    const auto progress = [&] { return *type.ping_pong ? anim->direction : anim->passes_done; };
    const std::size_t turns_in_a_cycle = *type.ping_pong ? 2 : 1;
    std::vector<Tick> turns;
    while (world.frame < most_frames && !cycle.frames && (cycle.delay != 0 || world.frame == 0)) {
        const int before = progress();
        alone.step(world);
        if (world.halt) break;
        anim = world.subject.as<Anim>();
        if (!anim || anim->delay_chosen_in != 0) {
            cycle.frames = world.frame - 1;
            cycle.cut_short = landing_by(world.frame, flight, type);
        } else if (repeats && before != progress()) {
            turns.push_back(world.frame);
            if (turns.size() <= turns_in_a_cycle) continue;
            cycle.frames = world.frame - turns.front();
            // The first cycle may start from another stage, and then only the second shows the time.
            const bool first_is_alike = turns[turns_in_a_cycle - 1] - 1 == *cycle.frames;
            cycle.cut_short = landing_by(first_is_alike ? *cycle.frames : world.frame - 1, flight, type);
        }
    }
    return cycle_unless_halted(world, cycle);
}

Result<std::vector<ValueRange>> rates_to_try(const AnimType& type, bool is_random) {
    if (*type.burning_soldier)
        return refuse("", text_of("{} is a burning soldier, who sets his own pace: Rate has no effect", type.id));
    // The highest Rate for each delay.
    std::vector<int> rates;
    for (int rate = frames_per_game_minute; rate > 0; --rate) {
        if (rates.empty() || delay_for_rate(rate) != delay_for_rate(rates.back())) rates.push_back(rate);
    }
    std::vector<ValueRange> ranges;
    for (const bool normalized : {*type.normalized, !*type.normalized}) {
        ranges.push_back({static_cast<int>(rates.size()), [&type, rates, normalized, is_random](int position) {
                              KeyChanges changes{{type.rate.key, value_text(rates[position - 1])}};
                              if (normalized != *type.normalized)
                                  changes.push_back({type.normalized.key, value_text(normalized)});
                              if (is_random) changes.push_back({type.random_rate.key, "0,0"});
                              return changes;
                          }});
    }
    return ranges;
}

}  // namespace

Motion anim_motion(const Mod& mod, int index, std::string_view slot) {
    const AnimType& type = mod.type<AnimType>(index);
    const bool is_endless = passes_at_creation(silently, type, 1) == endless_passes;
    const bool is_random = random_delay_range(type, mod.engine).in_use();
    std::string label = text_of("one {} of {}", is_endless ? "pass" : "play", type.id);
    if (*type.ping_pong) label = text_of("{} there and back", type.id);
    if (!slot.empty()) label += text_of(" ({})", slot);
    if (type.next->index && !is_endless && !*type.ping_pong) label += ", up to its Next";
    return {.name = "anim",
            .label = label,
            .type = {TypeKind::Anim, index},
            .normalized = &type.normalized,
            .solving_note = is_random ? "RandomRate overrides Rate, so these switch it off." : "",
            .prepare = [](Script& script) { script.setup.reset(start_delay_field); },
            .time = time_anim,
            .values_to_try = [&type, is_random] { return rates_to_try(type, is_random); }};
}

std::vector<Motion> AnimKind::motions(const Mod& mod, int index) const { return {anim_motion(mod, index)}; }

}  // namespace tickscope
