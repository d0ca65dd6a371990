#include "ui/panels/messages.h"

#include "ui/panels/example_notes.h"

namespace tickscope {
namespace {

float messages_height(const ImRect& within, float measured_height) {
    constexpr float largest_share = 0.4F;
    return std::floor(std::min(measured_height, std::max(within.GetHeight() * largest_share, control_height + 8)));
}

void draw_held_files_choice(PanelContext& context) {
    const auto indent = indented(20);
    const auto row = context.widgets.row();
    if (context.widgets.button("replace", {.label = "Replace anyway"})) context.send(OpenHeldFiles{});
    if (context.widgets.button("keep", {.label = "Keep what is open"})) context.send(DismissMessages{});
}

void draw_message_box(PanelContext& context, ImRect box, float& measured_height) {
    const Diagnostics& messages = context.state.messages().all();
    Widgets& widgets = context.widgets;
    const auto outer = widgets.pane("messages", {}, box, {0, 0}, unscrolled);
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.panel, 8);
    canvas().AddRect(box.Min, box.Max, widgets.colour_of(messages.front().severity), 8);
    {
        const auto pane = widgets.pane("close", {}, cut_right(box, control_height + 6), {0, 4}, unscrolled);
        if (widgets.button("dismiss", {.icon = icon::close, .name = "Dismiss messages", .look = Look::Quiet}) ||
            context.shortcut == "Escape")
            context.send(DismissMessages{});
    }
    const auto pane = widgets.pane("list", {"log", "Messages"}, box, {padding, 10});
    for (const Diagnostic& message : messages)
        widgets.diagnostic(message, message.severity == Severity::Error ? "alert" : "paragraph");
    if (context.state.messages().held_files()) draw_held_files_choice(context);
    measured_height = Widgets::height_used();
}

}  // namespace

void draw_messages_below(PanelContext& context, ImRect& box, float& measured_height) {
    draw_snippet_offer(context, box);
    if (context.state.messages().all().empty()) return;
    draw_message_box(context, cut_bottom(box, messages_height(box, measured_height)), measured_height);
    cut_bottom(box, gap);
}

void draw_messages(PanelContext& context, const ImRect& within, float& measured_height) {
    if (context.state.messages().all().empty()) return;
    constexpr float caption_room = 36;
    const ImVec2 size(std::min(within.GetWidth() - 16, 520.0F), messages_height(within, measured_height));
    const ImVec2 corner =
        ImFloor({within.GetCenter().x - size.x / 2, std::max(within.Max.y - caption_room - size.y, within.Min.y + 8)});
    draw_message_box(context, {corner, corner + size}, measured_height);
}

}  // namespace tickscope
