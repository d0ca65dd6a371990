#include "ui/panels/plot.h"

namespace tickscope {

double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

void draw_line(ImVec2 from, ImVec2 to, ImU32 colour, float thickness, bool dashed) {
    const float length = std::sqrt(ImLengthSqr(to - from));
    if (!dashed || length < 4) return canvas().AddLine(from, to, colour, thickness);
    for (int dash = 0; static_cast<float>(dash) < length; dash += 7) {
        const auto along = static_cast<float>(dash);
        canvas().AddLine(ImLerp(from, to, along / length), ImLerp(from, to, std::min(along + 4, length) / length),
                         colour, thickness);
    }
}

Plot::Plot(const Theme& theme, ImRect box, std::string_view title, Span x, Span y, std::string_view x_title)
    : theme_(theme), legend_at_(box.Min + ImVec2(measure(title, Font::Small).x + padding, 0)), x_(x), y_(y) {
    draw_text(box.Min, title, Font::Small, theme.text, box.GetWidth());
    cut_top(box, 24);
    cut_left(box, 42);
    cut_bottom(box, 18);
    area_ = {box.Min, ImMax(box.Max - ImVec2(4, 0), box.Min + ImVec2(8, 8))};
    const auto for_ticks = [](Span span, float pixels, float spacing, auto draw) {
        const double step = round_step((span.most - span.least) * spacing / pixels);
        for (auto tick = static_cast<std::int64_t>(std::ceil(span.least / step));
             static_cast<double>(tick) * step <= span.most; ++tick)
            draw(static_cast<double>(tick) * step);
    };
    for_ticks(y, area_.GetHeight(), 22, [&](double value) {
        const ImVec2 left = ImFloor(at(x.least, value));
        canvas().AddLine(left, {area_.Max.x, left.y}, value == 0 ? theme.faint : theme.border);
        draw_text_in({left - ImVec2(44, 8), left + ImVec2(-5, 8)}, {1, 0.5F}, text_of("{:g}", value), Font::MonoSmall,
                     theme.faint);
    });
    const float title_width = measure(x_title, Font::Small).x;
    for_ticks(
        {x.least, x.most}, area_.GetWidth(),
        x.most - x.least <= 12 ? std::max(20.0F, area_.GetWidth() / static_cast<float>(x.most - x.least) - 1) : 56,
        [&](double value) {
            const ImVec2 foot = ImFloor(at(value, y.least));
            canvas().AddLine({foot.x, area_.Min.y}, foot, theme.border);
            if (foot.x + 26 < area_.Max.x - title_width)
                draw_text_in({foot + ImVec2(-30, 2), foot + ImVec2(30, 18)}, {0.5F, 0.5F}, text_of("{:g}", value),
                             Font::MonoSmall, theme.faint);
        });
    draw_text(area_.Max + ImVec2(-title_width, 2), x_title, Font::Small, theme.faint);
}

ImVec2 Plot::at(double x, double y) const {
    const auto share = [](double value, Span span) {
        return static_cast<float>(std::clamp((value - span.least) / (span.most - span.least), 0.0, 1.0));
    };
    return {ImLerp(area_.Min.x, area_.Max.x, share(x, x_)), ImLerp(area_.Max.y, area_.Min.y, share(y, y_))};
}

double Plot::x_at(float screen_x) const {
    return x_.least + (x_.most - x_.least) * ImSaturate((screen_x - area_.Min.x) / area_.GetWidth());
}

void Plot::legend(std::string_view name, Stroke stroke) {
    const float width = 22 + measure(name, Font::Small).x;
    if (legend_at_.x + width > area_.Max.x + 4) return;
    draw_line(legend_at_ + ImVec2(0, 7), legend_at_ + ImVec2(18, 7), stroke.colour, stroke.thickness, stroke.dashed);
    draw_text(legend_at_ + ImVec2(22, 0), name, Font::Small, theme_.dim);
    legend_at_.x += width + 10;
}

}  // namespace tickscope
