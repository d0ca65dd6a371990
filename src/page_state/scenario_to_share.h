// What a link, the embed code and the exported scenario hold of the page's state.
#pragma once

#include "page_state/page_state.h"

namespace tickscope {

// Needs a selection.
Result<Scenario> scenario_to_share(const PageState& state);

}  // namespace tickscope
