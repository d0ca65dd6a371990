#include "kinds/unit/unit_type.h"

namespace tickscope {

const KeyTable<UnitType>& unit_keys() {
    using T = UnitType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::normalized, {"Normalized", ImageArt, as::boolean, "no", "Loaded and never used."}},
        {&T::image, {"Image", Rules, as::image_id, "", "The art section to read, instead of the type's own ID."}},
        {&T::name, {"Name", Rules, as::text(), "", "The name that players see."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
