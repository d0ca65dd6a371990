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
         const bool is_fatal = *keys.burning_soldier && type.mod.engine.crashes_burning_without_file;
         check_file_exists(
             type, keys.image, keys.file,
             is_fatal ? "this burning soldier is invisible, and the game stops when his run ends" : "it is invisible");
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_art_checks() { return anim_art_table; }

}  // namespace tickscope
