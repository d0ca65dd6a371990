#include "page_state/scenario_to_share.h"

#include "analysis/slim_scenario.h"

namespace tickscope {

Result<Scenario> scenario_to_share(const PageState& state) {
    auto slim = slim_scenario(state.project().scenario(), state.project().mod());
    if (!slim) return slim;
    const auto compared_with = state.comparison().to_share(state.project().scenario(), *slim);
    if (!compared_with) return std::unexpected(compared_with.error());
    slim->compared_with = *compared_with;
    slim->frame = state.player().frame();
    return slim;
}

}  // namespace tickscope
