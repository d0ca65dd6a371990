// An animation's SHP: one that the game would not find, and frames of it that are no pictures.
#include "base/narrow.h"
#include "kinds/anim/rules/checks.h"
#include "lint/picture_contents.h"
#include "lint/shared_rules.h"

namespace tickscope {
namespace {

// The shapes that it goes through, from `first` up to and without `end`, and the key that sets that end.
struct ShapesPlayed {
    Count first, end;
    const Setting<int>* end_key;
};

std::optional<ShapesPlayed> shapes_played(const AnimFacts& anim) {
    if (!anim.stages || !anim.loop_end || anim.delay == 0 || *anim.keys.shadow) return std::nullopt;
    const AnimType& keys = anim.keys;
    ShapesPlayed played{anim.start, anim.start + *anim.stages, &keys.end};
    if (anim.forward()) {
        if (anim.endless() || (anim.passes > 1 && *anim.loop_end > played.end))
            played = {anim.start, *anim.loop_end, &keys.loop_end};
    } else if (anim.start != 0) {
        return std::nullopt;
    } else {
        // These two also show the stage at which a forward pass would end.
        played = *keys.reverse || anim.passes > 1 ? ShapesPlayed{0, *anim.loop_end + 1, &keys.loop_end}
                                                  : ShapesPlayed{0, played.end + 1, &keys.end};
    }
    played.end = std::min(played.end, *anim.frames);
    return played.first >= 0 && played.first < played.end ? std::optional(played) : std::nullopt;
}

// A gap between pictures is how a light blinks, so this is only a note. It goes by the headers, and decodes nothing.
void check_gaps(const Inspected& type, const AnimFacts& anim, const ShapesPlayed& played, const Shp& shp) {
    const auto shown = std::span(shp.records()).subspan(s32(played.first), s32(played.end - played.first));
    const auto blanks = std::ranges::count_if(shown, &ShpRecord::empty);
    if (blanks == 0 || std::ranges::all_of(shp.records(), &ShpRecord::empty)) return;
    type.report(*played.end_key, "plays {} of {}, the first at picture {}. It is invisible there.",
                count_of(blanks, "blank picture"), anim.keys.file.name,
                played.first + (std::ranges::find_if(shown, &ShpRecord::empty) - shown.begin()))
        .lower_to(Severity::Note);
}

void check_pictures_played(const Inspected& type, const AnimFacts& anim) {
    const auto played = anim.frames && !is_posed(type) ? shapes_played(anim) : std::nullopt;
    const ShpPointer shp = played ? type.inspection.pictures_in(anim.keys.file) : nullptr;
    if (!shp || played->end > shp->frames()) return;
    const Count half = shp->frames() / 2;
    if (played->end <= half || !has_shadow_half(*shp)) return check_gaps(type, anim, *played, *shp);
    const Count first = std::max(played->first, half);
    bool has_shadow = false;
    for (Count frame = first; frame < played->end && !has_shadow; ++frame)
        has_shadow = content_of(*shp, s32(frame)) == PictureContent::Shadow;
    Report report = type.report(
        *played->end_key, "plays {} of {}, whose second half is {}. An animation draws no shadow half, so {}.",
        first + 1 == played->end ? text_of("picture {}", first) : text_of("pictures {} to {}", first, played->end - 1),
        anim.keys.file.name, has_shadow ? "shadows" : "blank",
        has_shadow ? "shadows are drawn in its place" : "it is invisible there");
    // Blanks alone may be a way to hide it, and at the end of a single pass nobody sees them.
    const bool may_be_meant = played->first >= half || (anim.passes == 1 && anim.forward() && !anim.keys.next->index);
    report.lower_to(Severity::Note, !has_shadow && may_be_meant);
    if (played->first >= half || !anim.forward()) return;
    if (anim.passes > 1 && *anim.loop_end > half && *anim.keys.loop_start < half)
        report.fix(anim.keys.loop_end, s32(half));
    if (!anim.endless() && anim.start + *anim.stages > half) report.fix(anim.keys.end, s32(half - anim.start));
}

constexpr TypeCheck<AnimFacts> anim_art_table[]{
    {picture_blank_rule, check_pictures_played},

    {{"no-shp", Severity::Warning, "Animation has no SHP",
      "It is invisible, and with `End` omitted it ends at its first advance."},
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
