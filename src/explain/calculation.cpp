#include "explain/calculation.h"

#include <cmath>

namespace tickscope {

std::string_view unit_noun(Unit unit, bool plural) {
    constexpr std::string_view nouns[][2]{{"", ""},
                                          {"game frame", "game frames"},
                                          {"picture", "pictures"},
                                          {"picture", "pictures"},
                                          {"pass", "passes"},
                                          {"lepton", "leptons"},
                                          {"lepton a game frame", "leptons a game frame"},
                                          {"second", "seconds"}};
    return nouns[static_cast<int>(unit)][plural ? 1 : 0];
}

std::string quantity_text(double value, Unit unit) {
    if (unit == Unit::Seconds) return text_of("{} s", std::round(value * 1000) / 1000);

    const std::string number = value == std::trunc(value) && std::abs(value) < 1e15
                                   ? text_of("{}", static_cast<long long>(value))
                                   : value_text(value);
    return unit == Unit::None ? number : text_of("{} {}", number, unit_noun(unit, value != 1));
}

void set_frames(Calculation& calculation, Tick frames, std::string_view meaning, const FrameRate& rate) {
    calculation.result = static_cast<double>(frames);
    calculation.unit = Unit::GameFrames;
    calculation.summary = quantity_text(*calculation.result, Unit::GameFrames);
    if (frames < 0) return;
    calculation.seconds = *calculation.result / rate.per_second;
    calculation.summary +=
        text_of(" = {}{}{}, at {}{} game frames/s", quantity_text(*calculation.seconds, Unit::Seconds),
                meaning.empty() ? "" : " ", meaning, rate.assumed ? "an assumed " : "", rate_text(rate.per_second));
}

std::string working_text(const Step& step) {
    if (!step.value) return step.numbers;
    return step.numbers + (step.numbers.empty() ? "" : " = ") + quantity_text(*step.value, step.unit);
}

std::string label_of(const Step& step) {
    if (step.kind != Step::Kind::Manual) return step.unconfirmed ? "UNCONFIRMED" : "";
    return text_of("In the manual; the game {}{}", step.differs ? "differs" : "agrees",
                   step.unconfirmed ? ", UNCONFIRMED" : "");
}

std::string step_text(const Step& step) {
    const std::string label = label_of(step);
    std::string text = label.empty() ? step.title : text_of("[{}] {}", label, step.title);
    for (const std::string& part : {step.formula, working_text(step)}) {
        if (!part.empty()) text += ": " + part;
    }
    return text + (step.reason.empty() ? "." : ". " + step.reason);
}

std::string input_text(const Citation& input) {
    std::string text = text_of("{}{}{} = {}", input.key->name, input.part ? " " : "",
                               input.part ? sequence_part_names[*input.part] : "", excerpt(input.value));
    const Reader reader = input.key->format.reader;
    const bool is_number = reader == Reader::Integer || reader == Reader::SignedByte || reader == Reader::UnsignedByte;
    if (!input.written() && is_number && input.key->fallback.empty()) return input.key->name + " omitted";
    if (input.written() && is_number && input.source->text != input.value)
        text += text_of(" (written {})", excerpt(input.source->text, 24));
    return text;
}

}  // namespace tickscope
