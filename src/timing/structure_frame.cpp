#include "timing/structure_frame.h"

#include "base/narrow.h"
#include "timing/sequence_delay.h"

namespace tickscope {
namespace {

ArtFrame construction_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    if (*type.gate == pose.selling) {
        return calc.step("Frame of the buildup")
            .formula("the stage")
            .because("A buildup has no damaged form.")
            .gives(pose.stage);
    }
    const int count = sequence_timing(silently, type, Sequence::Construction).count;
    return calc.step("Frame of the buildup, backwards")
        .formula("count − 1 − stage")
        .numbers("{} − 1 − {}", count, pose.stage)
        .because("{}", pose.selling ? "A sale plays the buildup in reverse." : "A gate's buildup is mirrored.")
        .gives(sub32(std::int64_t{count} - 1, pose.stage));
}

ArtFrame gate_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    return calc.step("Frame of the gate")
        .formula("how far it has opened, plus GateStages + 1 when damaged")
        .because("A gate ignores its stage.")
        .from(type.gate, type.gate_stages)
        .gives(add32(pose.gate_frame.value_or(0), pose.damaged ? add32(*type.gate_stages, 1) : 0));
}

ArtFrame sequence_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    if (!pose.damaged) return calc.step("Frame drawn").formula("the stage, while healthy").gives(pose.stage);
    const bool idle = pose.sequence == Sequence::Idle;
    const int offset = idle ? 1 : damage_offset(calc, type);
    return calc.step("Frame drawn")
        .formula(idle ? "stage + 1, for a damaged idle" : "stage + damage offset")
        .numbers("{} + {}", pose.stage, offset)
        .gives(add32(pose.stage, offset));
}

}  // namespace

bool is_damaged(const Calc& calc, const Globals& globals, const BuildingType& type, int hit_points) {
    if (*type.strength == 0) {
        calc.decide("Shown as healthy")
            .because("Strength is 0, and what the game does then is not known.")
            .from(type.strength)
            .unconfirmed();
        return false;
    }
    const double health = static_cast<double>(hit_points) / *type.strength;
    const bool damaged = health <= *globals.condition_yellow;
    calc.decide("{}", damaged ? "Damaged" : "Healthy")
        .formula("damaged when hit points / Strength ≤ ConditionYellow")
        .numbers("{} / {} = {:.9g} {} {:.9g}", hit_points, *type.strength, health, damaged ? "≤" : ">",
                 *globals.condition_yellow)
        .from(type.strength, globals.condition_yellow);
    return damaged;
}

int damage_offset(const Calc& calc, const BuildingType& type) {
    std::array<int, 4> ends{};
    std::ranges::transform(written_sequences, ends.begin(),
                           [&](Sequence sequence) { return sequence_timing(silently, type, sequence).end(); });
    return calc.step("Damage offset")
        .formula("the largest first + count of idle, active, aux1 and aux2")
        .numbers("max({} + {}, {} + {}, {} + {}, {} + {})", *type.idle.first, *type.idle.count, *type.active.first,
                 *type.active.count, *type.aux1.first, *type.aux1.count, *type.aux2.first, *type.aux2.count)
        .from(type.idle, type.active, type.aux1, type.aux2)
        .gives(std::ranges::max(ends), Unit::ArtFrames);
}

ShadowedFrame shadowed_frame(const Calc& calc, const ShapeFile& file, ArtFrame asked, Cap cap) {
    const int half = file.frames / 2;
    const ArtFrame frame = cap == Cap::AtHalf ? std::min(asked, half) : asked;
    if (frame < 0 || frame >= file.frames) {
        StepWriter step = calc.decide("Nothing is drawn");
        file.exists() ? step.because("{} has no frame {}.", file.name, frame)
                      : step.because("There is no SHP to draw.");
        return {&file, asked};
    }
    if (frame >= half && cap == Cap::AtHalf) {
        calc.decide("A shadow frame is drawn as the structure")
            .formula("the frame number is capped at half the file")
            .numbers("min({}, {} / 2)", asked, file.frames)
            .because("{} is too short for this sequence.", file.name)
            .gives(frame);
    }
    return {&file, asked, frame, frame + half < file.frames ? frame + half : nothing_drawn};
}

ShadowedFrame structure_frame(const Calc& calc, const BuildingType& type, const StructurePose& pose) {
    const bool construction = pose.sequence == Sequence::Construction;
    const ShapeFile& file = construction ? type.buildup_file : type.main_file;
    if (*type.invisible) {
        calc.decide("Nothing is drawn").from(type.invisible);
        return {&file};
    }
    if (*type.laser_fence || *type.firestorm_wall) {
        calc.decide("Frame 0, for a section that stands alone")
            .because("Its frame is chosen by its neighbours, which are not modelled.")
            .from(*type.laser_fence ? type.laser_fence : type.firestorm_wall);
        return shadowed_frame(calc, file, 0, Cap::None);
    }
    if (construction) return shadowed_frame(calc, file, construction_frame(calc, type, pose), Cap::AtHalf);
    if (*type.gate)
        return shadowed_frame(calc, file, gate_frame(calc, type, pose), pose.gate_frame ? Cap::None : Cap::AtHalf);
    return shadowed_frame(calc, file, sequence_frame(calc, type, pose), Cap::AtHalf);
}

}  // namespace tickscope
