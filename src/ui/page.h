// The whole page: which panel goes where, on a wide screen and on a narrow one.
#pragma once

#include "ui/panels/calculation_panel.h"
#include "ui/panels/stage.h"
#include "ui/panels/top_bar.h"
#include "ui/panels/type_list.h"

namespace tickscope {

enum class View { Types, Calculation, Files };
inline constexpr Names<View, 3> view_names{"types", "calculation", "files"};

class Page {
public:
    void draw(Desk& desk);

    TopBarState bar;

private:
    void lay_out_wide(Desk& desk, ImRect body);
    void lay_out_narrow(Desk& desk, ImRect body);
    void draw_player(Desk& desk, const ImRect& box);
    void draw_tabbed(Desk& desk, std::string_view name, const ImRect& box, std::span<const View> views, View& shown);
    void draw_view(Desk& desk, View view, const ImRect& box);
    void draw_messages(Desk& desk, const ImRect& within);

    TypeList types_;
    Stage stage_;
    CalculationPanel calculation_;

    View side_view_ = View::Calculation;
    View narrow_view_ = View::Calculation;
    bool calculation_drawn_ = false;
    float types_width_ = 230;
    float side_width_ = 420;
    // As measured in the last redraw, because controls wrap.
    float bar_height_ = 48, controls_height_ = 90, messages_height_ = 40;
    std::map<std::string_view, float> tab_heights_;
};

}  // namespace tickscope
