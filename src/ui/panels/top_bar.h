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

// A lesson that waits while one of its steps is in the workbench.
struct ExploredLesson {
    std::string words;
    bool wants_focus = true;
    bool goes_back = false, leaves = false;  // What the user chose in this redraw.
};

// Of all the work that the browser has been handed in this tab.
enum class SaveStatus { Saved, Saving, NotSaved };
inline constexpr Names<SaveStatus, 3> save_status_names{"saved", "saving", "not-saved"};

struct TopBarState {
    std::vector<RecentWork> recent_work;
    SaveStatus save_status = SaveStatus::Saved;
    bool has_unsent_work = false;
    std::vector<ListedLesson> lessons;
    std::optional<ExploredLesson> explored_lesson;
    bool focuses_lessons = false;  // What had the keyboard has gone.
    bool dark = true;
    bool source_open = false;
    bool help_open = false;
    ExportMenu export_menu;
};

void draw_top_bar(PanelContext& context, TopBarState& state);

// The parts that the welcome, the compact player or a lesson shows too.
void draw_open_menu(PanelContext& context, const TopBarState& state, const Button& opener);
void draw_examples_menu(PanelContext& context, const Button& opener);
void draw_logo(Widgets& widgets, bool with_name);
void draw_speed_choice(PanelContext& context, bool compact);
void draw_frame_rate(PanelContext& context);
void draw_theme_button(Widgets& widgets, TopBarState& state);

}  // namespace tickscope
