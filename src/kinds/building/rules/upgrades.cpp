// Upgrades: whether they show, fit and can be sold.
#include "formats/ini_values.h"
#include "kinds/building/building_script.h"
#include "kinds/building/rules/checks.h"

namespace tickscope {
namespace {

// With no WallTower among the files given, a host that has a tower's first turret may well be that tower.
bool may_be_wall_tower(const Mod& mod, const BuildingType& host, const BuildingType& upgrade) {
    return !mod.globals.wall_tower.written() && *upgrade.turret &&
           mod.registry.find(TypeKind::Anim, host.image_id() + "_B").has_value();
}

constexpr TypeCheck<BuildingType> upgrade_table[]{
    {{"too-many-upgrades", Severity::Warning, "More than three upgrades",
      "`PowerUp4Anim` and later overwrite the active slots."},
     [](const Inspected& type, const BuildingType& building) {
         if (*building.upgrades > 3) {
             type.report(
                     building.upgrades,
                     "{} is more than the 3 upgrade slots, so PowerUp4Anim and later overwrite the active animations.",
                     key_and_value(building.upgrades))
                 .resting_on(Basis::Rules)
                 .fix(building.upgrades, 3);
         }
     }},

    {{"upgrade-sale-crash", Severity::Error, "Selling an upgraded structure crashes",
      "An upgrade without `Turret=yes` that adds several levels is recorded only at the highest."},
     [](const Inspected& type, const BuildingType& upgrade) {
         if (!upgrade.powers_up->index || *upgrade.turret || upgrade.levels_added() < 2) return;
         const TypeId host{TypeKind::Building, *upgrade.powers_up->index};
         const BuildingType& keys = type.mod.type<BuildingType>(host.index);
         // Whether levels beyond Upgrades count in a sale is not certain enough for an error.
         if (*keys.unsellable || keys.buildup->empty() || type.lacks(keys.buildup_file) ||
             (*keys.upgrades < 2 && !keys.is_wall_tower()))
             return;
         type.report(upgrade.powers_up_to_level,
                     "{} adds {} levels to {} and is recorded only at the highest. The game crashes when {} is sold.",
                     key_and_value(upgrade.powers_up_to_level), upgrade.levels_added(), keys.id, keys.id)
             .play(host)
             .with({.events = {{2, upgrade_action, upgrade.id}, {30, sell_action}}});
     }},
};

}  // namespace

TypeChecks<BuildingType> upgrade_checks() { return upgrade_table; }

void check_upgrade_anim(const Inspected& type, const BuildingType& upgrade) {
    const TypeId host{TypeKind::Building, *upgrade.powers_up->index};
    const BuildingType& keys = type.mod.type<BuildingType>(host.index);
    const Link& anim = anim_showing_upgrade(keys, upgrade);
    // With Image=none the author wants nothing shown.
    if (anim.index || means_no_type(anim.name) || upgrade.levels_added() == 0 ||
        may_be_wall_tower(type.mod, keys, upgrade))
        return;
    type.report(written_or(keys.is_wall_tower() ? Origin(upgrade.powers_up_to_level) : Origin(upgrade.image),
                           upgrade.powers_up),
                "is an upgrade{}, shown by the animation {}, which is not in [Animations]. Nothing appears.",
                keys.is_wall_tower() ? " of the wall tower" : "", anim.name)
        .fix(listing_type(type.mod, TypeKind::Anim, anim.name))
        .play(host)
        .with({.events = {{2, upgrade_action, upgrade.id}}});
}

}  // namespace tickscope
