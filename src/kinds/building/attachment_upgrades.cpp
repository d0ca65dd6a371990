// Installing and selling upgrades, level by level (docs/engine/structures.md, section 8).
#include "kinds/building/attachments.h"

namespace tickscope {
namespace {

// Empty if the host accepts it.
std::string_view why_not_upgrade(const BuildingType& host, const BuildingType& upgrade, std::ptrdiff_t levels) {
    if (!same_ignoring_case(upgrade.powers_up->name, host.id))
        return "Its PowersUpBuilding does not name this structure.";
    if (upgrade.levels_added() == 0) return "PowersUpToLevel must be -1, 1, 2 or 3.";
    if (levels == 0) return "";
    if (*upgrade.powers_up_to_level != -1)
        return "With that PowersUpToLevel it fits only a structure with no upgrades.";
    return levels < *host.upgrades ? "" : "There is no free upgrade slot.";
}

}  // namespace

std::optional<int> Attachments::accept_upgrade(const Host& host, std::string_view id) const {
    const auto index = host.turn.mod.registry.find(TypeKind::Building, id);
    if (!index) {
        host.calc.decide("The upgrade is ignored").because("No structure has that ID.");
        return std::nullopt;
    }
    const BuildingType& upgrade = host.turn.mod.type<BuildingType>(*index);
    const std::string_view why_not = why_not_upgrade(host.type, upgrade, std::ssize(levels_));
    StepWriter step = host.calc.decide("The upgrade {} is {}", upgrade.id, why_not.empty() ? "installed" : "refused");
    step.from(upgrade.powers_up, upgrade.powers_up_to_level, host.type.upgrades);
    if (!why_not.empty()) {
        step.because("{}", why_not);
        return std::nullopt;
    }
    step.because("It takes the structure to level {}.", std::ssize(levels_) + upgrade.levels_added());
    return index;
}

OrHalt<void> Attachments::install_upgrade(const Host& host, int upgrade, bool was_healed) {
    if (const auto next = upgrade_slot(std::ssize(levels_) + 1)) slots_.name_after_upgrade(*next, upgrade);
    if (was_healed) {
        TICKSCOPE_TRY(slots_.switch_form(host, false, "An upgrade has restored the structure to full health."));
        TICKSCOPE_TRY(refill_active_slots(host, "An upgrade installed below full health refills empty active slots."));
    }
    for (int added = 0; added < host.turn.mod.type<BuildingType>(upgrade).levels_added(); ++added) {
        levels_.emplace_back();
        TICKSCOPE_TRY(show_newest_level(host));
    }
    levels_.back() = upgrade;
    return report_power_change(host);
}

OrHalt<void> Attachments::show_newest_level(const Host& host) {
    const BuildingType& type = host.type;
    const std::ptrdiff_t level = std::ssize(levels_);
    if (type.is_wall_tower()) {
        slots_.empty(host, Slot::Turret, "The wall tower moves on to its next level.");
        return slots_.fill_with(
            host, Slot::Turret, type.tower_turret(level), host.turn.mod.globals.wall_tower,
            "The wall tower shows levels 1, 2 and 3 as turrets: its Image name with _B, _C and _D.");
    }
    const auto slot = upgrade_slot(level);
    if (slot && level <= *type.upgrades) return slots_.fill(host, *slot, false, "An upgrade adds this level.");
    host.calc.decide("Level {} shows nothing", level)
        .because("{}", level > *type.upgrades ? "Only levels up to Upgrades have a slot."
                                              : "In the game it overwrites an active slot, which is not modelled.")
        .from(type.upgrades);
    return {};
}

OrHalt<void> Attachments::sell_upgrade(const Host& host) {
    const std::ptrdiff_t level = std::ssize(levels_);
    if (!levels_.back()) {
        return stop(host.calc, HaltKind::MissingType,
                    text_of("The sale reaches level {}, where no upgrade is recorded: one that adds several is "
                            "recorded at the highest.",
                            level));
    }
    const BuildingType& upgrade = host.turn.mod.type<BuildingType>(*levels_.back());
    host.calc.decide("The upgrade {} is sold", upgrade.id)
        .because("{}", *upgrade.turret ? "It has a turret, so every level goes with it."
                                       : "A sale takes off one level a game frame, then the structure.")
        .from(upgrade.turret, upgrade.powers_up_to_level);
    if (const auto slot = *upgrade.turret ? Slot::Turret : upgrade_slot(level))
        slots_.empty(host, *slot, "Its upgrade has been sold.");
    *upgrade.turret ? levels_.clear() : levels_.pop_back();
    return report_power_change(host);
}

}  // namespace tickscope
