#include "kinds/building/building_idle_keys.h"

namespace tickscope {
namespace {

// An art section may serve another structure, which has the key or the flag that this one lacks.
class ImageUsers {
public:
    explicit ImageUsers(const Mod& mod) {
        for (const BuildingType& type : mod.types<BuildingType>()) ++counts_[type.image_id()];
    }

    bool is_shared(const BuildingType& type) const { return counts_.at(type.image_id()) > 1; }

private:
    std::unordered_map<std::string_view, int> counts_;
};

}  // namespace

IdleKeys idle_keys_of(const Mod& mod, const BuildingType& type) {
    IdleKeys idle;
    if (!has_charging_weapon(mod, type)) {
        idle.add(type.charge_rate, "it needs a Primary weapon with Charges=yes.");
        if (!type.sets_stage_of(Slot::Turret) && !*type.turret_is_voxel && type.upgraded_by.empty() &&
            type.stands_on_its_own())
            idle.add(type.attachment(Slot::Turret).anim,
                     "it needs Turret=yes, ChargeAnim=yes or a weapon that charges.");
    }
    if (!*type.gate) {
        idle.add(type.gate_stages, "it needs Gate=yes in the rules.");
        idle.add(type.gate_close_delay, "it needs Gate=yes.");
    }
    if (type.door_anim->empty()) {
        idle.add(type.door_stages, "it needs a DoorAnim.");
        idle.add(type.damaged_door, "it needs a DoorAnim.");
    }
    return idle;
}

void report_unread_slot_keys(const Inspected& type, const BuildingType& building) {
    if (type.inspection.once<ImageUsers>().is_shared(building)) return;
    const SectionView own = type.section(Home::Art);
    const SectionView image = type.section(Home::ImageArt);
    for (const Slot slot : slot_names.values()) {
        const int level = static_cast<int>(slot) - static_cast<int>(Slot::PowerUp1) + 1;
        if (is_upgrade(slot) ? level <= *building.upgrades : slot == Slot::Turret || building.names_slot(slot))
            continue;
        for (const auto& row : attachment_keys(slot).rows()) {
            const SectionView& section = row.key.home == Home::Art ? own : image;
            const Written found = section.find(hashed(row.key));
            if (!found.entry || section.is_inherited(found) || same_ignoring_case(found.entry->value, row.key.fallback))
                continue;
            type.report_entry(found, is_upgrade(slot)
                                         ? text_of("does nothing: it needs Upgrades={} or more in the rules.", level)
                                         : text_of("does nothing: it needs {} to name an animation.", slot_names[slot]))
                .lower_to(Severity::Note);
            break;
        }
    }
}

}  // namespace tickscope
