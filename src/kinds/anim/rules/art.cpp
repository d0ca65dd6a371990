// An animation's SHP that the game would not find.
#include "kinds/anim/rules/checks.h"
#include "lint/shared_rules.h"

namespace tickscope {
namespace {

constexpr TypeCheck<AnimFacts> anim_art_table[]{
    {{"no-shp", Severity::Warning, "Animation has no SHP",
      "It is invisible, and with `End` omitted it is one advance long."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         check_file_exists(type, keys.image, keys.file, "it is invisible");
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_art_checks() { return anim_art_table; }

}  // namespace tickscope
