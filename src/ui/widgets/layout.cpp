#include "ui/widgets/widgets.h"

namespace tickscope {
namespace {

constexpr float splitter_key_step = 24;

// Dear ImGui scrolls only by wheel and bar, and a finger expects to drag.
void scroll_by_dragging() {
    const ImGuiIO& io = ImGui::GetIO();
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const bool on_scrollbar = context.ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis_Y);
    const bool began_here = window->InnerRect.Contains(io.MouseClickedPos[0]) &&
                            (context.ActiveIdWindow == window || context.HoveredWindow == window);
    if (!ImGui::IsMouseDragging(0) || !began_here || on_scrollbar || ImGui::GetMouseCursor() > ImGuiMouseCursor_Arrow)
        return;
    ImGui::SetScrollY(window->Scroll.y - io.MouseDelta.y);
}

}  // namespace

void Widgets::begin_whole_screen() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("page", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
}

void Widgets::place(float width) {
    if (row_items_.empty() || row_items_.back() < 0) return;
    const bool is_first = row_items_.back()++ == 0;
    if (is_first) return;
    const float right = ImGui::GetCursorScreenPos().x + room();
    if (ImGui::GetCurrentWindow()->DC.CursorPosPrevLine.x + gap + width <= right + 0.5F) ImGui::SameLine();
}

void Widgets::push_right(float width) {
    const float spare =
        ImGui::GetCursorScreenPos().x + room() - ImGui::GetCurrentWindow()->DC.CursorPosPrevLine.x - width - 2 * gap;
    if (spare < 1) return;
    ImGui::SameLine();
    ImGui::Dummy({std::floor(spare), 1});
}

void Widgets::space(float height) { ImGui::SetCursorPosY(ImGui::GetCursorPosY() + height); }

void Widgets::rule() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    canvas().AddRectFilled(at, at + ImVec2(room(), 1), theme.border);
    ImGui::Dummy({0, 1});
}

void Widgets::begin_pane(std::string_view id, const MirrorNode& node, const ImRect& box, ImVec2 inset,
                         ImGuiWindowFlags flags) {
    const ImGuiID key = id_of(id);
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, inset);
    ImGui::BeginChild(key, ImMax(box.GetSize(), {1, 1}), ImGuiChildFlags_AlwaysUseWindowPadding,
                      flags | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    row_items_.push_back(-1);
    if (!node.name.empty()) mirror.open_group(key, node, box);
}

// Text below the last control could otherwise be reached only with a pointer.
void Widgets::scroll_by_keys() {
    ImGuiWindow& window = *ImGui::GetCurrentWindow();
    if (!window.ScrollbarY) return;
    const ImGuiID id = ImGui::GetID("scroll");
    mirror.add(
        id,
        {.role = "slider",
         .name = "Scroll position",
         .range = {{0, std::round(100 * ImSaturate(window.Scroll.y / std::max(window.ScrollMax.y, 1.0F))), 100}}},
        ImGui::GetWindowScrollbarRect(&window, ImGuiAxis_Y));
    const std::string key = mirror.action(id, "key").value_or("");
    if (!key.starts_with("Arrow")) return;
    ImGui::SetScrollY(window.Scroll.y + window.Size.y / (key == "ArrowUp" || key == "ArrowLeft" ? -3.0F : 3.0F));
}

void Widgets::end_pane(bool named) {
    // A list of options is scrolled by choosing among them.
    if (!mirror.is_in("listbox")) scroll_by_keys();
    if (named) mirror.close_group();
    row_items_.pop_back();
    // Ends the content here, without the gap that would follow another item.
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    ImGui::Dummy({0, 0});
    scroll_by_dragging();
    ImGui::EndChild();
}

void Widgets::begin_group(std::string_view role, std::string_view name) {
    const auto scope = with_id(role);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    mirror.open_group(id_of(name), {role, std::string(name)}, {at, at + ImVec2(room(), control_height)});
}

float Widgets::height_used() {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    return window.DC.CursorMaxPos.y - window.DC.CursorStartPos.y + 2 * window.WindowPadding.y;
}

void Widgets::splitter(std::string_view name, const ImRect& box, float sign, float& size, float least, float most) {
    const bool upright = box.GetHeight() > box.GetWidth();
    const Touch bar = touch_at(
        name,
        {.role = "separator", .name = std::string(name), .range = {{least, std::round(size), std::max(least, most)}}},
        box);
    if (bar.hovered || bar.held) {
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        const ImVec2 half = upright ? ImVec2(1, box.GetHeight() / 2 - 8) : ImVec2(box.GetWidth() / 2 - 8, 1);
        canvas().AddRectFilled(box.GetCenter() - half, box.GetCenter() + half, theme.accent);
    }
    const ImVec2 pulled = ImGui::GetIO().MousePos - box.GetCenter();
    float moved = bar.held ? std::round(upright ? pulled.x : pulled.y) : 0;
    if (bar.key == "ArrowLeft" || bar.key == "ArrowUp") moved = -splitter_key_step;
    if (bar.key == "ArrowRight" || bar.key == "ArrowDown") moved = splitter_key_step;
    if (moved != 0) size = ImClamp(size + sign * moved, least, std::max(least, most));
}

}  // namespace tickscope
