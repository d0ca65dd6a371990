// The 13 slots spell their keys alike, but read them from different sections (docs/engine/structures.md, section 8).
#include "kinds/building/building_type.h"

namespace tickscope {
namespace {

KeyTable<Attachment> slot_table(Slot slot) {
    using T = Attachment;
    const std::string key(slot_names[slot]);
    const bool upgrade = is_upgrade(slot);
    const Home names = slot == Slot::Turret ? Home::Rules : Home::ImageArt;
    const Home numbers = slot >= Slot::Special && slot <= Slot::Production ? Home::Art : names;
    const auto spelled = [&](const char* usual, const char* for_upgrades) {
        return upgrade ? key.substr(0, key.find("Anim")) + for_upgrades : key + usual;
    };
    const Format name = as::name_of(TypeKind::Anim, 15);

    // clang-format off
    std::vector<KeyTable<T>::Row> rows{
        {&T::anim, {key, names, name, "", "An animation attached to the structure. Naming it here does not create it."}},
        {&T::damaged_anim, {spelled("Damaged", "DamagedAnim"), names, name, "", "Its form on a damaged structure."}},
        {&T::x, {spelled("X", "LocXX"), numbers, as::integer, "0", "Pixels to the right of where the structure is drawn."}},
        {&T::y, {spelled("Y", "LocYY"), numbers, as::integer, "0", "Pixels below where the structure is drawn."}},
        {&T::z_adjust, {spelled("ZAdjust", "LocZZ"), numbers, as::signed_byte, "0", "Shifts its depth: negative is in front."}},
        {&T::y_sort, {spelled("YSort", "YSort"), numbers, as::signed_byte, "0", "Shifts its place in the drawing order, if it has Surface=yes."}},
    };
    if (slot <= Slot::SpecialThree) {
        rows.push_back({&T::powered, {key + "Powered", numbers, as::boolean, "yes", "Freeze without power."}});
        rows.push_back({&T::powered_light, {key + "PoweredLight", numbers, as::boolean, "no",
            "Go out without power. Needs the slot's Powered key to be no."}});
    }
    // clang-format on
    return KeyTable<T>(std::move(rows));
}

}  // namespace

const KeyTable<Attachment>& attachment_keys(Slot slot) {
    static const std::vector<KeyTable<Attachment>> tables = [] {
        std::vector<KeyTable<Attachment>> all;
        all.reserve(slot_count);
        for (const Slot each : slot_names.values()) all.push_back(slot_table(each));
        return all;
    }();
    return tables[static_cast<int>(slot)];
}

const Attachment& default_attachment(Slot slot) { return attachment_keys(slot).defaults(); }

}  // namespace tickscope
