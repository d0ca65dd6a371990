// The compact player that other sites embed: the page's own panels, for one small example.
// The wheel belongs to the host, so nothing here scrolls. The player asks for the height that its content needs.
#pragma once

#include "ui/panels/calculation_panel.h"
#include "ui/panels/distance_panel.h"
#include "ui/panels/example_notes.h"
#include "ui/panels/frame_strip.h"
#include "ui/panels/keys_panel.h"
#include "ui/panels/speeds_panel.h"
#include "ui/panels/stage.h"
#include "ui/panels/timeline_panel.h"

namespace tickscope {

// The first five are spelled as the full page's views are. Stage leaves out the details.
enum class PlayerView { Calculation, Keys, Timeline, Speeds, Distance, Stage };
inline constexpr Names<PlayerView, 6> player_view_names{"calculation", "keys",     "timeline",
                                                        "speeds",      "distance", "stage"};

// What a scenario's `view` comes to. Its last word that means something here decides; that may be a calculation's id.
struct PlayerViewChoice {
    PlayerView view = PlayerView::Calculation;
    std::string calculation;

    std::string_view name() const { return calculation.empty() ? player_view_names[view] : calculation; }
};
std::optional<PlayerViewChoice> player_view_called(const PageState& state, std::string_view word);
PlayerViewChoice player_view_of(const PageState& state);

// The types that the files define, in the order of their sections, with those of `first_file` ahead and units last.
std::vector<TypeId> subjects_offered(const Mod& mod, std::string_view first_file = {});

class PlayerPage {
public:
    void draw(PanelContext& context, bool dark);
    // In CSS pixels, as measured in the last redraw.
    int height() const { return static_cast<int>(height_); }
    // The key that the host's page is about. It may be empty.
    void show_key(std::string key) { page_key_.follow(std::move(key)); }

private:
    void draw_header(PanelContext& context);
    void draw_subject_choice(PanelContext& context, float most_width);
    // Each of these two takes what it needs from the top of `body`.
    void draw_stage(PanelContext& context, ImRect& body, float stage_height, PlayerView view);
    void draw_details(PanelContext& context, ImRect& body, const PlayerViewChoice& choice, float timeline_height);

    PageKeyPanel page_key_;
    Stage stage_;
    FrameStrip strip_;
    CalculationPanel calculation_;
    KeysPanel keys_;
    TimelinePanel timeline_;
    SpeedsPanel speeds_;
    DistancePanel distance_;

    Memo<Revision, std::vector<TypeId>> subjects_;
    Watch<std::string> view_measured_;
    bool shows_added_lines_ = false;
    float height_ = 0, key_height_ = 60, added_height_ = 36;
    float header_height_ = 44, controls_height_ = 80, tabs_height_ = 32, details_height_ = 200, messages_height_ = 40;
};

}  // namespace tickscope
