#include "ui/panels/distance_panel.h"

#include "ui/panels/plot.h"

namespace tickscope {
namespace {

constexpr float least_plot_height = 130;
constexpr Leptons distance_key_step = 16;

// `height_of` gives a step's height, or nothing to leave a gap.
template <class HeightOf>
void draw_staircase(const Plot& plot, const DistancePlot& data, Stroke stroke, HeightOf height_of) {
    std::optional<ImVec2> before;
    for (const DistanceStep& step : data.steps) {
        const std::optional<double> height = height_of(step);
        if (!height) {
            before.reset();
            continue;
        }
        const ImVec2 from = plot.at(step.from - 1, *height);
        const ImVec2 to = plot.at(step.to, *height);
        if (before) draw_line(*before, from, with_alpha(stroke.colour, 0.5F), 1, stroke.dashed);
        draw_line(from, to, stroke.colour, stroke.thickness, stroke.dashed);
        before = to;
    }
}

void draw_landmarks(PanelContext& context, const Plot& plot, const DistancePlot& data, Leptons target) {
    const Theme& theme = context.widgets.theme;
    const ImRect& area = plot.area();
    const auto upright = [&](Leptons distance, std::string_view words, ImU32 colour, int line, bool dashed) {
        const float x = std::floor(plot.at(distance, 0).x);
        draw_line({x, area.Min.y}, {x, area.Max.y}, colour, 1, dashed);
        const float width = measure(words, Font::Small).x;
        draw_text({x + width + 8 > area.Max.x ? x - width - 4 : x + 4, area.Min.y + 14 * static_cast<float>(line)},
                  words, Font::Small, colour);
    };
    for (const StoppingBand& band : data.stopping_bands) {
        const float left = plot.at(band.from, 0).x;
        canvas().AddRectFilled({left, area.Min.y}, {std::max(plot.at(band.to + 1, 0).x, left + 2), area.Max.y},
                               with_alpha(theme.error, 0.4F));
    }
    if (!data.stopping_bands.empty())
        upright(data.stopping_bands.front().from, "stops the game", theme.error, 0, false);
    for (int line = 1; const WeaponRange& range : data.weapons) {
        if (range.farthest <= data.farthest)
            upright(range.farthest, context.mod().registry[range.weapon].id, theme.dim, line++ % 4, true);
    }
    if (target <= data.farthest) upright(target, "", theme.text, 0, false);
}

Plot draw_interval_plot(const Theme& theme, const DistancePlot& data, const ImRect& box) {
    const auto [lowest, highest] = std::ranges::minmax(data.steps, {}, &DistanceStep::stored);
    const bool wraps =
        std::ranges::any_of(data.steps, [](const DistanceStep& step) { return step.whole != step.stored; });
    Plot plot(theme, box, "Interval", {0, static_cast<double>(data.farthest)},
              {std::min(lowest.stored, 0) * 1.05, wraps ? 270 : std::max(highest.stored, 0) + 1.0}, "leptons");
    plot.legend("as stored", {theme.accent});
    if (wraps) {
        plot.legend("before it wraps", {theme.faint, true});
        draw_staircase(plot, data, {theme.faint, true}, [](const DistanceStep& step) {
            return step.whole > 127 && step.whole < 270 ? std::optional<double>(step.whole) : std::nullopt;
        });
    }
    draw_staircase(plot, data, {theme.accent},
                   [](const DistanceStep& step) { return std::optional<double>(step.stored); });
    return plot;
}

Plot draw_reach_plot(const Theme& theme, const DistancePlot& data, const ImRect& box) {
    Leptons highest = data.farthest;
    for (const DistanceStep& step : data.steps) {
        for (const auto& reach : {step.reach_without_deacc.even, step.reach_without_deacc.odd})
            highest = std::max(highest, reach ? reach->distance : 0);
    }
    Plot plot(theme, box, "Hurts until", {0, static_cast<double>(data.farthest)},
              {0, std::min(1.05 * highest, 3.0 * data.farthest)}, "leptons");
    draw_line(plot.at(0, 0), plot.at(data.farthest, data.farthest), theme.faint, 1);
    for (const bool odd : {false, true}) {
        const ImU32 colour = odd ? theme.violet : theme.accent;
        // The two differ in weight as well as in colour.
        const float thickness = odd ? 1.5F : 3.5F;
        plot.legend(odd ? "odd id" : "even id", {colour, false, thickness});
        for (const auto reaches : {&DistanceStep::reach_without_deacc, &DistanceStep::reach}) {
            draw_staircase(
                plot, data, {colour, reaches != &DistanceStep::reach, thickness}, [&](const DistanceStep& step) {
                    return (odd ? (step.*reaches).odd : (step.*reaches).even).transform([](const FlameReach& reach) {
                        return static_cast<double>(reach.distance);
                    });
                });
        }
    }
    plot.legend("no Deacc", {theme.dim, true});
    plot.legend("target", {theme.faint, false, 1});
    return plot;
}

std::string reach_words(const DistanceStep& step, bool odd) {
    std::string words;
    const auto& reach = odd ? step.reach.odd : step.reach.even;
    const auto& steady = odd ? step.reach_without_deacc.odd : step.reach_without_deacc.even;
    const bool stops = odd ? step.stops_odd : step.stops_even;
    if (stops) words += text_of(" An {} id stops the game.", odd ? "odd" : "even");
    if (stops || !reach || !steady) return words;
    words += text_of(" An {} id {} at {}", odd ? "odd" : "even",
                     reach->reached ? "reaches FinalDamageState" : "goes out", reach->distance);
    words += steady->distance == reach->distance ? "." : text_of(" ({} without Deacc).", steady->distance);
    return words;
}

std::string distance_words(const Mod& mod, const DistancePlot& data, const DistanceStep& step) {
    std::string words = text_of("At {} leptons the interval is {}{}.", step.from, step.stored,
                                step.whole == step.stored ? "" : text_of(" (wrapped from {})", step.whole));
    if (!data.depends_on_distance) words += " Only a Normalized flame's depends on the distance.";
    for (const bool odd : {false, true}) {
        words += reach_words(step, odd);
    }
    for (const StoppingBand& band :
         std::span(data.stopping_bands).first(std::min<std::size_t>(data.stopping_bands.size(), 2))) {
        words += text_of(" {} to {} stops the game for {} ids.", band.from, band.to,
                         band.even && band.odd ? "all"
                         : band.even           ? "even"
                                               : "odd");
    }
    for (const WeaponRange& range : data.weapons)
        words += text_of(" {} reaches {}.", mod.registry[range.weapon].id, range.farthest);
    if (data.has_approximate_reaches) words += " Under this engine the reaches are approximate.";
    return words;
}

void aim_from(PanelContext& context, const Plot& plot, std::string_view name, const DistancePlot& data,
              Leptons target) {
    const Touch touch = context.widgets.touch_at(
        name,
        {.role = "slider",
         .name = std::string(name),
         .range = {{0, static_cast<double>(target), static_cast<double>(std::max(target, data.farthest))}}},
        plot.area());
    Leptons next = touch.held ? static_cast<Leptons>(std::lround(plot.x_at(ImGui::GetIO().MousePos.x))) : target;
    if (touch.key == "ArrowLeft" || touch.key == "ArrowRight")
        next += touch.key == "ArrowLeft" ? -distance_key_step : distance_key_step;
    if (touch.held || touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (next == target) return;
    Setup setup = context.latest_setup();
    setup.set(target_field, {std::max(next, 1), 0, 0});
    context.send(SetSetup{std::move(setup)});
    context.send(MeasureSubject{});
}

}  // namespace

void DistancePanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Script& script = state.project().scenario().script;
    if (subject_.changed(state.project().subject_revision())) farthest_.reset();
    const auto target =
        static_cast<Leptons>(std::min<float>(course_of(script.setup[target_field]).length, farthest_plotted));
    const auto& data =
        plot_.get({state.project().mod_revision(), state.project().subject_revision(), script.seed, farthest_},
                  [&] { return distance_plot(state.player().selection()->playback.simulation(), farthest_); });
    if (!data)
        return widgets.paragraph("This is for particles, and the systems that hold them. Pick one, such as a flame.",
                                 Font::Body, widgets.theme.faint);
    if (target > data->farthest && !ImGui::IsMouseDown(0)) farthest_ = std::min(target + target / 4, farthest_plotted);

