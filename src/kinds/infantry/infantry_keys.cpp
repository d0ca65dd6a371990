#include "kinds/infantry/infantry_type.h"

namespace tickscope {

const KeyTable<InfantryType>& infantry_keys() {
    using T = InfantryType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table = unit_key_table<T>({
        {&T::sequence, {"Sequence", ImageArt, as::text(31), "",
            "The art section with his actions. Each is first picture, count, stride (pictures from one direction to the next) and closing direction."}},
        {&T::release_up, {"FireUp", ImageArt, as::integer, "0", "The picture of the action at which the shot leaves, standing."}},
        {&T::release_prone, {"FireProne", ImageArt, as::integer, "0", "The picture of the action at which the shot leaves, prone."}},
        {&T::ready, {"Ready", Actions, as::action, "0,0,0", "Standing at rest. Only its first picture shows."}},
        {&T::guard, {"Guard", Actions, as::action, "0,0,0", "The game never plays it."}},
        {&T::prone, {"Prone", Actions, as::action, "0,0,0", "Lying at rest, 6 game frames a picture."}},
        {&T::walk, {"Walk", Actions, as::action, "0,0,0", "Moving upright, 3 game frames a picture."}},
        {&T::crawl, {"Crawl", Actions, as::action, "0,0,0", "Moving prone."}},
        {&T::fire_up, {"FireUp", Actions, as::action, "0,0,0", "Firing upright."}},
        {&T::fire_prone, {"FireProne", Actions, as::action, "0,0,0", "Firing prone."}},
        {&T::fire_fly, {"FireFly", Actions, as::action, "0,0,0", "Firing in the air."}},
        {&T::down, {"Down", Actions, as::action, "0,0,0", "Lying down in fear."}},
        {&T::up, {"Up", Actions, as::action, "0,0,0", "Getting up again."}},
        {&T::idle1, {"Idle1", Actions, as::action, "0,0,0", "A fidget. It follows the game speed."}},
        {&T::idle2, {"Idle2", Actions, as::action, "0,0,0", "Another fidget. It follows the game speed."}},
        {&T::die1, {"Die1", Actions, as::action, "0,0,0", "Killed by a warhead with InfDeath=1."}},
        {&T::die2, {"Die2", Actions, as::action, "0,0,0", "Killed by a warhead with InfDeath=2."}},
        {&T::die3, {"Die3", Actions, as::action, "0,0,0", "The game never plays it."}},
        {&T::die4, {"Die4", Actions, as::action, "0,0,0", "The game never plays it."}},
        {&T::die5, {"Die5", Actions, as::action, "0,0,0", "A Doggie burnt or shocked."}},
        {&T::fly, {"Fly", Actions, as::action, "0,0,0", "Moving fast in the air."}},
        {&T::hover, {"Hover", Actions, as::action, "0,0,0", "Moving slowly in the air."}},
        {&T::tumble, {"Tumble", Actions, as::action, "0,0,0", "The game never plays it."}},
        {&T::struggle, {"Struggle", Actions, as::action, "0,0,0", "Caught in a web, 3 game frames a picture."}},
        {&T::fearless, {"Fearless", Rules, as::boolean, "no", "A hit does not frighten him."}},
        {&T::doggie, {"Doggie", Rules, as::boolean, "no", "He never lies down, and leaves no body."}},
        {&T::cyborg, {"Cyborg", Rules, as::boolean, "no", "Killed upright, he crawls on instead."}},
        {&T::jumpjet, {"JumpJet", Rules, as::boolean, "no", "He can fly, and explodes when killed."}},
        {&T::web_immune, {"IsWebImmune", Rules, as::boolean, "no", "A web does not hold him."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
