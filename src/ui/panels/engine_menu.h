// The engine that the mod plays under, why it is that one, and the choice of another.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

void draw_engine_menu(PanelContext& context);
// "Plays as Vinifera, because the mod has Vinifera.dll."
std::string engine_sentence(const LoadedProject& project);

}  // namespace tickscope
