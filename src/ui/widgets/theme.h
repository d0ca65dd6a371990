// The page's colours, fonts and measures.
#pragma once

#include <imgui.h>

#include <string_view>

#include "ui/widgets/icons.h"

namespace tickscope {

struct Theme {
    ImU32 page, panel, raised, hovered, border;
    ImU32 text, dim, faint;
    ImU32 accent, on_accent, accent_wash;
    ImU32 warning, error, violet;
};

const Theme& theme_for(bool dark);
void apply_theme(const Theme& theme);

// The stage is a screen within the page, and stays dark in either theme.
inline const Theme& stage_theme() { return theme_for(true); }

ImU32 with_alpha(ImU32 colour, float alpha);

enum class Font { Body, Small, Bold, Title, Mono, MonoSmall, MonoTiny, Lead, LeadBold, Headline };

void load_fonts();
ImFont* face_of(Font font);
float size_of(Font font);

// So that the browser's own text boxes can match.
std::string_view body_font_file();
std::string_view mono_font_file();

inline constexpr float control_height = 28;
inline constexpr float gap = 6;
inline constexpr float padding = 12;
inline constexpr float rounding = 6;

}  // namespace tickscope
