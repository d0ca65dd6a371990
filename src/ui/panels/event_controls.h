// The subject's setup, and buttons for what can happen to it. Each press becomes an event of the scenario.
#pragma once

#include "ui/desk.h"

namespace tickscope {

void draw_event_controls(Desk& desk);

}  // namespace tickscope
