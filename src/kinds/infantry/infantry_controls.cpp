// The controls under a soldier's stage.
#include "kinds/infantry/infantry_kind.h"
#include "kinds/infantry/soldier.h"
#include "kinds/unit/unit_parts.h"
#include "kinds/weapon/weapon_kind.h"

namespace tickscope {
namespace {

void add_action_picker(Controls& controls, const InfantryType& type) {
    std::vector<Doing> offered{Doing::None};
    std::vector<std::string_view> names{"As in the game"};
    for (const Doing doing : every_action()) {
        if (type.count(doing) == 0) continue;
        offered.push_back(doing);
        names.push_back(doing_names[doing]);
    }
    Setup setup = controls.setup();
    const auto current = std::ranges::find(offered, setup[repeat_field].value_or(Doing::None));
    const auto picked =
        controls.picker("Action", names, current == offered.end() ? 0 : static_cast<int>(current - offered.begin()));
    if (!picked) return;
    *picked == 0 ? setup.reset(repeat_field) : setup.set(repeat_field, offered[*picked]);
    controls.set_setup(std::move(setup), Controls::Then::Restart);
}

void add_event_menus(Controls& controls, bool may_idle, bool disabled) {
    const auto item = [&](std::string label, std::string detail, Event event) {
        return Controls::MenuItem{std::move(label), std::move(detail),
                                  [&controls, event = std::move(event)] { controls.add_event(event); }};
    };
    controls.menu({{.label = "Kill", .hint = "By the warhead's InfDeath", .disabled = disabled}}, [&] {
        std::vector<Controls::MenuItem> items;
        for (int death = 1; const char* how : {"Shot", "Blown over", "Blown up", "Burnt", "Shocked"}) {
            items.push_back(item(how, text_of("InfDeath={}", death), {0, kill_action, death}));
            ++death;
        }
        return items;
    });
    controls.menu({{.label = "More", .hint = "Idle, or be caught in a web", .disabled = disabled}}, [&] {
        const std::string when = may_idle ? "" : "only at rest";
        return std::vector{item("Idle1", when, {0, idle_action, 1}), item("Idle2", when, {0, idle_action, 2}),
                           item("Web", "60 game frames", {0, web_action, 60})};
    });
}

}  // namespace

void InfantryKind::add_controls(Controls& controls, const Playback& playback) const {
    const Simulation& simulation = playback.simulation();
    const auto& type = simulation.type<InfantryType>();
    const Soldier absent;
    const auto* alive = playback.world().subject.as<Soldier>();
    const Soldier& he = alive ? *alive : absent;
    const bool disabled = !alive || is_dying(he.doing) || simulation.script().setup[repeat_field];

    add_action_picker(controls, type);
    add_direction_controls(controls, playback, he.direction);
    add_walk_and_fire_buttons(controls, he.moving, he.target.has_value(), type.primary->index.has_value(), disabled);
    if (controls.button({.label = "Frighten",
                         .hint = *type.fearless ? "He is Fearless" : "As a hit does: he lies down for 90 game frames",
                         .disabled = disabled || *type.fearless}))
        controls.add_event({0, scare_action});
    add_event_menus(controls, he.may_idle(), disabled);
    if (*type.jumpjet) add_switch(controls, airborne_field, "Airborne", "He is flying");
    controls.seed();
}

}  // namespace tickscope
