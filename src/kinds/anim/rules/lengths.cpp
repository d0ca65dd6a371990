// End and LoopEnd: counts that are not what the modder takes them for, or that the SHP cannot fill.
#include "base/narrow.h"
#include "kinds/anim/rules/checks.h"

namespace tickscope {
namespace {

// Whether it runs forward through shapes whose number is known.
bool steps_through_known_art(const AnimFacts& anim) {
    return anim.forward() && anim.frames && anim.delay != 0 && anim.is_timed();
}

constexpr TypeCheck<AnimFacts> anim_length_table[]{
    {{"end-minus-one-no-shp", Severity::Error, "End=-1 without an SHP",
      "The game stops as it looks up the length of a missing file. A note if some art may not have been supplied."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!type.mod.engine.crashes_measuring_missing_file) return;
         if (*keys.end == -1 && type.lacks(keys.file)) {
             type.report(keys.end,
                         "End=-1 needs the length of {}, which was not found, so the game stops when this animation "
                         "appears.",
                         keys.file.name)
                 .without(keys.file);
         }
     }},

    {{"count-from-other-file", Severity::Warning, "Length comes from another file",
      "With `End` omitted, it takes the length of a file that it does not draw."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!type.mod.engine.measures_while_reading) return;
         if (!keys.end.written() && anim.frames && anim.stages && anim.stages != anim.frames &&
             (!anim.endless() || *keys.translucent)) {
             type.report(keys.image, "draws {}, which has {} pictures, but with End omitted it plays {}: {}.",
                         keys.file.name, *anim.frames, *anim.stages,
                         is_found(keys.measured) ? "the length of " + keys.measured.name
                                                 : "there is no file to give its length")
                 .fix(keys.end, s32(*anim.frames - anim.start));
         }
     }},

