#include "lesson/givens.h"

#include "scene/scene.h"
#include "workbench/timeline.h"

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
    if (aims_at_target(*answer.mod, subject))
        givens.push_back(text_of("target {:.0f} leptons away", course_of(script.setup.target).length));
    else
        givens.push_back("GameSpeed " + describe_speed(script.speed, scenario.mode));
    if (script.setup.strength) givens.push_back(count_of(*script.setup.strength, "hit point"));
    if (script.setup.object_id) givens.push_back(text_of("object id {}", *script.setup.object_id));
    for (const Event& event : script.events)
        givens.push_back(text_of("game frame {}: {}", event.frame, event_label(event)));
    return givens;
}

}  // namespace tickscope