    // The words take a fixed height, so that the plots stay under the pointer while they change.
    ImRect box = rest_of_pane();
    const bool stacked = box.GetWidth() < 540;
    ImRect words = cut_top(box, stacked ? 80 : box.GetWidth() < 800 ? 50 : 36);
    {
        const auto pane =
            widgets.pane("range", {}, cut_right(words, 2 * (control_height + 2) + gap), {0, 0}, unscrolled);
        const auto row = widgets.row();
        if (widgets.button("farther", {.icon = icon::minus, .name = "Plot farther"}))
            farthest_ = std::min(2 * data->farthest, farthest_plotted);
        if (widgets.button("nearer",
                           {.icon = icon::plus, .name = "Plot less far", .disabled = data->farthest / 2 < target}))
            farthest_ = std::max(data->farthest / 2, 16);
    }
    {
        const auto pane = widgets.pane("words", {}, words, {0, 0});
        const DistanceStep& step = at_target_.get(state.player().revision(), [&] {
            return step_at_target(state.player().selection()->playback.simulation(), data->particle);
        });
        widgets.paragraph(distance_words(state.project().mod(), *data, step), Font::Small, widgets.theme.dim, "status");
    }
    box.Max.y = std::max(box.Max.y, box.Min.y + least_plot_height * (stacked ? 2 : 1));
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::Dummy(box.GetSize());
    const ImRect first = stacked ? cut_top(box, box.GetHeight() / 2) : cut_left(box, box.GetWidth() * 0.45F);
    stacked ? cut_top(box, gap) : cut_left(box, padding);
    for (const auto& [name, plot] :
         {std::pair("Distance on the interval plot", draw_interval_plot(widgets.theme, *data, first)),
          std::pair("Distance on the reach plot", draw_reach_plot(widgets.theme, *data, box))}) {
        draw_landmarks(context, plot, *data, target);
        aim_from(context, plot, name, *data, target);
    }
}

}  // namespace tickscope
