#include "kinds/infantry/infantry_type.h"

namespace tickscope {

const Setting<ActionFrames>& InfantryType::action(Doing doing) const {
    using T = InfantryType;
    static constexpr std::array members{&T::ready,   &T::ready,      &T::guard,    &T::prone,   &T::walk, &T::crawl,
                                        &T::fire_up, &T::fire_prone, &T::fire_fly, &T::down,    &T::up,   &T::idle1,
                                        &T::idle2,   &T::die1,       &T::die2,     &T::die3,    &T::die4, &T::die5,
                                        &T::fly,     &T::hover,      &T::tumble,   &T::struggle};
    return this->*members[static_cast<std::size_t>(doing)];
}

PictureRun pictures_of(const InfantryType& type, Doing doing) {
    const Setting<ActionFrames>& action = type.action(doing);
    // With a delay of 0 it never leaves its first picture.
    const int count = fixed_delay(doing) == 0 ? 1 : std::max(action->count, 1);
    return {doing_names[doing],         action->first, count, std::max(action->stride, 0),
            action->stride > 0 ? 8 : 1, {cite(action)}};
}

PictureRuns pictures_shown(const Mod& mod, const InfantryType& type) {
    PictureRuns runs;
    for (const Doing doing : every_action()) {
        if (doing == Doing::Struggle && webbed_anim(mod)) continue;
        if (doing == Doing::Ready || (type.count(doing) != 0 && !is_never_played(doing)))
            runs.push_back(pictures_of(type, doing));
    }
    return runs;
}

std::optional<int> webbed_anim(const Mod& mod) { return mod.globals.webbed_infantry->index; }

std::optional<int> shocked_anim(const Mod& mod) {
    const std::vector<Registration>& anims = mod.registry.all(TypeKind::Anim);
    return anims.size() > 1 && anims[1].listed && !mod.is_inferred({TypeKind::Anim, 1}) ? std::optional(1)
                                                                                        : std::nullopt;
}

}  // namespace tickscope
