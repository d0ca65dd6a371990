#include "kinds/anim/anim_counts.h"

#include <algorithm>

#include "base/narrow.h"

namespace tickscope {
namespace {

int length_of(StepWriter& step, const ShapeFile& file, std::string_view why) {
    if (file.exists()) {
        step.because("{}, so it is the length of {}{}.", why, file.name,
                     file.assumed() ? " (assumed: the file is not loaded)" : "");
    } else {
        step.because("{}, and there is no file to measure.", why);
    }
    return file.frames;
}

const ShapeFile& counted_file(const AnimType& type, const Profile& engine) {
    return engine.measures_while_reading ? type.measured : type.file;
}

bool zeros_are_replaced(const AnimType& type, const Profile& engine) {
    return engine.replaces_zero_counts ||
           (type.file.exists() && (*type.demand_load || (*type.new_theater && !*type.theater)));
}

int stage_count(const Calc& calc, const AnimType& type, const Profile& engine) {
    StepWriter step = calc.step("Pictures in the last pass");
    step.from(type.end);
    const auto measure = [&](const ShapeFile& file, std::string_view why) {
        if (!engine.has_animation_extensions || !*type.shadow || !file.exists()) return length_of(step, file, why);
        return step.numbers("{} / 2", file.frames)
            .because("{}, so it is half the length of {}{}. With Shadow=yes, the other half is shadows.", why,
                     file.name, file.assumed() ? " (assumed: the file is not loaded)" : "")
            .from(type.shadow)
            .gives(half_of(file));
    };
    int stages = *type.end;
    if (!type.end.written()) {
        stages = measure(counted_file(type, engine), "End is omitted");
    } else if (stages == -1) {
        stages = measure(type.file, "End is -1");
    } else {
        step.because("End is how many pictures to play, not the last one.");
    }
    if (stages == 0 && zeros_are_replaced(type, engine)) stages = measure(type.file, "A count of 0 is replaced");
    step.unconfirmed(engine.replaces_zero_counts && type.image_id() != type.id && (*type.theater || *type.new_theater));
    return step.gives(stages, Unit::Stages);
}

ArtFrame loop_end(const Calc& calc, const AnimType& type, const Profile& engine, int stages) {
    StepWriter step = calc.step("Other passes end just before picture");
    step.from(type.loop_end);
    ArtFrame end = *type.loop_end;
    if (!type.loop_end.written() && engine.loop_end_ignores_end) {
        end = length_of(step, counted_file(type, engine), "LoopEnd is omitted, and End plays no part");
    }
    const bool follows_stages = end == -1 || (!type.loop_end.written() && !engine.loop_end_ignores_end);
    if (follows_stages || (end == 0 && zeros_are_replaced(type, engine))) {
        end = stages;
        step.because("It equals the number of pictures to play.");
    }
    return step.gives(end);
}

}  // namespace

AnimCounts anim_counts(const Calc& calc, const AnimType& type, const Profile& engine) {
    const int stages = stage_count(calc, type, engine);
    const bool matters = u8(*type.loop_count) > 1 || *type.reverse;
    return {stages, loop_end(matters ? calc : silently, type, engine, stages)};
}

OrHalt<void> check_anim_file(const Calc& calc, const AnimType& type, const Profile& engine) {
    if (!engine.crashes_measuring_missing_file || *type.end != -1 || type.file.exists()) return {};
    return stop(
        calc, HaltKind::MissingShape,
        text_of("With End=-1, {} takes its length from its SHP, and {} was not found.", type.id, type.file.name),
        type.end);
}

int passes_at_creation(const Calc& calc, const AnimType& type, int multiplier) {
    const int passes = std::max(u8(mul32(std::max(multiplier, 1), *type.loop_count)), 1);
    StepWriter step = calc.step("Passes");
    step.from(type.loop_count);
    if (passes == endless_passes) {
        step.because("The game keeps one byte, where 255 (written -1) is endless.");
    } else if (passes != *type.loop_count && type.loop_count.written()) {
        step.formula("LoopCount × the repeats that its creator asks for, kept in one byte, and at least 1");
    }
    return step.gives(passes, Unit::Passes);
}

}  // namespace tickscope
