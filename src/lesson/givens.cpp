#include "lesson/givens.h"

#include "analysis/timeline.h"
#include "play/scene.h"
#include "timing/course.h"

namespace tickscope {

std::vector<std::string> givens_for(const Answer& answer, const Scenario& scenario, TypeId subject) {
    std::vector<std::string> givens;
    for (const Answer::Line& line : answer.working) {
        for (const Citation& input : line.step.inputs) {
            if (!input.written()) continue;
            const std::string written = text_of("{}={}", input.key->name, excerpt(input.source->entry->value));
            if (!std::ranges::contains(givens, written)) givens.push_back(written);
        }
    }
    const Script& script = scenario.script;
    const Kind& kind = answer.mod->kind_of(subject);
    const Coord target = kind.target_in(*answer.mod, subject.index, script.setup);
    const bool aims = aims_at_target(*answer.mod, subject);
    if (aims) givens.push_back(text_of("target {:.0f} leptons away", course_of(target).length));
    // A weapon is asked about in seconds too.
    if (!aims || subject.kind == TypeKind::Weapon)
        givens.push_back("GameSpeed " + describe_speed(*scenario.engine, script.speed, scenario.mode));
    for (const auto& [field, value] : script.setup.entries()) {
        if (field->as_given) givens.push_back(field->as_given(std::get<int>(value)));
    }
    for (const Event& event : script.events)
        givens.push_back(text_of("game frame {}: {}", event.frame, event_label(event)));
    return givens;
}

}  // namespace tickscope
