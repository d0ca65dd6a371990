#include "lesson/givens.h"

#include "analysis/timeline.h"
#include "play/scene.h"
#include "timing/course.h"

namespace tickscope {

namespace {

// A speed that changes nothing would be one more number for a learner to wonder about.
bool rests_on_speed(const Question& question, const Answer& answer, const Scenario& scenario, TypeId subject) {
    if (question.ask == Ask::Seconds || std::holds_alternative<double>(scenario.mode)) return true;
    Scenario other = scenario;
    for (const GameSpeed speed : {GameSpeed{0}, slowest_speed}) {
        other.script.speed = speed;
        const auto there = answer_to(question, other, answer.mod, subject);
        if (!there ||
            !std::ranges::equal(there->working, answer.working, {}, &Answer::Line::gives, &Answer::Line::gives))
            return true;
    }
    return false;
}

std::vector<std::string> keys_read_by(const Answer& answer) {
    std::vector<std::string> keys;
    for (const Answer::Line& line : answer.working) {
        const bool is_arithmetic = line.step.value && !line.step.numbers.empty();
        for (const Citation& input : line.step.inputs) {
            if (!input.written() && !is_arithmetic) continue;
            const std::string given = input.written()
                                          ? text_of("{}={}", input.key->name, excerpt(input.source->entry->value))
                                          : input_text(input) + " (the default)";
            if (!std::ranges::contains(keys, given)) keys.push_back(given);
        }
    }
    return keys;
}

}  // namespace

std::vector<std::string> givens_for(const Question& question, const Answer& answer, const Scenario& scenario,
                                    TypeId subject) {
    std::vector<std::string> givens = keys_read_by(answer);
    const bool is_firing_cycle = question.of.starts_with("firing-cycle");
    if (is_firing_cycle) givens.emplace_back("for a single reload, take the middle draw");
    const Script& script = scenario.script;
    const Kind& kind = answer.mod->kind_of(subject);
    const Coord target = kind.target_in(*answer.mod, subject.index, script.setup);
    if (aims_at_target(*answer.mod, subject) && !is_firing_cycle)
        givens.push_back(text_of("target {:.0f} leptons away", course_of(target).length));
    if (rests_on_speed(question, answer, scenario, subject))
        givens.push_back("GameSpeed " + describe_speed(*scenario.engine, script.speed, scenario.mode));
    for (const auto& [field, value] : script.setup.entries()) {
        if (field->as_given) givens.push_back(field->as_given(std::get<int>(value)));
    }
    for (const Event& event : script.events)
        givens.push_back(text_of("game frame {}: {}", event.frame, event_label(event)));
    if (!scenario.assumed_shapes.empty()) givens.emplace_back("some counts of pictures are assumed");
    return givens;
}

}  // namespace tickscope
