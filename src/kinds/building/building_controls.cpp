// The controls for a structure: each event that can happen to this one.
#include "kinds/building/building_kind.h"
#include "kinds/building/structure.h"

namespace tickscope {
namespace {

// The most hit points at which it counts as damaged.
int damaged_hit_points(const Mod& mod, const BuildingType& type) {
    int points = std::max(truncate32(std::ceil(*mod.globals.condition_yellow * *type.strength)), 1);
    for (int tries = 0; tries < 2 && points > 1 && !is_damaged(silently, mod.globals, type, points); ++tries) --points;
    return points;
}

class StructureControls {
public:
    StructureControls(Controls& controls, const Simulation& simulation, const Structure& now)
        : controls_(controls), mod_(simulation.mod()), type_(simulation.type<BuildingType>()), now_(now) {}

    void add_events() {
        add_sequences();
        add_health();
        add_order("Sell", sell_action, now_.why_not_sell(type_));
        if (*type_.nuke_silo) add_order("Launch", launch_action, now_.why_not_launch(type_));
        add_power();
        add_door();
        add_work();
        add_turret();
        if (*type_.upgrades > 0 || !type_.upgraded_by.empty()) add_upgrades();
    }

private:
    bool has_anim(Slot slot) const { return type_.names_slot(slot); }

    // A refused order is still sent, so that the calculation can say why the game ignores it.
    void add_order(std::string_view label, const Action& action, std::string_view why_not = {}) {
        if (controls_.button({.label = label, .hint = why_not, .quiet = !why_not.empty()}))
            controls_.add_event({0, action});
    }

    void add_number(const Controls::Number& number, const Action& action) {
        if (const auto typed = controls_.number(number)) controls_.add_event({0, action, *typed});
    }

    Controls::MenuItem item(std::string_view label, std::string detail, const Event& event) {
        return {std::string(label), std::move(detail), [this, event] { controls_.add_event(event); }};
    }

    void add_sequences() {
        controls_.menu({{.id = "sequence", .label = "Sequence", .hint = "Ask for a sequence"}, 200}, [&] {
            std::vector<Controls::MenuItem> items(written_sequences.size());
            std::ranges::transform(written_sequences, items.begin(), [&](Sequence sequence) {
                return item(sequence_names[sequence], cite(type_.written(sequence)).value,
                            {0, sequence_action, sequence});
            });
            return items;
        });
    }

    void add_health() {
        const bool damaged = is_damaged(silently, mod_.globals, type_, now_.hit_points);
        if (controls_.button({.id = "damage",
                              .label = damaged ? "Repair" : "Damage",
                              .hint = "Cross ConditionYellow",
                              .disabled = *type_.strength <= 0,
                              .width = 76}))
            controls_.add_event({0, health_action, damaged ? *type_.strength : damaged_hit_points(mod_, type_)});
        add_number({.name = "Hit points",
                    .hint = text_of("Hit points, of {}", *type_.strength),
                    .value = now_.hit_points,
                    .least = 1,
                    .width = 56},
                   health_action);
    }

    void add_power() {
        const bool has_any = std::ranges::any_of(slot_names.values(), [&](Slot slot) { return has_anim(slot); });
        if (!has_any && type_.upgraded_by.empty()) return;
        constexpr std::string_view states[]{"Full power", "Low power", "Switched off"};
        if (const auto power = controls_.picker("Power", states, static_cast<int>(now_.attachments.power())))
            controls_.add_event({0, power_action, *power});
    }

    void add_door() {
        const bool has_roof = !type_.roof_deploying_anim->empty() || !type_.under_roof_door_anim->empty();
        const bool has_door =
            !type_.door_anim->empty() || !type_.deploying_anim->empty() || !type_.under_door_anim->empty();
        if (!*type_.gate && !has_door && !has_roof) return;
        const bool open = now_.door.state == Door::State::Open || now_.door.state == Door::State::Opening;
        if (controls_.button(
                {.id = "door", .label = text_of("{} {}", open ? "Close" : "Open", *type_.gate ? "gate" : "door")}))
            controls_.add_event({0, open ? close_action : open_action});
        if (has_roof && controls_.button({.label = "Open roof", .hint = "As a jumpjet leaves", .disabled = open}))
            controls_.add_event({0, open_roof_action});
    }

    void add_work() {
        const Attachments& slots = now_.attachments;
        if (has_anim(Slot::PreProduction)) add_order("Start work", pre_production_action);
        if (has_anim(Slot::Production) && !*type_.unit_repair) add_order("Deliver", production_action);
        if (*type_.unit_repair && controls_.button({.id = "bay", .label = "Repair a unit", .on = slots.repairing()}))
            controls_.add_event({0, slots.repairing() ? repair_stop_action : repair_start_action});
        if (*type_.silo_damage && *type_.storage > 0)
            add_number({.name = "Amount stored",
                        .label = "Stored",
                        .value = slots.stored(),
                        .most = *type_.storage,
                        .width = 56},
                       storage_action);
    }

    void add_turret() {
        const Attachments& slots = now_.attachments;
        const bool charges = has_charging_weapon(mod_, type_);
        if (*type_.charge_anim || charges) {
            const std::string_view hint = slots.charging() ? "End the charge, as the shot does" : "Give it a target";
            if (controls_.button({.id = "charge",
                                  .label = slots.charging() ? "Fire" : "Charge",
                                  .hint = charges ? hint : "Only a primary weapon with Charges=yes charges.",
                                  .quiet = !charges,
                                  .width = 76}))
                controls_.add_event({0, slots.charging() ? discharge_action : charge_action});
        }
        if (!*type_.charge_anim && slots[Slot::Turret].anim && (!charges || *type_.turret)) {
            add_number({.name = "Turret facing",
                        .label = "Facing",
                        .value = slots.facing(),
                        .most = facing_field.most,
                        .width = 40},
                       facing_action);
        }
    }

    void add_upgrades() {
        controls_.menu({.button = {.id = "upgrade", .label = "Upgrade"},
                        .if_empty = "No structure names this one in PowersUpBuilding."},
                       [&] {
                           std::vector<Controls::MenuItem> items;
                           items.reserve(type_.upgraded_by.size());
                           for (const int index : type_.upgraded_by) {
                               const BuildingType& other = mod_.type<BuildingType>(index);
                               items.push_back(item(other.id, *other.name, {0, upgrade_action, other.id}));
                           }
                           return items;
                       });
    }

    Controls& controls_;
    const Mod& mod_;
    const BuildingType& type_;
    const Structure& now_;
};

}  // namespace

void BuildingKind::add_controls(Controls& controls, const Playback& playback) const {
    const Simulation& simulation = playback.simulation();
    const Setup& setup = simulation.script().setup;
    constexpr std::string_view starts[]{"Placed", "Built"};
    if (const auto start = controls.choice("How it starts", starts, static_cast<int>(setup[start_field])))
        controls.set_setup(controls.setup().with(start_field, static_cast<Start>(*start)), Controls::Then::Restart);

    const Structure* running = playback.world().subject.as<Structure>();
    const Structure afresh{
        .hit_points = *simulation.type<BuildingType>().strength, .job = Job::Guard, .attachments = Attachments()};
    StructureControls(controls, simulation, running ? *running : afresh).add_events();
}

}  // namespace tickscope
