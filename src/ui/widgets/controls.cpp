#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "base/format.h"
#include "base/text.h"
#include "scenario/file_roles.h"
#include "ui/widgets/widgets.h"

namespace tickscope {
namespace {

constexpr float side_padding = 10;
constexpr float icon_width = 15;

// Where an arrow key leads within a set of options.
std::optional<int> neighbour(const Touch& option, int index, int count) {
    if (option.pressed) return index;
    if (option.key == "ArrowLeft" || option.key == "ArrowUp") return (index + count - 1) % count;
    if (option.key == "ArrowRight" || option.key == "ArrowDown") return (index + 1) % count;
    return std::nullopt;
}

}  // namespace

void Widgets::describe(ImGuiID id, const MirrorNode& node, const ImRect& box) {
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    ImRect shown = box;
    shown.ClipWithFull(window->ClipRect);
    mirror.add(id, node, shown);
    if (mirror.action(id, "focus"))
        ImGui::ScrollToRect(window, box, ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent);
}

Touch Widgets::touch_at(std::string_view id, const MirrorNode& node, const ImRect& box) {
    Touch result{id_of(id), box};
    if (!node.role.empty()) describe(result.id, node, box);
    if (ImGui::ItemAdd(box, result.id) && !node.disabled) {
        // A drag that scrolled the pane is not a press.
        result.pressed = ImGui::ButtonBehavior(box, result.id, &result.hovered, &result.held) &&
                         ImGui::GetIO().MouseDragMaxDistanceSqr[0] < 64;
    }
    if (node.disabled) return result;
    result.pressed = result.pressed || mirror.action(result.id, "activate");
    result.key = mirror.action(result.id, "key").value_or("");
    return result;
}

Touch Widgets::touch(std::string_view id, const MirrorNode& node, ImVec2 size) {
    place(size.x);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::ItemSize(size);
    return touch_at(id, node, {at, at + size});
}

float Widgets::width_of(const Button& button) {
    if (button.width > 0) return button.width;
    if (button.label.empty()) return control_height + 2;
    return measure(button.label, Font::Body).x + 2 * side_padding + (button.icon.empty() ? 0 : icon_width + gap);
}

bool Widgets::button(std::string_view id, const Button& button) {
    const std::string_view name = button.name.empty() ? button.label : button.name;
    const float width = std::min(width_of(button), ImGui::GetCurrentWindow()->WorkRect.GetWidth());
    const Touch result =
        touch(id, {.role = button.role, .name = std::string(name), .on = button.on, .disabled = button.disabled},
              {width, control_height});
    ImU32 fill = button.look == Look::Quiet ? 0 : theme.raised;
    ImU32 ink = button.look == Look::Quiet ? theme.dim : theme.text;
    if (result.hovered) std::tie(fill, ink) = std::pair(theme.hovered, theme.text);
    if (button.on == true) std::tie(fill, ink) = std::pair(theme.accent_wash, theme.accent);
    if (button.look == Look::Primary)
        std::tie(fill, ink) = std::pair(with_alpha(theme.accent, result.hovered ? 0.86F : 1), theme.on_accent);
    if (button.disabled) ink = with_alpha(theme.faint, 0.6F);
    canvas().AddRectFilled(result.box.Min, result.box.Max, fill, rounding);
    if (button.on == true) canvas().AddRect(result.box.Min, result.box.Max, theme.accent, rounding);

    ImRect inside = result.box;
    if (!button.label.empty()) inside.Expand({-side_padding, 0});
    if (button.label.empty()) {
        draw_text_in(inside, {0.5F, 0.5F}, button.icon, Font::Body, ink);
    } else if (button.icon.empty()) {
        draw_text_in(inside, {0.5F, 0.5F}, button.label, Font::Body, ink);
    } else {
        // A chevron follows its label; any other icon leads.
        const bool trails = button.icon == icon::down || button.icon == icon::close;
        draw_text_in(inside, {trails ? 1.0F : 0.0F, 0.5F}, button.icon, Font::Body, trails ? theme.faint : ink);
        (trails ? inside.Max.x : inside.Min.x) += trails ? -icon_width : icon_width + gap;
        draw_text_in(inside, {0, 0.5F}, button.label, Font::Body, ink);
    }
    tooltip(button.hint.empty() && button.label.empty() ? name : button.hint);
    return result.pressed;
}

bool Widgets::text_button(std::string_view id, std::string_view words, Font font, ImU32 colour, MirrorNode node) {
    ImVec2 size = measure(words, font);
    size.x = std::min(size.x, ImGui::GetCurrentWindow()->WorkRect.Max.x - ImGui::GetCursorScreenPos().x);
    if (node.name.empty()) node.name = words;
    const Touch result = touch(id, node, size);
    draw_text(result.box.Min, words, font, result.hovered ? theme.accent : colour, size.x);
    canvas().AddRectFilled({result.box.Min.x, result.box.Max.y}, result.box.Max + ImVec2(0, 1),
                           result.hovered ? theme.accent : with_alpha(colour, 0.28F));
    if (result.hovered && !result.held) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return result.pressed;
}

std::optional<int> Widgets::choice(std::string_view name, std::span<const std::string_view> options, int chosen,
                                   float option_width) {
    const auto width_of_option = [&](std::string_view option) {
        return option_width > 0 ? option_width : measure(option, Font::Body).x + 2 * side_padding;
    };
    float width = 0;
    for (const std::string_view option : options) width += width_of_option(option);
    const auto scope = with_id(name);
    const ImRect whole = touch("", {.disabled = true}, {width, control_height}).box;
    canvas().AddRectFilled(whole.Min, whole.Max, theme.raised, rounding);
    mirror.open_group(ImGui::GetID("group"), {"radiogroup", std::string(name)}, whole);
    std::optional<int> made;
    ImVec2 at = whole.Min;
    for (int index = 0; const std::string_view option : options) {
        const ImRect box(at, at + ImVec2(width_of_option(option), control_height));
        const Touch result =
            touch_at(option, {.role = "radio", .name = std::string(option), .on = index == chosen}, box);
        const ImU32 fill = index == chosen ? theme.accent : theme.hovered;
        if (index == chosen || result.hovered)
            canvas().AddRectFilled(box.Min + ImVec2(2, 2), box.Max - ImVec2(2, 2), fill, rounding - 2);
        draw_text_in(box, {0.5F, 0.5F}, option, index == chosen ? Font::Bold : Font::Body,
                     index == chosen ? theme.on_accent : theme.dim);
        if (const auto next = neighbour(result, index++, static_cast<int>(options.size()))) made = next;
        at.x = box.Max.x;
    }
    mirror.close_group();
    return made;
}

std::optional<int> Widgets::tabs(std::string_view name, std::span<const std::string> options, int chosen) {
    const auto list = group("tablist", name);
    const float margin = room() < 400 ? 6 : 12;
    std::optional<int> made;
    for (int index = 0; const std::string& option : options) {
        const auto scope = with_id(index);
        const Touch result = touch(name, {.role = "tab", .name = option, .on = index == chosen},
                                   {measure(option, Font::Body).x + margin, control_height});
        draw_text_in(result.box, {0.5F, 0.4F}, option, Font::Body,
                     index == chosen || result.hovered ? theme.text : theme.faint);
        if (index == chosen)
            canvas().AddRectFilled({result.box.Min.x + margin / 2, result.box.Max.y - 2},
                                   {result.box.Max.x - margin / 2, result.box.Max.y}, theme.accent, 1);
        if (const auto next = neighbour(result, index++, static_cast<int>(options.size()))) made = next;
    }
    return made;
}

std::optional<bool> Widgets::toggle(std::string_view name, bool on, bool show_name) {
    constexpr ImVec2 track(30, 16);
    const float width = track.x + (show_name ? gap + measure(name, Font::Body).x + gap : 0);
    const Touch result = touch(name, {.role = "switch", .name = std::string(name), .on = on}, {width, control_height});
    const ImVec2 corner = result.box.Min + ImVec2(0, (control_height - track.y) / 2);
    canvas().AddRectFilled(corner, corner + track, on ? theme.accent : theme.hovered, track.y / 2);
    canvas().AddCircleFilled(corner + ImVec2(on ? track.x - 8 : 8, 8), 5.5F, on ? theme.on_accent : theme.dim);
    if (show_name)
        draw_text_in({result.box.Min + ImVec2(track.x + gap, 0), result.box.Max}, {0, 0.5F}, name, Font::Body,
                     result.hovered ? theme.text : theme.dim);
    return result.pressed ? std::optional(!on) : std::nullopt;
}

// The typing itself happens in the mirror's real text box, which brings selection, IME and touch keyboards.
std::optional<std::string> Widgets::field(std::string_view id, const Field& field) {
    const Touch result = touch(id,
                               {.role = field.is_search ? "searchbox" : "textbox",
                                .name = std::string(field.name),
                                .value = field.value,
                                .takes_focus = field.takes_focus},
                               {field.width, control_height});
    canvas().AddRectFilled(result.box.Min, result.box.Max, theme.raised, rounding);
    canvas().AddRect(result.box.Min, result.box.Max, with_alpha(theme.faint, 0.55F), rounding);
    ImRect inside = result.box;
    inside.Expand({-8, 0});
    if (field.is_search) draw_text_in(inside, {1, 0.5F}, icon::search, Font::Small, theme.faint);
    const bool empty = field.value.empty();
    draw_text_in(inside, {0, 0.5F}, empty ? field.placeholder : field.value, field.is_search ? Font::Body : Font::Mono,
                 empty ? theme.faint : theme.text);
    return mirror.action(result.id, "text");
}

std::optional<double> Widgets::number(std::string_view name, double value, double least, double most, float width) {
    auto typed = field(name, {name, text_of("{}", value), width});
    if (!typed) return std::nullopt;
    const std::string digits(trimmed(*typed));
    char* end = nullptr;
    const double read = std::strtod(digits.c_str(), &end);
    if (!digits.empty() && *end == '\0' && read >= least && read <= most) return read;
    input_error = text_of("{} takes a number from {} to {}, written like 1280 or 2.5, not \"{}\".", name, least, most,
                          excerpt(digits));
    return std::nullopt;
}

std::optional<int> Widgets::integer(std::string_view name, std::int64_t value, int least, int most, float width) {
    const auto read = number(name, static_cast<double>(value), least, most, width);
    if (read && *read == std::trunc(*read)) return static_cast<int>(*read);
    if (read) input_error = text_of("{} takes a whole number, not {}.", name, *read);
    return std::nullopt;
}

}  // namespace tickscope
