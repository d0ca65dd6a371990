#include "kinds/warhead/warhead_type.h"

namespace tickscope {

const KeyTable<WarheadType>& warhead_keys() {
    using T = WarheadType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::explosions, {"AnimList", Rules, as::names_of(TypeKind::Anim), "",
            "Its explosions, one for each 25 points of damage. The choice is not random."}},
        {&T::conventional, {"Conventional", Rules, as::boolean, "no", "On water it plays one of SplashList instead."}},
        {&T::em_effect, {"EMEffect", Rules, as::boolean, "no", "The explosion is a random one of AnimList."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
