// The whole page: which panel goes where, on a wide screen and on a narrow one.
#pragma once

#include "ui/panels/calculation_panel.h"
#include "ui/panels/changes_panel.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/distance_panel.h"
#include "ui/panels/findings_panel.h"
#include "ui/panels/folder_status.h"
#include "ui/panels/frame_strip.h"
#include "ui/panels/gallery_panel.h"
#include "ui/panels/keys_panel.h"
#include "ui/panels/new_art_panel.h"
#include "ui/panels/solve_panel.h"
#include "ui/panels/speeds_panel.h"
#include "ui/panels/stage.h"
#include "ui/panels/timeline_panel.h"
#include "ui/panels/top_bar.h"
#include "ui/panels/type_list.h"
#include "ui/panels/uses_panel.h"
#include "ui/panels/welcome.h"

namespace tickscope {

// These names are stored in links, as a scenario's `view`.
enum class View {
    Types,
    Calculation,
    Keys,
    Files,
    Timeline,
    Speeds,
    Distance,
    Solve,
    Compare,
    Findings,
    Uses,
    Gallery,
    Changes
};
inline constexpr Names<View, 13> view_names{"types",  "calculation", "keys",   "files",   "timeline",
                                            "speeds", "distance",    "solve",  "compare", "findings",
                                            "uses",   "gallery",     "changes"};

class Page {
public:
    void draw(PanelContext& context);

    TopBarState bar;

private:
    void lay_out_wide(PanelContext& context, ImRect body);
    void lay_out_narrow(PanelContext& context, ImRect body);
    void draw_player(PanelContext& context, const ImRect& box, View beside, float least_stage);
    void draw_tabbed(PanelContext& context, std::string_view name, const ImRect& box, std::span<const View> views,
                     View shown);
    void draw_view(PanelContext& context, View view, const ImRect& box);
    void show(View view);
    void follow_scenario_view(PanelContext& context);

    DiskQuestions disk_questions_;
    Welcome welcome_;
    TypeList types_;
    Stage stage_;
    FrameStrip strip_;
    CalculationPanel calculation_;
    KeysPanel keys_;
    NewArtPanel new_art_;
    TimelinePanel timeline_;
    SpeedsPanel speeds_;
    DistancePanel distance_;
    SolvePanel solve_;
    ComparePanel compare_;
    FindingsPanel findings_;
    UsesPanel uses_;
    GalleryPanel gallery_;
    ChangesPanel changes_;

    View side_view_ = View::Calculation;
    View dock_view_ = View::Timeline;
    View latest_view_ = View::Calculation;  // The only one that a narrow screen shows.
    bool view_changed_ = false;
    Watch<> opened_;
    bool calculation_drawn_ = false;
    float types_width_ = 230, side_width_ = 420;
    std::optional<float> dock_height_;  // Until the user sets it, it is what the stage can spare.
    std::optional<float> gallery_height_ = 520;
    // As measured in the last redraw, because controls wrap.
    float bar_height_ = 48, controls_height_ = 80, messages_height_ = 40;
    std::map<std::string_view, float> tab_heights_;
};

}  // namespace tickscope
