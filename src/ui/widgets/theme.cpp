#include "ui/widgets/theme.h"

#include <span>

namespace tickscope {
namespace {

// clang-format off
constexpr unsigned char regular_font[]{
#embed <regular.ttf>
};
constexpr unsigned char bold_font[]{
#embed <bold.ttf>
};
constexpr unsigned char mono_font[]{
#embed <mono.ttf>
};
constexpr unsigned char icon_font[]{
#embed <icons.ttf>
};
// clang-format on

constexpr ImU32 rgb(unsigned hex) { return IM_COL32(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, 0xFF); }

constexpr Theme dark_theme{.page = rgb(0x0B0E13),
                           .panel = rgb(0x141922),
                           .raised = rgb(0x1F2631),
                           .hovered = rgb(0x2B3442),
                           .border = rgb(0x29313E),
                           .text = rgb(0xE8EDF4),
                           .dim = rgb(0xA3AFC0),
                           .faint = rgb(0x8491A4),
                           .accent = rgb(0x56D4C4),
                           .on_accent = rgb(0x06231F),
                           .accent_wash = rgb(0x173638),
                           .warning = rgb(0xF2B85C),
                           .error = rgb(0xFF8A80),
                           .violet = rgb(0xB4A6FA)};

constexpr Theme light_theme{.page = rgb(0xDDE2E9),
                            .panel = rgb(0xFCFDFE),
                            .raised = rgb(0xEDF0F5),
                            .hovered = rgb(0xDDE3EB),
                            .border = rgb(0xD3DAE3),
                            .text = rgb(0x161C26),
                            .dim = rgb(0x465264),
                            .faint = rgb(0x5F6B7D),
                            .accent = rgb(0x09756A),
                            .on_accent = rgb(0xFFFFFF),
                            .accent_wash = rgb(0xDAF2EE),
                            .warning = rgb(0x925800),
                            .error = rgb(0xBA2B22),
                            .violet = rgb(0x5B44C4)};

void add_font(std::span<const unsigned char> file, bool merged) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged;
    if (file.data() == icon_font) config.GlyphOffset.y = 1.5F;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                                               file.data() == icon_font ? 14.5F : 16, &config);
}

std::string_view as_text(std::span<const unsigned char> file) {
    return {reinterpret_cast<const char*>(file.data()), file.size()};
}

}  // namespace

const Theme& theme_for(bool dark) { return dark ? dark_theme : light_theme; }

ImU32 with_alpha(ImU32 colour, float alpha) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT;
}

void apply_theme(const Theme& theme) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {padding, padding};
    style.WindowBorderSize = 0;
    style.ItemSpacing = {gap, gap};
    style.PopupRounding = style.WindowRounding = 8;
    style.ScrollbarSize = 9;
    style.HoverDelayNormal = 0.35F;
    const std::pair<ImGuiCol, ImU32> colours[]{{ImGuiCol_WindowBg, 0},
                                               {ImGuiCol_ChildBg, 0},
                                               {ImGuiCol_PopupBg, theme.panel},
                                               {ImGuiCol_Border, theme.hovered},
                                               {ImGuiCol_Text, theme.text},
                                               {ImGuiCol_ScrollbarBg, 0},
                                               {ImGuiCol_ScrollbarGrab, theme.hovered},
                                               {ImGuiCol_ScrollbarGrabHovered, theme.faint},
                                               {ImGuiCol_ScrollbarGrabActive, theme.dim}};
    for (const auto& [slot, colour] : colours) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
}

void load_fonts() {
    for (const std::span<const unsigned char> file :
         {std::span<const unsigned char>(regular_font), {bold_font}, {mono_font}}) {
        add_font(file, false);
        add_font(icon_font, true);
    }
}

ImFont* face_of(Font font) {
    constexpr int faces[]{0, 0, 1, 1, 2, 2, 2, 0, 1, 1};
    return ImGui::GetIO().Fonts->Fonts[faces[static_cast<int>(font)]];
}

float size_of(Font font) {
    constexpr float sizes[]{16, 15, 16, 21, 17, 15, 13, 20, 20, 28};
    return sizes[static_cast<int>(font)];
}

std::string_view body_font_file() { return as_text(regular_font); }
std::string_view mono_font_file() { return as_text(mono_font); }

}  // namespace tickscope
