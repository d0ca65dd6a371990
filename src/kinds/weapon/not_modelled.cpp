// Says what a weapon uses that is not modelled (docs/engine/weapons.md, section 9).
#include "kinds/weapon/weapon_kind.h"

namespace tickscope {

std::vector<std::string> not_modelled_in(const Mod& mod, const WeaponType& weapon) {
    std::vector<std::string> parts;
    if (*weapon.laser) parts.emplace_back("the laser beam");
    if (*weapon.sonic) parts.emplace_back("the sonic wave");
    if (*weapon.charges) parts.emplace_back("charging");
    const auto* shot = type_named_by<ProjectileType>(mod, weapon.projectile);
    if (!shot) return parts;
    if (shot->homes()) parts.emplace_back("the homing path (it goes straight here, and its time is an estimate)");
    if (*shot->turn_rate > 0 && *shot->arcing) parts.emplace_back("the range of a homing shot with Arcing");
    if (shot->falls() && *shot->turn_rate < 0) parts.emplace_back("a negative ROT");
    for (const Setting<bool>* key : {&shot->bouncy, &shot->inaccurate, &shot->dropping, &shot->airburst, &shot->splits,
                                     &shot->ranged, &shot->voxel}) {
        if (key->value) parts.push_back(key->key->name);
    }
    return parts;
}

std::string WeaponKind::stage_caption(const Mod& mod, int index) const {
    const std::vector<std::string> parts = not_modelled_in(mod, mod.type<WeaponType>(index));
    return parts.empty() ? "" : "Not modelled: " + joined(parts, ", ");
}

std::vector<TypeNote> WeaponKind::notes(const Mod& mod, int index) const {
    const WeaponType& weapon = mod.type<WeaponType>(index);
    const std::vector<std::string> parts = not_modelled_in(mod, weapon);
    if (parts.empty()) return {};
    return {{{Severity::Note, {}, text_of("{} uses what is not modelled: {}.", weapon.id, joined(parts, ", "))}}};
}

}  // namespace tickscope
