// An InfantryType (docs/engine/units.md, section 1).
#pragma once

#include "kinds/infantry/doing.h"
#include "kinds/unit/picture_layout.h"
#include "kinds/unit/unit_type.h"

namespace tickscope {

struct InfantryType : UnitType {
    static constexpr TypeKind kind = TypeKind::Infantry;

    Setting<std::string> sequence;
    Setting<int> release_up, release_prone;  // The art's FireUp and FireProne.
    Setting<bool> fearless, doggie, cyborg, jumpjet, web_immune;
    Setting<ActionFrames> ready, guard, prone, walk, crawl, fire_up, fire_prone, fire_fly, down, up, idle1, idle2, die1,
        die2, die3, die4, die5, fly, hover, tumble, struggle;

    bool has_actions = false;  // Whether the section that Sequence names exists.
    ShapeFile file;

    // With no action yet, Ready's numbers are used.
    const Setting<ActionFrames>& action(Doing doing) const;
    int count(Doing doing) const { return action(doing)->count; }
    bool can_lie_down() const { return count(Doing::Down) != 0 && !*fearless && !*doggie; }
    bool fires_standing() const { return *release_up >= 0 && *release_up <= std::max(count(Doing::FireUp), 0); }
};

const KeyTable<InfantryType>& infantry_keys();

PictureRun pictures_of(const InfantryType& type, Doing doing);
// Of every action that the game plays from his own file.
PictureRuns pictures_shown(const Mod& mod, const InfantryType& type);

// The animation whose file he shows in a web, if one is named.
std::optional<int> webbed_anim(const Mod& mod);
// What InfDeath=5 leaves: the second entry of [Animations], whatever it is.
std::optional<int> shocked_anim(const Mod& mod);

}  // namespace tickscope
