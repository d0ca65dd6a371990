#include "kinds/building/sequence_delay.h"

#include <cmath>

#include "base/narrow.h"
#include "base/toward_zero.h"
#include "timing/frame_rate.h"
#include "timing/rescale.h"

namespace tickscope {
namespace {

constexpr int theater_buildup_frames = 75;

int construction_count(const Calc& calc, const BuildingType& type, bool by_theater) {
    const ShapeFile& file = type.buildup_file;
    const std::string_view assumed = file.assumed() ? " (assumed: the file is not loaded)" : "";
    StepWriter step = calc.step("Pictures in the buildup");
    step.from(type.buildup);
    if (by_theater) {
        return step.formula("the whole file, shadows included")
            .because("{} has {} pictures{}.", file.name, file.frames, assumed)
            .from(type.theater)
            .gives(file.frames, Unit::ArtFrames);
    }
    if (*type.gate) {
        return step.formula("GateStages + 1")
            .numbers("{} + 1", *type.gate_stages)
            .from(type.gate, type.gate_stages)
            .gives(add32(*type.gate_stages, 1), Unit::ArtFrames);
    }
    return step.formula("half the file")
        .numbers("{} / 2", file.frames)
        .because("{} has {}{}, half of them shadows.", file.name, file.frames, assumed)
        .gives(file.frames / 2, Unit::ArtFrames);
}

// As a modder would work it out, from the decimal that they wrote.
double frames_by_hand(const Setting<double>& minutes) {
    return std::round(as_written(*minutes) * frames_per_game_minute * 1e9) / 1e9;
}

double frames_in_minutes(const Profile& engine, double minutes) {
    return engine.rounds_toward_zero ? product_toward_zero(minutes, frames_per_game_minute)
                                     : minutes * frames_per_game_minute;
}

Ticks whole_frames_in(StepWriter step, const Profile& engine, const Setting<double>& minutes) {
    const double frames = frames_in_minutes(engine, *minutes);
    if (truncate32(frames) != truncate32(frames_by_hand(minutes)))
        step.because("The game's arithmetic gives {}, just short of the whole number.", frames);
    return step.numbers("{} × 900", value_text(*minutes)).from(minutes).gives(truncate32(frames), Unit::GameFrames);
}

Ticks delay_from_buildup_time(const Calc& calc, const Profile& engine, const Setting<double>& minutes, int count) {
    const double frames = frames_in_minutes(engine, *minutes);
    const Ticks delay = truncate32(engine.rounds_toward_zero ? quotient_toward_zero(frames, count) : frames / count);
    if (!calc.recording()) return delay;
    const double by_hand = frames_by_hand(minutes);
    const Ticks expected = truncate32(by_hand / count);
    const bool by_precision = std::abs(by_hand - frames) > 1e-9;
    if (by_precision || expected != delay) {
        calc.manual("BuildupTime is spread over the pictures")
            .formula("BuildupTime × 900 / pictures, fraction dropped")
            .numbers("{} × 900 / {} = {} / {}", value_text(*minutes), count, by_hand, count)
            .differs(expected != delay)
            .gives(expected, Unit::GameFrames);
    }
    StepWriter step = calc.step("Delay for each picture");
    step.numbers("{:.9g} / {}", frames, count);
    if (by_precision) {
        step.because("The game keeps about 7 digits of BuildupTime, so the product is not exactly {}.", by_hand);
    } else if (expected != delay) {
        step.numbers("{} / {}", frames, count)
            .because("This engine rounds {}, so the product is not exactly {}.",
                     engine.rounds_toward_zero ? "every result toward zero" : "every result to binary digits", by_hand);
    }
    return step.formula("BuildupTime × 900 / pictures, fraction dropped").from(minutes).gives(delay, Unit::GameFrames);
}

SequenceTiming construction_timing(const Calc& calc, const BuildingType& type) {
    if (!type.buildup_file.exists()) {
        calc.decide("No buildup")
            .because("{}, so the structure appears at once and cannot be sold.",
                     type.buildup->empty() ? "Buildup is not set" : "The buildup file was not found")
            .from(type.buildup)
            .gives(0, Unit::GameFrames);
        return {};
    }
    const bool by_theater = *type.theater && !*type.demand_load_buildup;
    const int count = construction_count(calc, type, by_theater);
    if (count <= 0) {
        return {0, count, calc.decide("With no pictures, the delay is 1").gives(1, Unit::GameFrames)};
    }
    if (!by_theater) return {0, count, delay_from_buildup_time(calc, *type.engine, type.buildup_time, count)};
    calc.manual("A map's section for a Theater=yes structure puts it back on BuildupTime")
        .because("Only a campaign map's companion INI or a saved game does: the map itself is read too early.")
        .differs()
        .unconfirmed();
    return {0, count,
            calc.step("Delay for each picture")
                .formula("75 / pictures, fraction dropped")
                .numbers("75 / {}", count)
                .because("With Theater=yes, BuildupTime is ignored.")
                .from(type.theater, type.demand_load_buildup)
                .gives(theater_buildup_frames / count, Unit::GameFrames)};
}

bool is_rescaled(const Calc& calc, const BuildingType& type, Sequence sequence, Route route) {
    const std::string_view name = sequence_names[sequence];
    const auto verdict = [&](bool rescaled) { return calc.decide("{}", rescaled ? "Rescaled" : "Used as written"); };
    if (sequence == Sequence::Construction) {
        verdict(route == Route::Loop)
            .because("{}", route == Route::Loop
                               ? "A buildup is rescaled when it loops, whatever Normalized says."
                               : "A buildup's delay is not rescaled as it starts, whatever Normalized says.")
            .from(type.normalized);
        return route == Route::Loop;
    }
    if (route == Route::Immediate) {
        verdict(*type.normalized)
            .because(
                "This is the first {} cycle of a structure that starts on the map, which is rescaled only with "
                "Normalized=yes.",
                name)
            .from(type.normalized);
        return *type.normalized;
    }
    if (sequence == Sequence::Idle) {
        verdict(true).because(
            "Idle is rescaled for the game speed each time it loops or is returned to, whatever Normalized says.");
        return true;
    }
    verdict(false).because("On a {} the {} sequence is not rescaled, whatever Normalized says.",
                           route == Route::Loop ? "loop" : "change", name);
    return false;
}

}  // namespace

ArtFrame SequenceTiming::end() const { return add32(first, count); }

SequenceTiming sequence_timing(const Calc& calc, const BuildingType& type, Sequence sequence) {
    if (sequence == Sequence::Construction) return construction_timing(calc, type);
    const SequenceSetting& written = type.written(sequence);
    StepWriter step = calc.step("Read {}", written.first.key->name);
    if (!written.first.written()) {
        step.because("It is omitted from the art section [{}], which gives 0,1,0.", type.image_id());
    } else {
        step.because("From the art section [{}]: first picture {}, count {}, delay {}.", type.image_id(),
                     *written.first, *written.count, *written.delay);
    }
    if (type.image.written()) step.from(type.image);
    step.from_field(written, SequencePart::First)
        .from_field(written, SequencePart::Count)
        .from_field(written, SequencePart::Delay)
        .gives(*written.delay, Unit::GameFrames);
    return {*written.first, *written.count, *written.delay};
}

OrHalt<Ticks> sequence_delay(const Calc& calc, const BuildingType& type, Sequence sequence, Route route,
                             GameSpeed speed) {
    const Ticks written = sequence_timing(calc, type, sequence).delay;
    if (!is_rescaled(calc, type, sequence, route)) return written;
    return rescale(calc, written, speed);
}

std::optional<Ticks> buildup_delay_by_hand(const BuildingType& type) {
    const int count = construction_timing(silently, type).count;
    if (!type.buildup_file.exists() || count <= 0 || (*type.theater && !*type.demand_load_buildup)) return std::nullopt;
    return truncate32(frames_by_hand(type.buildup_time) / count);
}

Ticks door_travel(const Calc& calc, const BuildingType& type) {
    return whole_frames_in(calc.step("Time for the {} to move", *type.gate ? "gate" : "door")
                               .formula("DeployTime × 900, fraction dropped"),
                           *type.engine, type.deploy_time);
}

Ticks gate_wait(const Calc& calc, const BuildingType& type) {
    return whole_frames_in(
        calc.step("Time before the gate may close").formula("GateCloseDelay × 900, fraction dropped"), *type.engine,
        type.gate_close_delay);
}

bool sequences_loop(const BuildingType& type) { return !*type.turret && !*type.charge_anim; }

}  // namespace tickscope
