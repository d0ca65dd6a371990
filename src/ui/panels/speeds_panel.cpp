#include "ui/panels/speeds_panel.h"

#include "timing/rescale.h"
#include "ui/panels/plot.h"

namespace tickscope {
namespace {

constexpr float speeds_table_width = 400;
constexpr float speeds_row_height = 19;
constexpr float speeds_block_height = 9 * speeds_row_height;

std::string seconds_words(const SpeedRun& run) {
    if (run.halt) return "stops";
    return run.seconds ? text_of("{:.2f} s", *run.seconds) : "still";
}

// The last four columns of the table.
struct SpeedColumns {
    std::array<std::string_view, 4> titles;
    std::array<std::string, 4> cells;
    std::string spoken;
};

SpeedColumns columns_at(const AllSpeeds& speeds, GameSpeed speed) {
    const SpeedRun& run = speeds.plain[speed];
    const std::string delay = std::to_string(run.cycle.delay);
    const std::string takes = seconds_words(run);
    if (speeds.motion && speeds.motion->shots > 0) {
        const auto rate = [&](double amount) { return run.seconds ? text_of("{:.2f}", amount / *run.seconds) : "0"; };
        const std::string shots = rate(speeds.motion->shots);
        const std::string damage = rate(run.cycle.damage);
        return {{"cycle", "takes", "shots/s", "damage/s"},
                {run.seconds ? text_of("{:.1f}", run.cycle.length()) : "", takes, shots, damage},
                text_of("{}, {} shots and {} damage a second", takes, shots, damage)};
    }
    if (speeds.motion && !speeds.motion->normalized)
        return {{"delay", "takes", "", ""}, {delay, takes, "", ""}, text_of("delay {}, {}", delay, takes)};
    const SpeedRun& other = speeds.normalized[speed];
    return {{"delay", "takes", "delay", "takes"},
            {delay, takes, std::to_string(other.cycle.delay), seconds_words(other)},
            text_of("delay {}, {}; Normalized: delay {}, {}", delay, takes, other.cycle.delay, seconds_words(other))};
}

bool compares_normalized(const AllSpeeds& speeds) { return !speeds.motion || speeds.motion->normalized != nullptr; }

void draw_speeds_table(PanelContext& context, const AllSpeeds& speeds, const ImRect& box) {
    const Theme& theme = context.widgets.theme;
    constexpr float edges[]{0, 0.24F, 0.42F, 0.54F, 0.71F, 0.83F, 1};
    const auto cell = [&](int row, int column, std::string_view words, Font font, ImU32 colour, int columns = 1) {
        const float top = box.Min.y + static_cast<float>(row) * speeds_row_height;
        draw_text_in({{ImLerp(box.Min.x + 4, box.Max.x - 4, edges[column]), top},
                      {ImLerp(box.Min.x + 4, box.Max.x - 4, edges[column + columns]), top + speeds_row_height}},
                     {column == 0 ? 0.0F : 1.0F, 0.5F}, words, font, colour);
    };
    const bool narrow = box.GetWidth() < 350;
    if (compares_normalized(speeds)) {
        cell(0, 2, narrow ? "plain" : "Normalized=no", Font::Small, theme.dim, 2);
        cell(0, 4, narrow ? "Normalized" : "Normalized=yes", Font::Small, theme.accent, 2);
    }
    cell(1, 0, narrow ? "speed" : "GameSpeed", Font::Small, theme.faint);
    cell(1, 1, narrow ? "rate" : "frames/s", Font::Small, theme.faint);
    const SpeedColumns headings = columns_at(speeds, 0);
    for (int column = 2; const std::string_view title : headings.titles)
        cell(1, column++, title, Font::Small, theme.faint);
    for (GameSpeed speed = 0; speed <= slowest_speed; ++speed) {
        const SpeedRun& plain = speeds.plain[speed];
        const SpeedColumns columns = columns_at(speeds, speed);
        const ImVec2 corner = box.Min + ImVec2(0, static_cast<float>(speed + 2) * speeds_row_height);
        const ImRect line(corner, corner + ImVec2(box.GetWidth(), speeds_row_height));
        if (speed == context.scenario().script.speed) canvas().AddRectFilled(line.Min, line.Max, theme.raised, 4);
        cell(speed + 2, 0, text_of("{} {}", speed, speed_name(speed)), Font::Small, theme.text);
        cell(speed + 2, 1, text_of("{}{}", plain.rate.assumed ? "*" : "", plain.rate.per_second), Font::MonoSmall,
             theme.dim);
        for (int column = 0; column < 4; ++column)
            cell(speed + 2, column + 2, columns.cells[column], Font::MonoSmall,
                 column == 3 ? theme.accent : theme.text);
        context.widgets.mirror.add(
            ImGui::GetID(speed),
            {"paragraph",
             text_of("GameSpeed {}: {}. ", describe_speed(*context.scenario().engine, speed, context.scenario().mode),
                     columns.spoken)},
            line);
    }
}

void draw_duration_plot(const Theme& theme, const AllSpeeds& speeds, const ImRect& box) {
    double longest = 0.01;
    for (const auto* runs : {&speeds.plain, &speeds.normalized}) {
        for (const SpeedRun& run : *runs) longest = std::max(longest, run.seconds.value_or(0));
    }
    Plot plot(theme, box, "Seconds", {0, slowest_speed}, {0, longest * 1.05}, "speed");
    for (const bool normalized : {false, true}) {
        const ImU32 colour = normalized ? theme.accent : theme.dim;
        if (compares_normalized(speeds)) plot.legend(normalized ? "Normalized" : "not", {colour, !normalized});
        std::optional<ImVec2> before;
        for (const SpeedRun& run : normalized ? speeds.normalized : speeds.plain) {
            const auto point = run.seconds.transform([&](double seconds) { return plot.at(run.speed, seconds); });
            if (point) canvas().AddCircleFilled(*point, 2.5F, colour);
            if (point && before) draw_line(*before, *point, colour, 1.5F, !normalized);
            before = point;
        }
    }
}

void draw_rescale_plot(const Theme& theme, GameSpeed chosen, const ImRect& box) {
    constexpr int delays_shown = 8;
    const RescaleCurves curves = rescale_curves();
    const GameSpeed lit = std::clamp(chosen, 0, slowest_speed);
    Plot plot(theme, box, "Rescaled delay", {1, delays_shown}, {0, 1.1 * curves[lit][delays_shown - 1]}, "written");
    plot.legend(text_of("speed {}", lit), {theme.accent});
    const ImRect cliff(plot.at(first_formula_delay - 1, 1e9), plot.at(first_formula_delay, 0));
    canvas().AddRectFilled(cliff.Min, cliff.Max, with_alpha(theme.warning, 0.14F));
    draw_text_in({cliff.Min - ImVec2(90, 0), {cliff.Min.x - 4, cliff.Min.y + 16}}, {1, 0.5F},
                 text_of("cliff: {} → {}", curves[lit][first_formula_delay - 2], curves[lit][first_formula_delay - 1]),
                 Font::Small, theme.warning);
    for (int delay = 1; delay <= delays_shown; ++delay) {
        const ImVec2 point = plot.at(delay, curves[lit][delay - 1]);
        canvas().AddCircleFilled(point, 2.5F, theme.accent);
        if (delay > 1) draw_line(plot.at(delay - 1, curves[lit][delay - 2]), point, theme.accent, 1.5F);
    }
}

}  // namespace

SpeedsPanel::Results& SpeedsPanel::results(const PanelContext& context) {
    const PageState& state = context.state;
    const std::string_view normalized = context.embedded ? "norm" : "Normalized";
    return results_.get(state.player().revision(), [&] {
        const Scenario& scenario = state.project().scenario();
        Results made{all_speeds(state.player().selection()->playback.simulation(), scenario.mode)};
        for (const auto* runs : {&made.speeds.plain, &made.speeds.normalized}) {
            if (runs == &made.speeds.normalized && !has_both_rows(made.speeds)) continue;
            for (const SpeedRun& run : *runs) {
                const bool is_current =
                    run.speed == scenario.script.speed && run.normalized == made.speeds.normalized_as_written;
                const std::string_view row = run.normalized ? normalized : "plain";
                made.stages.add(run.simulation, scenario.mode,
                                text_of("{} {}", run.speed, has_both_rows(made.speeds) ? row : speed_name(run.speed)),
                                is_current);
            }
        }
        return made;
    });
}

void SpeedsPanel::draw_stages(PanelContext& context, const ImRect& box) {
    Results& now = results(context);
    now.stages.draw(context, box, has_both_rows(now.speeds) ? speed_count : 4);
}

void SpeedsPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const AllSpeeds& speeds = results(context).speeds;
    std::string words = speeds.motion ? text_of("Timing {}.", speeds.motion->label)
                                      : "Nothing here has a delay, so only the frame rate differs.";
    if (speeds.motion && !speeds.motion->speeds_note.empty()) words.append(" ").append(speeds.motion->speeds_note);
    if (speeds.plain.front().rate.assumed) words += " * Uncapped: the rate is assumed.";

    widgets.paragraph(words, Font::Small, widgets.theme.dim);

    const float plot_width = room() > speeds_table_width + 400 ? (room() - speeds_table_width - 4 * gap) / 2 - gap
                                                               : std::min(room(), speeds_table_width);
    const auto row = widgets.row();
    const auto block = [&](float width) {
        return widgets
            .touch("", {.disabled = true},
                   {std::min(width, ImGui::GetCurrentWindow()->WorkRect.GetWidth()), speeds_block_height})
            .box;
    };
    draw_speeds_table(context, speeds, block(speeds_table_width));
    const auto plot_box = [&] {
        ImRect box = block(plot_width + gap);
        cut_left(box, gap);
        return box;
    };
    draw_duration_plot(widgets.theme, speeds, plot_box());
    if (compares_normalized(speeds)) draw_rescale_plot(widgets.theme, context.scenario().script.speed, plot_box());
}

}  // namespace tickscope
