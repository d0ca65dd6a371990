#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "scenario/file_roles.h"
#include "ui/widgets/widgets.h"

namespace tickscope {
namespace {

constexpr float tooltip_width = 340;

void draw_wrapped(ImVec2 at, std::string_view words, Font font, ImU32 colour, float wrap_width) {
    if (!words.empty())
        canvas().AddText(face_of(font), size_of(font), ImFloor(at), colour, words.data(), words.data() + words.size(),
                         wrap_width);
}

}  // namespace

ImVec2 measure(std::string_view text, Font font, float wrap_width) {
    if (text.empty()) return {0, size_of(font)};
    const ImVec2 size =
        face_of(font)->CalcTextSizeA(size_of(font), FLT_MAX, wrap_width, text.data(), text.data() + text.size());
    return {std::ceil(size.x), size.y};
}

void draw_text(ImVec2 at, std::string_view text, Font font, ImU32 colour, float most_width) {
    if (text.empty() || measure(text, font).x <= most_width + 1) return draw_wrapped(at, text, font, colour, 0);
    const char* const start = &text.front();
    const char* fits_until = start;
    face_of(font)->CalcTextSizeA(size_of(font), most_width - measure("…", font).x, 0, start, start + text.size(),
                                 &fits_until);
    if (fits_until != start) draw_wrapped(at, std::string(start, fits_until) + "…", font, colour, 0);
}

void draw_text_in(const ImRect& box, ImVec2 align, std::string_view text, Font font, ImU32 colour) {
    const ImVec2 spare = box.GetSize() - measure(text, font);
    draw_text(box.Min + ImVec2(std::max(spare.x, 0.0F), spare.y) * align, text, font, colour, box.GetWidth());
}

void Widgets::text(std::string_view words, Font font, ImU32 colour) {
    place(measure(words, font).x);
    const float width = std::max(room(), 40.0F);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy(measure(words, font, width));
    if (ImGui::IsItemVisible()) draw_wrapped(at, words, font, colour, width);
}

void Widgets::paragraph(std::string_view words, Font font, ImU32 colour, std::string_view role) {
    text(words, font, colour);
    // A status keeps its element as its words change, which is what gets it announced.
    const std::string_view key = role == "status" ? role : words;
    describe(id_of(key), {role, std::string(words)}, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

void Widgets::label(std::string_view words, ImU32 colour, Font font) {
    const float width = measure(words, font).x;
    place(width);
    ImGui::Dummy({std::min(width, room()), control_height});
    draw_text_in({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, {0, 0.5F}, words, font, colour);
}

void Widgets::heading(std::string_view words) {
    space(gap);
    paragraph(words, Font::Bold, theme.text, "heading");
}

void Widgets::badge(std::string_view words, ImU32 colour) {
    const ImVec2 size(measure(words, Font::Small).x + 10, size_of(Font::Bold));
    place(size.x);
    ImGui::Dummy(size);
    const ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    canvas().AddRectFilled(box.Min - ImVec2(0, 1), box.Max + ImVec2(0, 1), with_alpha(colour, 0.14F), 4);
    draw_text_in(box, {0.5F, 0.5F}, words, Font::Small, colour);
}

ImU32 Widgets::colour_of(Severity severity) const {
    return std::array{theme.dim, theme.warning, theme.error}[static_cast<int>(severity)];
}

std::string_view Widgets::icon_of(Severity severity) {
    return std::array{icon::info, icon::warning, icon::error}[static_cast<int>(severity)];
}

void Widgets::diagnostic(const Diagnostic& diagnostic, std::string_view role) {
    draw_text(ImGui::GetCursorScreenPos(), icon_of(diagnostic.severity), Font::Small, colour_of(diagnostic.severity));
    const auto indent = indented(20);
    Place place = diagnostic.place;
    place.file = file_name_of(place.file);
    place.column = 0;
    std::string words = place.file.empty() ? diagnostic.message : text_of("{}: {}", to_text(place), diagnostic.message);
    if (place.file.empty() && !words.empty()) words[0] = upper(words[0]);
    paragraph(words, Font::Small, diagnostic.severity == Severity::Note ? theme.dim : theme.text, role);
}

void Widgets::tooltip(std::string_view words) const {
    // A finger leaves the pointer where it tapped.
    if (ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen) return;
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_DelayNormal | ImGuiHoveredFlags_NoSharedDelay)) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    if (ImGui::BeginTooltip()) {
        const float width = std::min(tooltip_width, ImGui::GetIO().DisplaySize.x - 40);
        draw_wrapped(ImGui::GetCursorScreenPos(), words, Font::Small, theme.text, width);
        ImGui::Dummy(measure(words, Font::Small, width));
        ImGui::EndTooltip();
    }
    ImGui::PopStyleVar();
}

}  // namespace tickscope
