// Draws calculations: numbered steps with their formula, numbers, reason and inputs, and then the result.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

// A slip is shown beside the first value that it concerns.
void draw_calculation(PanelContext& context, const Calculation& calculation, std::span<const Slip> slips = {});
void draw_step(PanelContext& context, const Step& step, int number, std::span<const Slip> slips = {});

// "art.ini:12" as a button that shows the line, or "default". In a row.
void draw_origin(PanelContext& context, const Origin& origin);
// The parents and named files through which a value came. Most have none.
void draw_route(PanelContext& context, const Origin& origin);
// Words that open the key's page in the manual.
void draw_manual_link(PanelContext& context, const Key& key, std::string_view words, ImU32 colour);
// A file and line, which opens in the source pane where there is one.
void draw_place(PanelContext& context, std::string_view words, const Place& place);

}  // namespace tickscope
