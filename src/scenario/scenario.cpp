#include "scenario/scenario.h"

#include "play/kinds.h"

namespace tickscope {

Script script_for_trace(const Scenario& scenario) {
    Script script = scenario.script;
    find_kind(scenario.subject.kind)->set_up_as_in_vectors(script.setup);
    return script;
}

}  // namespace tickscope
