#include "ui/panels/event_controls.h"

#include "timing/weapon_range.h"

namespace tickscope {
namespace {

void change_setup(Desk& desk, std::function<void(Setup&)> change, bool restart) {
    desk.change_script([change = std::move(change)](Scenario& scenario) { change(scenario.script.setup); });
    if (restart) desk.send([](Studio& studio) { studio.seek(0); });
}

void event_button(Desk& desk, std::string_view label, const Event& event, std::string_view why_not = {}) {
    // A refused order is still sent, so that the calculation can say why the game ignores it.
    if (desk.widgets.button(label,
                            {.label = label, .hint = why_not, .look = why_not.empty() ? Look::Raised : Look::Quiet}))
        desk.fire(event);
}

// The most hit points at which it counts as damaged.
int damaged_hit_points(const Mod& mod, const BuildingType& type) {
    int points = std::max(truncate32(std::ceil(*mod.globals.condition_yellow * *type.strength)), 1);
    for (int tries = 0; tries < 2 && points > 1 && !is_damaged(silently, mod.globals, type, points); ++tries) --points;
    return points;
}

void draw_health(Desk& desk, const BuildingType& type, const Structure& now) {
    const Mod& mod = desk.studio.mod();
    const bool damaged = is_damaged(silently, mod.globals, type, now.hit_points);
    if (desk.widgets.button("damage", {.label = damaged ? "Repair" : "Damage",
                                       .hint = "Cross ConditionYellow",
                                       .disabled = *type.strength <= 0,
                                       .width = 76})) {
        desk.fire({.action = Action::Health, .amount = damaged ? *type.strength : damaged_hit_points(mod, type)});
    }
    if (const auto points = desk.widgets.integer("Hit points", now.hit_points, 1, std::numeric_limits<int>::max(), 56))
        desk.fire({.action = Action::Health, .amount = *points});
    desk.widgets.tooltip(text_of("Hit points, of {}", *type.strength));
}

void draw_upgrades(Desk& desk, const BuildingType& type) {
    const auto menu = desk.widgets.menu("upgrade", {.label = "Upgrade"});
    if (!menu) return;
    const Mod& mod = desk.studio.mod();
    const auto is_for_it = [&](const BuildingType& other) {
        return same_ignoring_case(other.powers_up->name, type.id);
    };
    for (const BuildingType& other : mod.buildings) {
        if (is_for_it(other) && desk.widgets.item(other.id, {}, *other.name))
            desk.fire({.action = Action::Upgrade, .type = other.id});
    }
    if (std::ranges::none_of(mod.buildings, is_for_it))
        desk.widgets.said("No structure names this one in PowersUpBuilding.", Font::Small, desk.widgets.theme.dim);
}

void draw_turret_events(Desk& desk, const BuildingType& type, const Attachments& slots) {
    Widgets& widgets = desk.widgets;
    const bool weapon_charges = type.primary->index && *desk.studio.mod().weapons[*type.primary->index].charges;
    if (*type.charge_anim || weapon_charges) {
        if (widgets.button("charge", {.label = "Charge", .on = slots.charging()}))
            desk.fire({.action = slots.charging() ? Action::Discharge : Action::Charge});
    } else if (slots[Slot::Turret].anim) {
        widgets.label("Facing", widgets.theme.faint);
        if (const auto facing = widgets.integer("Turret facing", slots.facing(), 0, 31, 40))
            desk.fire({.action = Action::Facing, .amount = *facing});
    }
}

void draw_attachment_events(Desk& desk, const BuildingType& type, const Structure& now) {
    Widgets& widgets = desk.widgets;
    const Attachments& slots = now.attachments;
    const auto has = [&](Slot slot) { return !type.attachment(slot).anim->name.empty(); };
    if (std::ranges::any_of(slot_names.values(), has)) {
        const std::string states[]{"Full power", "Low power", "Switched off"};
        if (const auto power = widgets.picker("Power", states, static_cast<int>(slots.power())))
            desk.fire({.action = Action::Power, .power = static_cast<Power>(*power)});
    }
    if (*type.gate || !type.door_anim->empty() || !type.deploying_anim->empty()) {
        const bool open = now.door.state == Door::State::Open || now.door.state == Door::State::Opening;
        if (widgets.button("door", {.label = text_of("{} {}", open ? "Close" : "Open", *type.gate ? "gate" : "door")}))
            desk.fire({.action = open ? Action::Close : Action::Open});
    }
    if (has(Slot::PreProduction)) event_button(desk, "Start work", {.action = Action::PreProduction});
    if (has(Slot::Production) && !*type.unit_repair) event_button(desk, "Deliver", {.action = Action::Production});
    if (*type.unit_repair && widgets.button("bay", {.label = "Repair a unit", .on = slots.repairing()}))
        desk.fire({.action = slots.repairing() ? Action::RepairStop : Action::RepairStart});
    if (*type.silo_damage && *type.storage > 0) {
        widgets.label("Stored", widgets.theme.faint);
        if (const auto stored = widgets.integer("Amount stored", slots.stored(), 0, *type.storage, 56))
            desk.fire({.action = Action::Storage, .amount = *stored});
    }
    draw_turret_events(desk, type, slots);
    if (*type.upgrades > 0) draw_upgrades(desk, type);
}

void draw_building_controls(Desk& desk, const BuildingType& type) {
    Widgets& widgets = desk.widgets;
    const Playback& playback = desk.studio.selection()->playback;
    constexpr std::string_view starts[]{"Placed", "Built"};
    if (const auto start =
            widgets.choice("How it starts", starts, static_cast<int>(playback.simulation().script().setup.start))) {
        change_setup(desk, [=](Setup& setup) { setup.start = static_cast<Start>(*start); }, true);
    }
    const auto* running = std::get_if<Structure>(&playback.world().subject);
    const Structure now =
        running ? *running : Structure{.hit_points = *type.strength, .job = Job::Guard, .attachments = Attachments()};
    if (const auto menu = widgets.menu("sequence", {.label = "Sequence", .hint = "Ask for a sequence"}, 200)) {
        for (const Sequence sequence : written_sequences) {
            if (widgets.item(sequence_names[sequence], {}, cite(type.written(sequence)).value))
                desk.fire({.action = Action::Sequence, .sequence = sequence});
        }
    }
    draw_health(desk, type, now);
    event_button(desk, "Sell", {.action = Action::Sell}, now.why_not_sell(type));
    if (*type.nuke_silo) event_button(desk, "Launch", {.action = Action::Launch}, now.why_not_launch(type));
    draw_attachment_events(desk, type, now);
}

void draw_anim_controls(Desk& desk, const AnimType& type) {
    const Playback& playback = desk.studio.selection()->playback;
    const auto* anim = std::get_if<Anim>(&playback.world().subject);
    const bool frozen = anim && anim->frozen;
    if (desk.widgets.button(
            "freeze",
            {.label = "Freeze", .hint = "As a structure without power does to its animations", .on = frozen})) {
        desk.fire({.action = frozen ? Action::Unfreeze : Action::Freeze});
    }
    if (!type.random_rate.written() && !type.random_loop_delay.written()) return;
    const std::string picks[]{"Picks low", "Picks high", "Picks at random"};
    if (const auto pick = desk.widgets.picker("RandomRate and RandomLoopDelay", picks,
                                              static_cast<int>(playback.simulation().script().rate_pick()))) {
        change_setup(desk, [=](Setup& setup) { setup.rate_pick = setup.pause_pick = static_cast<Pick>(*pick); }, true);
    }
}

void draw_particle_controls(Desk& desk, TypeId type) {
    Widgets& widgets = desk.widgets;
    const Studio& studio = desk.studio;
    const auto aim = [&](Leptons distance) {
        change_setup(desk, [=](Setup& setup) { setup.target = {distance, 0, 0}; }, false);
        desk.send(&Studio::refit);
    };
    if (aims_at_target(studio.mod(), type)) {
        widgets.label("Distance", widgets.theme.faint);
        const auto distance = static_cast<std::int64_t>(course_of(studio.scenario().script.setup.target).length);
        if (const auto typed = widgets.integer("Distance in leptons", distance, 0, 1000000)) aim(*typed);
    }
    if (const std::vector<WeaponRange> ranges = weapon_ranges(studio.mod(), type); !ranges.empty()) {
        if (const auto menu =
                widgets.menu("weapons", {.label = "Weapon ranges", .hint = "The weapons that fire it"}, 300)) {
            for (const WeaponRange& range : ranges) {
                const std::string& id = studio.mod().weapons[range.weapon].id;
                if (widgets.item(id + " Range", {}, text_of("{} leptons", range.farthest))) aim(range.farthest);
                if (range.nearest > 0 && widgets.item(id + " MinimumRange", {}, text_of("{} leptons", range.nearest)))
                    aim(range.nearest);
            }
        }
    }
    const auto* lone = std::get_if<LoneParticle>(&studio.selection()->playback.world().subject);
    if (type.kind != TypeKind::Particle) return;
    constexpr std::string_view parities[]{"Even id", "Odd id"};
    const int id = lone ? lone->particle.id : studio.scenario().script.setup.object_id.value_or(first_object_id);
    if (const auto parity = widgets.choice("Object id", parities, id & 1))
        change_setup(desk, [=](Setup& setup) { setup.object_id = first_object_id + *parity; }, false);
}

void draw_seed(Desk& desk) {
    const auto seed = desk.studio.scenario().script.seed;
    if (const auto on = desk.widgets.toggle("Seed", seed.has_value())) {
        desk.change_script(
            [=](Scenario& scenario) { scenario.script.seed = *on ? std::optional<std::uint64_t>(1) : std::nullopt; });
    }
    desk.widgets.tooltip("With a seed, whatever the game draws at random is random here too, and repeatable.");
    if (!seed) return;
    if (const auto typed = desk.widgets.integer("Seed number", static_cast<std::int64_t>(*seed), 0,
                                                std::numeric_limits<int>::max(), 48)) {
        desk.change_script([=](Scenario& scenario) { scenario.script.seed = *typed; });
    }
}

}  // namespace

void draw_event_controls(Desk& desk) {
    const Selection* selection = desk.studio.selection();
    if (!selection || is_unit(selection->type.kind)) return;
    const auto [kind, index] = selection->type;
    if (kind == TypeKind::Building) draw_building_controls(desk, desk.studio.mod().buildings[index]);
    if (kind == TypeKind::Anim) draw_anim_controls(desk, desk.studio.mod().anims[index]);
    if (kind == TypeKind::Particle || kind == TypeKind::ParticleSystem) draw_particle_controls(desk, selection->type);
    if (kind != TypeKind::Building) draw_seed(desk);
    const auto events = std::ssize(desk.studio.scenario().script.events);
    if (events > 0 && desk.widgets.button("clear", {.icon = icon::close,
                                                    .label = count_of(events, "event"),
                                                    .name = "Clear " + count_of(events, "event"),
                                                    .hint = "Clear the scenario's events",
                                                    .look = Look::Quiet})) {
        desk.change_script([](Scenario& scenario) {
            scenario.script.events.clear();
            scenario.frames.reset();
        });
    }
}

}  // namespace tickscope
