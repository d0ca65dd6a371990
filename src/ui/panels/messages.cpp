#include "ui/panels/messages.h"

namespace tickscope {

void draw_messages(PanelContext& context, const ImRect& within, float& measured_height) {
    const Diagnostics& messages = context.state.messages().all();
    if (messages.empty()) return;
    Widgets& widgets = context.widgets;
    constexpr float caption_room = 36;
    const float width = std::min(within.GetWidth() - 16, 520.0F);
    const float height = std::min(measured_height, within.GetHeight() - 16);
    ImRect box(
        ImFloor({within.GetCenter().x - width / 2, std::max(within.Max.y - caption_room - height, within.Min.y + 8)}),
        {});
    box.Max = box.Min + ImVec2(width, height);
    const auto outer = widgets.pane("messages", {}, box, {0, 0}, unscrolled);
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.panel, 8);
    canvas().AddRect(box.Min, box.Max,
                     widgets.colour_of(std::ranges::max(messages, {}, &Diagnostic::severity).severity), 8);
    {
        const auto pane = widgets.pane("close", {}, cut_right(box, control_height + 6), {0, 4}, unscrolled);
        if (widgets.button("dismiss", {.icon = icon::close, .name = "Dismiss messages", .look = Look::Quiet}) ||
            context.shortcut == "Escape")
            context.send(DismissMessages{});
    }
    const auto pane = widgets.pane("list", {"log", "Messages"}, box, {padding, 10});
    for (const Diagnostic& message : messages)
        widgets.diagnostic(message, message.severity == Severity::Error ? "alert" : "paragraph");
    measured_height = Widgets::height_used();
}

}  // namespace tickscope
