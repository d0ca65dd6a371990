#include "base/format.h"
#include "ui/widgets/widgets.h"

namespace tickscope {

bool Widgets::begin_menu(std::string_view id, Button opener, float width, const std::function<void()>& heading) {
    opener.role = "menubutton";
    if (opener.icon.empty()) opener.icon = icon::down;
    // The ID is pushed on this window, and so must be popped before the menu's own begins.
    ImGuiID popup = 0;
    {
        const auto scope = with_id(id);
        popup = ImGui::GetID("menu");
        if (button("opener", opener)) ImGui::OpenPopup(popup);
    }
    if (!ImGui::IsPopupOpen(popup, 0)) return false;

    // Below its button, or above if there is more room there.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float above = ImGui::GetItemRectMin().y - gap;
    const float below = screen.y - ImGui::GetItemRectMax().y - gap;
    const bool drops = below >= above || below > 320;
    width = std::min(width, screen.x - 2 * gap);
    ImGui::SetNextWindowPos(
        {std::min(ImGui::GetItemRectMin().x, screen.x - width - gap), drops ? screen.y - below : above},
        ImGuiCond_Always, {0, drops ? 0.0F : 1.0F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, (drops ? below : above) - gap});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap, gap});
    const bool open = ImGui::BeginPopupEx(popup, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                                                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar |
                                                     ImGuiWindowFlags_NoSavedSettings);
    ImGui::PopStyleVar();
    if (!open) return false;
    row_items_.push_back(-1);
    // In the mirror it comes just before the menu, which may hold nothing but items.
    if (heading) heading();
    const ImGuiID menu = ImGui::GetID("menu");
    mirror.open_group(menu, {"menu", std::string(opener.name.empty() ? opener.label : opener.name)},
                      ImGui::GetCurrentWindow()->Rect());
    if (mirror.action(menu, "key")) ImGui::CloseCurrentPopup();
    return true;
}

void Widgets::end_menu() {
    row_items_.pop_back();
    mirror.close_group();
    ImGui::EndPopup();
}

bool Widgets::item(std::string_view label, std::optional<bool> chosen, std::string_view remark) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    const Touch result =
        touch(label, {.role = chosen ? "menuitemradio" : "menuitem", .name = std::string(label), .on = chosen},
              {room(), control_height - 2});
    ImGui::PopStyleVar();
    if (result.hovered) canvas().AddRectFilled(result.box.Min, result.box.Max, theme.raised, rounding - 2);
    ImRect inside = result.box;
    inside.Expand({-8, 0});
    const std::string_view trailer = chosen == true ? icon::check : remark;
    draw_text_in(inside, {1, 0.5F}, trailer, Font::Small, chosen == true ? theme.accent : theme.faint);
    inside.Max.x -= measure(trailer, Font::Small).x + gap;
    draw_text_in(inside, {0, 0.5F}, label, Font::Body, chosen == true ? theme.accent : theme.text);
    if (result.pressed) ImGui::CloseCurrentPopup();
    return result.pressed;
}

std::optional<int> Widgets::picker(std::string_view name, std::span<const std::string> options, int chosen, Look look) {
    float width = 120;
    for (const std::string& option : options) width = std::max(width, measure(option, Font::Body).x + 64);
    const std::string_view shown = chosen >= 0 && chosen < std::ssize(options) ? options[chosen] : name;
    std::optional<int> made;
    if (const auto open =
            menu(name, {.label = shown, .name = text_of("{}: {}", name, shown), .hint = name, .look = look}, width)) {
        for (int index = 0; index < std::ssize(options); ++index) {
            const auto scope = with_id(index);
            if (item(options[index], index == chosen)) made = index;
        }
    }
    return made;
}

}  // namespace tickscope
