// Axes for the page's few plots, and the tick spacing that the timeline shares with them.
#pragma once

#include "ui/panel_context.h"

namespace tickscope {

// The least of 1, 2, 5, 10, 20... times a power of ten that is at least `least`.
double round_step(double least);

struct Span {
    double least = 0, most = 1;
};

struct Stroke {
    ImU32 colour;
    bool dashed = false;
    float thickness = 2;
};

class Plot {
public:
    // Draws the title, grid and numbers inside `box`.
    Plot(const Theme& theme, ImRect box, std::string_view title, Span x, Span y, std::string_view x_title);

    const ImRect& area() const { return area_; }
    // Kept within the area.
    ImVec2 at(double x, double y) const;
    double x_at(float screen_x) const;

    // A sample of a line and its name, in the next place of the title's row.
    void legend(std::string_view name, Stroke stroke);

private:
    const Theme& theme_;
    ImRect area_;
    ImVec2 legend_at_;
    Span x_, y_;
};

// Dashes tell lines apart where colour cannot.
void draw_line(ImVec2 from, ImVec2 to, ImU32 colour, float thickness, bool dashed = false);

}  // namespace tickscope
