// The menus, and the game speed with its number, name and frame rate.
#pragma once

#include "ui/panel_context.h"
#include "ui/panels/sharing.h"

namespace tickscope {

struct RecentWork {
    std::string title, when;
};

struct ListedLesson {
    std::string title, about;
};

// Of all the work that the browser has been handed in this tab.
enum class SaveStatus { Saved, Saving, NotSaved };
inline constexpr Names<SaveStatus, 3> save_status_names{"saved", "saving", "not-saved"};

struct TopBarState {
    std::vector<RecentWork> recent_work;
    SaveStatus save_status = SaveStatus::Saved;
    bool has_unsent_work = false;
    std::vector<ListedLesson> lessons;
    bool dark = true;
    bool source_open = false;
    bool help_open = false;
    ExportMenu export_menu;
};

void draw_top_bar(PanelContext& context, TopBarState& state);

// The parts that the compact player or a lesson shows too.
void draw_logo(Widgets& widgets, bool with_name);
void draw_speed_choice(PanelContext& context, bool compact);
void draw_frame_rate(PanelContext& context);
void draw_theme_button(Widgets& widgets, TopBarState& state);

}  // namespace tickscope