    {{"loop-end-ignores-end", Severity::Warning, "Loop ignores End",
      "With `LoopEnd` omitted, a loop or a reverse run goes by the whole file."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!type.mod.engine.loop_end_ignores_end) return;
         if (*keys.end > 0 && !keys.loop_end.written() && anim.loop_end && anim.loop_end != anim.start + *keys.end &&
             (anim.passes > 1 || *keys.reverse)) {
             type.report(
                     keys.end,
                     "{} limits only the last pass. With LoopEnd omitted, the {} goes by the whole file, {} pictures.",
                     key_and_value(keys.end), *keys.reverse ? "reverse run" : "loop", *anim.loop_end)
                 .fix(keys.loop_end, s32(anim.start + *keys.end));
         }
     }},

    {{"loop-end-follows-end", Severity::Warning, "Loop ends early",
      "With `LoopEnd` omitted, Vinifera takes `End` as a picture number and leaves `Start` out."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!type.mod.engine.has_animation_extensions || *keys.reverse || anim.delay == 0) return;
         if (anim.start > 0 && anim.passes > 1 && *keys.end > 0 && !keys.loop_end.written()) {
             type.report(keys.end,
                         "{} also ends the loop, at picture {}, because LoopEnd is omitted. With {} that is {} early.",
                         key_and_value(keys.end), *keys.end, key_and_value(keys.start), count_of(anim.start, "picture"))
                 .fix(keys.loop_end, s32(anim.start + *keys.end));
         }
     }},

    {{"plays-differently-in-0-3", Severity::Note, "Engines differ",
      "`opents` and `opents-0.3` give it different counts."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         // Its counts are then those of neither.
         if (type.mod.engine.has_animation_extensions) return;
         if (*keys.end == -1 && type.lacks(keys.file)) {
             type.report(keys.end,
                         "End=-1 without a file stops the game under opents, and gives no pictures under opents-0.3.")
                 .without(keys.file);
         }
         // Without the file only a written 0 is known to differ: opents-0.3 never keeps it.
         const bool has_art = anim.frames && anim.stages && anim.loop_end;
         const AnimCounts before = anim_counts(silently, keys, *profile_called("opents"));
         const AnimCounts after = anim_counts(silently, keys, *profile_called("opents-0.3"));
         const bool stages_differ = has_art ? before.stages != after.stages : anim.stages == 0;
         const bool ends_differ = has_art ? before.loop_end != after.loop_end : anim.loop_end == 0;
         const bool by_end = stages_differ && (!anim.endless() || *keys.translucent);
         if (!by_end && !(ends_differ && (*keys.reverse || (anim.passes > 1 && anim.delay > 0)))) return;
         const Setting<int>& key = by_end ? keys.end : keys.loop_end;
         type.report(key,
                     "{} comes to {} under opents and {} under opents-0.3. Write both End and LoopEnd above 0 to make "
                     "the engines agree.",
                     key_and_value(key), by_end ? before.stages : before.loop_end,
                     has_art ? std::to_string(by_end ? after.stages : after.loop_end) : "the full length");
     }},

    {{"end-zero", Severity::Warning, "End is 0 or negative",
      "The last pass ends at its first advance: 0 does not mean \"all\"."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!anim.forward()) return;
         if (keys.end.written() && *keys.end != -1 && anim.stages && *anim.stages <= 0 && !anim.endless() &&
             (anim.passes == 1 || *keys.loop_start >= anim.start)) {
             Report report = type.report(keys.end, "{} does not mean \"all\": the last pass ends at its first advance.",
                                         key_and_value(keys.end));
             if (const Source* source = keys.end.source; !source->overrode)
                 report.fix(Fix{"Comment the line out", {replacing(*source->file, source->entry->key, ";End")}});
         }
     }},

    {{"runs-past-art", Severity::Warning, "Runs past its SHP", "Its last pictures are blank."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!steps_through_known_art(anim)) return;
         const Count frames = *anim.frames;
         if (!anim.endless() && anim.stages && anim.start + *anim.stages > frames) {
             Report report = type.report(keys.end.written() || !keys.start.written() ? keys.end : keys.start,
                                         "plays {} from picture {}, but {} has only {}, so it ends with {}. End is a "
                                         "count, not the last picture.",
                                         count_of(*anim.stages, "picture"), anim.start, anim.file_words(), frames,
                                         count_of(std::min(anim.start + *anim.stages - frames, *anim.stages),
                                                  *keys.shadow ? "shadow or blank picture" : "blank picture"));
             if (anim.start < frames) report.fix(keys.end, s32(frames - anim.start));
         }
     }},

    {{"loop-past-art", Severity::Warning, "Loops past its SHP", "It blinks out at the end of each pass."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!steps_through_known_art(anim)) return;
         const Count frames = *anim.frames;
         if (anim.passes > 1 && anim.loop_end > frames) {
             type.report(keys.loop_end, "loops at picture {}, but {} has {} pictures, so it {} for {}.", *anim.loop_end,
                         anim.file_words(), frames, *keys.shadow ? "shows a shadow or nothing" : "blinks out",
                         count_of(*anim.loop_end - frames, "picture"))
                 .fix(keys.loop_end, s32(frames));
         }
     }},

    {{"loop-skips-last-shape", Severity::Note, "Loop skips the last picture", "`LoopEnd` itself is never shown."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         if (!steps_through_known_art(anim)) return;
         const Count frames = *anim.frames;
         if (anim.endless() && anim.loop_end == frames - 1 && frames > 1) {
             type.report(keys.loop_end, "{} is itself never shown, so the last of the {} pictures of {} is left out.",
                         key_and_value(keys.loop_end), frames, anim.file_words())
                 .fix(keys.loop_end, s32(frames));
         }
     }},

    {{"start-outside-art", Severity::Warning, "Starts outside its SHP",
      "`Start` or `LoopStart` is not a picture of the file."},
     [](const Inspected& type, const AnimFacts& anim) {
         const AnimType& keys = anim.keys;
         const bool loops = anim.passes > 1 && anim.forward() && anim.delay > 0;
         for (const Setting<int>* key : {&keys.start, &keys.loop_start}) {
             if (!key->written() || (key == &keys.loop_start && !loops)) continue;
             if (**key >= 0 && !(anim.frames && **key >= *anim.frames)) continue;
             type.report(*key, "{} is not a picture of {}, {}, so {} is drawn there.", key_and_value(*key),
                         anim.file_words(),
                         **key < 0 ? "whose first is 0" : text_of("whose last is {}", *anim.frames - 1),
                         *keys.shadow && **key >= 0 && **key < keys.file.frames ? "a shadow" : "nothing");
         }
     }},
};

}  // namespace

TypeChecks<AnimFacts> anim_length_checks() { return anim_length_table; }

}  // namespace tickscope
