#include "kinds/anim/anim_motions.h"

#include "kinds/anim/anim.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/anim_script.h"

namespace tickscope {
namespace {

OrHalt<Cycle> time_anim(const Simulation& alone, Tick most_frames) {
    World world = alone.start();
    if (world.halt) return cycle_unless_halted(world, {});
    Anim* anim = world.subject.as<Anim>();
    Cycle cycle{anim->stepper.delay, anim->stepper.delay};
    const bool ping_pong = *alone.mod().type<AnimType>(anim->type).ping_pong;
    const bool repeats = ping_pong || anim->loops_left == endless_passes;
    // Landing would end a thrown animation in the middle of a pass.
    if (repeats) anim->flight.reset();
    Tick start = 1;
    int turns = 0;
    while (world.frame < most_frames && !cycle.frames && (cycle.delay != 0 || world.frame == 0)) {
        const int before = ping_pong ? anim->direction : anim->passes_done;
        alone.step(world);
        if (world.halt) break;
        anim = world.subject.as<Anim>();
        if (!anim || anim->delay_chosen_in != 0) {
            cycle.frames = world.frame - 1;
        } else if (repeats && before != (ping_pong ? anim->direction : anim->passes_done)) {
            if (++turns == 1) start = world.frame;
            if (turns == (ping_pong ? 3 : 2)) cycle.frames = world.frame - start;
        }
    }
    return cycle_unless_halted(world, cycle);
}
std::vector<ValueRange> rates_to_try(const AnimType& type) {
    // The highest Rate for each delay.
    std::vector<int> rates;
    for (int rate = frames_per_game_minute; rate > 0; --rate) {
        if (rates.empty() || delay_for_rate(rate) != delay_for_rate(rates.back())) rates.push_back(rate);
    }
    std::vector<ValueRange> ranges;
    for (const bool normalized : {*type.normalized, !*type.normalized}) {
        ranges.push_back({static_cast<int>(rates.size()), [&type, rates, normalized](int position) {
                              KeyChanges changes{{type.rate.key, value_text(rates[position - 1])}};
                              if (normalized != *type.normalized)
                                  changes.push_back({type.normalized.key, value_text(normalized)});
                              if (random_delay_range(type).in_use()) changes.push_back({type.random_rate.key, "0,0"});
                              return changes;
                          }});
    }
    return ranges;
}

}  // namespace

Motion anim_motion(const Mod& mod, int index, std::string_view slot) {
    const AnimType& type = mod.type<AnimType>(index);
    const bool is_endless = passes_at_creation(silently, type, 1) == endless_passes;
    std::string label = text_of("one {} of {}", is_endless ? "pass" : "play", type.id);
    if (*type.ping_pong) label = text_of("{} there and back", type.id);
    if (!slot.empty()) label += text_of(" ({})", slot);
    if (type.next->index && !is_endless && !*type.ping_pong) label += ", up to its Next";
    return {
        .name = "anim",
        .label = label,
        .type = {TypeKind::Anim, index},
        .normalized = &type.normalized,
        .solving_note = random_delay_range(type).in_use() ? "RandomRate overrides Rate, so these switch it off." : "",
        .prepare = [](Script& script) { script.setup.reset(start_delay_field); },
        .time = time_anim,
        .values_to_try = [&type] { return rates_to_try(type); }};
}

std::vector<Motion> AnimKind::motions(const Mod& mod, int index) const { return {anim_motion(mod, index)}; }

}  // namespace tickscope
