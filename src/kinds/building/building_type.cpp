#include "kinds/building/building_type.h"

#include <algorithm>

#include "kinds/weapon/weapon_type.h"
#include "scene/painter.h"

namespace tickscope {
namespace {

Footprint footprint_called(std::string_view written) {
    constexpr std::string_view sizes[]{"0x0", "1x1", "1x2", "1x3", "1x4", "1x5", "2x1",         "2x2",
                                       "2x3", "2x5", "2x6", "3x1", "3x2", "3x3", "3x3refinery", "3x4",
                                       "3x5", "4x2", "4x3", "4x4", "5x3", "6x4"};
    return std::ranges::contains(sizes, lower(written)) ? Footprint{written[0] - '0', written[2] - '0'} : Footprint{};
}

}  // namespace

Coord Attachment::offset() const {
    const Pixel place = limited_pixel(*x, *y);
    return ground_offset(place.x, place.y);
}

Footprint BuildingType::footprint() const {
    const Footprint own = footprint_called(*own_foundation);
    return own == Footprint{} ? footprint_called(*foundation) : own;
}

const Link& anim_showing_upgrade(const BuildingType& host, const BuildingType& upgrade) {
    return host.is_wall_tower() ? host.tower_turret(std::max(upgrade.levels_added(), 1)) : upgrade.anim_as_upgrade;
}

bool has_charging_weapon(const Mod& mod, const BuildingType& type) {
    return type.primary->index && *mod.type<WeaponType>(*type.primary->index).charges;
}

}  // namespace tickscope
