// The calculations of Vinifera's damage timer, and of its start, middle and end events.
#include <tuple>

#include "kinds/anim/anim.h"
#include "kinds/anim/anim_calculations.h"

namespace tickscope {
namespace {

constexpr std::size_t most_event_frames_listed = 6;

// The first game frames in which each AnimEvent comes.
struct EventFrames {
    std::array<std::vector<Tick>, 3> frames;
    bool is_complete = false;  // It was followed to its removal or its Next.
    std::optional<Halt> halt;

    void add(Tick frame, const Anim& now, const std::array<int, 3>& before) {
        for (std::size_t which = 0; which < frames.size(); ++which) {
            if (now.events[which] != before[which] && frames[which].size() <= most_event_frames_listed)
                frames[which].push_back(frame);
        }
    }
};

// The game frame that removed it, played once more on a copy that outlives it.
Anim after_last_frame(const Simulation& simulation, const World& world, Anim anim) {
    std::vector<Birth> births;
    const Tick clock = simulation.kind().clock_at(simulation.script().setup, world.frame);
    anim.frozen = false;
    std::ignore = anim.step(silently, {simulation.mod(), simulation.script(), world.frame, clock, world.speed, births});
    return anim;
}

EventFrames follow_events(const Simulation& subject) {
    Script script = subject.script();
    script.setup.set(offspring_field, false);
    const Simulation alone = subject.with(subject.subject(), std::move(script));
    EventFrames found;
    World world = alone.start();
    if (!world.halt) found.add(0, *world.subject.as<Anim>(), {});
    while (!world.halt && !found.is_complete && world.frame < frames_to_look_ahead) {
        const Anim before = *world.subject.as<Anim>();
        alone.step(world);
        if (world.halt) break;
        Anim now = world.subject ? *world.subject.as<Anim>() : after_last_frame(alone, world, before);
        found.is_complete = !world.subject || now.delay_chosen_in != 0;
        if (now.delay_chosen_in != 0) {
            // The start event after a switch, and any middle event within it, belong to the next type.
            const AnimType& next = alone.mod().type<AnimType>(now.type);
            --now.events[static_cast<int>(AnimEvent::Start)];
            if (!now.flight && is_middle_shape(next, 0)) --now.events[static_cast<int>(AnimEvent::Middle)];
        }
        found.add(world.frame, now, before.events);
    }
    found.halt = world.halt;
    return found;
}

// "at creation and in game frame 12".
std::string event_frames_text(std::span<const Tick> frames, bool is_complete) {
    if (frames.empty()) return is_complete ? "never" : text_of("not in the first {} game frames", frames_to_look_ahead);
    const bool has_more = frames.size() > most_event_frames_listed;
    std::vector<std::string> numbers;
    for (const Tick frame : frames.first(std::min(frames.size(), most_event_frames_listed))) {
        if (frame != 0) numbers.push_back(std::to_string(frame));
    }
    if (numbers.empty()) return "at creation";
    return text_of("{}in game frame{} {}{}", frames.front() == 0 ? "at creation and " : "",
                   numbers.size() > 1 ? "s" : "", joined(numbers, ", "), has_more ? " and so on" : "");
}

void explain_spawn_list(const Calc& calc, const SpawnList& list) {
    constexpr std::size_t most_entries_explained = 16;
    for (std::size_t entry = 0; entry < std::min(list.anims->size(), most_entries_explained); ++entry) {
        const auto [least, most] = list.range(entry);
        const std::string count = least < most && most > 0 ? text_of("{} to {}", std::max(least, 0), most)
                                                           : std::to_string(std::max(most, 0));
        const int wait = list.delay(entry);
        StepWriter step =
            calc.decide("It creates {} of {}{}", count, (*list.anims)[entry].name,
                        wait == 0 ? "" : text_of(", hidden for {} of this animation", count_of(wait, "picture")));
        list.range(step.from(list.anims), entry);
        if (wait != 0) step.from(list.delays);
    }
}

void explain_middle_effects(const Calc& calc, const AnimType& type) {
    if (type.is_thrown())
        calc.decide("A thrown animation has no middle event").from(*type.meteor ? type.meteor : type.bouncer);
    if (*type.explosion_damage > 0) {
        (explodes(type) ? calc.decide("It deals {}", *type.explosion_damage)
                        : calc.decide("It deals nothing").because("ExplosionDamage needs a Warhead."))
            .from(type.explosion_damage, type.warhead);
    }
    if (releases_particles(type)) {
        calc.decide("It releases {} of {}", *type.particle_count, type.particle->name)
            .from(type.particle, type.particle_count);
    } else if (!type.particle->name.empty()) {
        calc.decide("It releases no particles")
            .because("{}", type.particle->index ? "NumParticles is not above 0."
                                                : "No particle has that name, and naming it here does not create it.")
            .from(type.particle, type.particle_count);
    }
}

bool writes_event_keys(const AnimType& type) {
    return type.middle_frames.written() || type.explosion_damage.written() || type.particle.written() ||
           type.start_anims.written() || type.middle_anims.written() || type.end_anims.written();
}

}  // namespace

void add_damage_timer(Worksheet& sheet, const AnimType& type) {
    if (!type.has_damage_timer()) return;
    Calculation& timer = sheet.add_delay("damage-delay", "Damage timer", "between blasts", [&](const Calc& calc) {
        if (type.is_thrown()) {
            calc.decide("The timer is unused").because("A thrown animation deals its Damage only where it lands.");
        } else if (*type.damage <= 0) {
            calc.decide("The timer deals nothing").because("Damage is not above 0.").from(type.damage);
        }
        return damage_delay(calc, type);
    });
    if (timer.result == 0) timer.summary = "0 game frames: the timer never steps, so Damage is never dealt";
}

void add_anim_events(Worksheet& sheet, const AnimType& type) {
    if (!writes_event_keys(type)) return;
    sheet.add("anim-events", "Start, middle and end events", [&](const Calc& calc, Calculation& calculation) {
        const EventFrames found = follow_events(sheet.simulation);
        if (found.halt) {
            calc.halt("{}", headline_of(found.halt->kind)).because("{}", found.halt->reason);
            calculation.halts = true;
            calculation.summary = text_of("{}. {}", headline_of(found.halt->kind), found.halt->reason);
            return;
        }
        std::vector<std::string> parts;
        for (const AnimEvent event : anim_event_names.values()) {
            const std::string when = event_frames_text(found.frames[static_cast<int>(event)], found.is_complete);
            parts.push_back(text_of("{} {}", event == AnimEvent::Start ? "Start" : anim_event_names[event], when));
            if (event == AnimEvent::Middle) middle_shapes(calc, type);
            calc.decide("The {} event: {}", anim_event_names[event], when);
            if (event == AnimEvent::Middle) explain_middle_effects(calc, type);
            explain_spawn_list(calc, spawn_list(type, event));
        }
        calculation.summary = joined(parts, "; ");
        if (type.file.assumed())
            calculation.caveat =
                text_of("{} is assumed to have {}", type.file.name, count_of(type.file.frames, "picture"));
    });
}

}  // namespace tickscope
