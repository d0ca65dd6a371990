#include "kinds/particle/particle_controls.h"

#include "kinds/particle/particle_actor.h"
#include "kinds/particle/particle_kind.h"

namespace tickscope {

void add_target_controls(Controls& controls, const Simulation& simulation) {
    const Mod& mod = simulation.mod();
    const Setup& setup = simulation.script().setup;
    const auto aim = [&](Leptons distance) {
        controls.set_setup(controls.setup().with(target_field, {distance, 0, 0}), Controls::Then::Refit);
    };
    if (aims_at_target(mod, simulation.subject())) {
        const auto distance = static_cast<std::int64_t>(course_of(setup[target_field]).length);
        if (const auto typed = controls.number(
                {.name = "Distance in leptons", .label = "Distance", .value = distance, .most = 1000000}))
            aim(*typed);
    }

    const std::span<const WeaponRange> ranges = weapon_ranges(mod, simulation.subject());
    if (ranges.empty()) return;
    controls.menu({{.id = "weapons", .label = "Weapon ranges", .hint = "The weapons that fire it"}, 300}, [&] {
        std::vector<Controls::MenuItem> items;
        const auto offer = [&](const WeaponRange& range, std::string_view key, Leptons distance) {
            items.push_back({text_of("{} {}", mod.registry[range.weapon].id, key), text_of("{} leptons", distance),
                             [&aim, distance] { aim(distance); }});
        };
        for (const WeaponRange& range : ranges) {
            offer(range, "Range", range.farthest);
            if (range.nearest > 0) offer(range, "MinimumRange", range.nearest);
        }
        return items;
    });
}

void ParticleKind::add_controls(Controls& controls, const Playback& playback) const {
    add_target_controls(controls, playback.simulation());
    const Setup& setup = playback.simulation().script().setup;
    const auto* lone = playback.world().subject.as<LoneParticle>();
    const int id = lone ? lone->particle.id : setup[object_id_field].value_or(first_object_id);
    constexpr std::string_view parities[]{"Even id", "Odd id"};
    if (const auto parity = controls.choice("Object id", parities, id & 1))
        controls.set_setup(controls.setup().with(object_id_field, first_object_id + *parity), Controls::Then::CarryOn);
    controls.seed();
}

}  // namespace tickscope
