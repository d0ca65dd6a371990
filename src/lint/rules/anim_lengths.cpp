// End and LoopEnd: counts that are not what the modder takes them for, or that the SHP cannot fill.
#include "lint/rules/rules.h"

namespace tickscope {
namespace {

void check_old_engine_counts(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (*keys.end == -1 && type.lacks(keys.file)) {
        const bool certain = type.inspection.art == ArtSupply::Whole;
        type.report("end-minus-one-no-shp", keys.end,
                    "End=-1 measures {}, which was not found, so the game stops when this animation appears{}.",
                    keys.file.name, certain ? "" : ", unless an archive that was not supplied has the file")
            .lower_to(Severity::Warning, !certain)
            .without(keys.file);
    }
    if (!keys.end.written() && anim.frames && anim.stages && anim.stages != anim.frames &&
        (!anim.endless() || *keys.translucent)) {
        type.report("count-from-other-file", keys.image,
                    "draws {}, which has {} shapes, but with End omitted it plays {}: {}.", keys.file.name,
                    *anim.frames, *anim.stages,
                    is_found(keys.measured) ? "the length of " + keys.measured.name : "the game measures no file")
            .fix(keys.end, s32(*anim.frames - anim.start));
    }
    if (*keys.end > 0 && !keys.loop_end.written() && anim.loop_end && anim.loop_end != anim.start + *keys.end &&
        (anim.passes > 1 || *keys.reverse)) {
        type.report("loop-end-ignores-end", keys.end,
                    "{} limits only the last pass. With LoopEnd omitted, the {} goes by the whole file, {} shapes.",
                    said(keys.end), *keys.reverse ? "reverse run" : "loop", *anim.loop_end)
            .fix(keys.loop_end, s32(anim.start + *keys.end));
    }
}

void compare_engines(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (*keys.end == -1 && type.lacks(keys.file)) {
        type.report("plays-differently-in-0-3", keys.end,
                    "End=-1 without a file stops the game under opents, and gives no stages under opents-0.3.")
            .without(keys.file);
    }
    // Without the file only a written 0 is known to differ: opents-0.3 never keeps it.
    const bool has_art = anim.frames && anim.stages && anim.loop_end;
    const AnimCounts before = anim_counts(silently, keys, Engine::OpenTs);
    const AnimCounts after = anim_counts(silently, keys, Engine::OpenTs03);
    const bool stages_differ = has_art ? before.stages != after.stages : anim.stages == 0;
    const bool ends_differ = has_art ? before.loop_end != after.loop_end : anim.loop_end == 0;
    const bool by_end = stages_differ && (!anim.endless() || *keys.translucent);
    if (!by_end && !(ends_differ && (*keys.reverse || (anim.passes > 1 && anim.delay > 0)))) return;
    const Setting<int>& key = by_end ? keys.end : keys.loop_end;
    type.report("plays-differently-in-0-3", key,
                "{} comes to {} under opents and {} under opents-0.3. Write both End and LoopEnd above 0 to make the "
                "engines agree.",
                said(key), by_end ? before.stages : before.loop_end,
                has_art ? std::to_string(by_end ? after.stages : after.loop_end) : "the full length");
}

void check_forward_run(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    if (keys.end.written() && *keys.end != -1 && anim.stages && *anim.stages <= 0 && !anim.endless() &&
        (anim.passes == 1 || *keys.loop_start >= anim.start)) {
        Report report = type.report(
            "end-zero", keys.end, "{} does not mean \"all\": the last pass ends at its first advance.", said(keys.end));
        if (const Source* source = keys.end.source; !source->overrode)
            report.fix(Fix{"Comment the line out", {replacing(*source->file, source->entry->key, ";End")}});
    }
    if (!anim.frames || anim.delay == 0) return;
    const Count frames = *anim.frames;
    if (!anim.endless() && anim.stages && anim.start + *anim.stages > frames) {
        Report report = type.report(
            "runs-past-art", keys.end.written() || !keys.start.written() ? keys.end : keys.start,
            "plays {} from shape {}, but {} has {} shapes, so it ends with {}. End counts stages, not shapes.",
            count_of(*anim.stages, "stage"), anim.start, keys.file.name, frames,
            count_of(std::min(anim.start + *anim.stages - frames, *anim.stages), "blank stage"));
        if (anim.start < frames) report.fix(keys.end, s32(frames - anim.start));
    }
    if (anim.passes > 1 && anim.loop_end > frames) {
        type.report("loop-past-art", keys.loop_end, "loops at shape {}, but {} has {} shapes, so it blinks out for {}.",
                    *anim.loop_end, keys.file.name, frames, count_of(*anim.loop_end - frames, "stage"))
            .fix(keys.loop_end, keys.file.frames);
    }
    if (anim.endless() && anim.loop_end == frames - 1 && frames > 1) {
        type.report("loop-skips-last-shape", keys.loop_end,
                    "{} is itself never shown, so the last of the {} shapes of {} is left out.", said(keys.loop_end),
                    frames, keys.file.name)
            .fix(keys.loop_end, keys.file.frames);
    }
}

void check_opening_shapes(const Inspected& type, const AnimFacts& anim) {
    const AnimType& keys = anim.keys;
    const bool loops = anim.passes > 1 && anim.forward() && anim.delay > 0;
    for (const Setting<int>* key : {&keys.start, &keys.loop_start}) {
        if (!key->written() || (key == &keys.loop_start && !loops)) continue;
        if (**key >= 0 && !(anim.frames && **key >= *anim.frames)) continue;
        type.report("start-outside-art", *key, "{} is not a shape of {}, {}, so nothing is drawn there.", said(*key),
                    keys.file.name, **key < 0 ? "whose first is 0" : text_of("whose last is {}", *anim.frames - 1));
    }
}

}  // namespace

void check_anim_counts(const Inspected& type, const AnimFacts& anim) {
    if (type.mod.engine == Engine::OpenTs) check_old_engine_counts(type, anim);
    compare_engines(type, anim);
    if (anim.forward()) check_forward_run(type, anim);
    check_opening_shapes(type, anim);
}

}  // namespace tickscope
