#include "ui/panels/compare_panel.h"

#include "page_state/workspace_changes.h"

namespace tickscope {
namespace {

constexpr Tick frames_compared_after_events = 3000;

void draw_side(Widgets& widgets, std::string_view side, ImU32 colour, const std::string& words) {
    draw_text(ImGui::GetCursorScreenPos(), side, Font::Bold, colour);
    const auto indent = indented(18);
    const auto scope = with_id(side);
    widgets.text(words, Font::Small, widgets.theme.dim);
    widgets.mirror.add(ImGui::GetID("side"), {"paragraph", text_of("{}: {}", side, words)},
                       {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

std::string step_words(const std::optional<Calculation>& calculation, std::optional<std::size_t> index) {
    if (!calculation || !index) return "No such step.";
    const Step& step = calculation->steps[*index];
    std::string words = text_of("{}. {}", *index + 1, step_text(step));
    for (const Citation& input : step.inputs) words += text_of(" [{}]", input_text(input));
    return words;
}

void draw_pair(Widgets& widgets, const CalculationPair& pair) {
    const Calculation& either = pair.b ? *pair.b : *pair.a;
    const auto scope = with_id(either.id);
    const auto result = [](const std::optional<Calculation>& side) {
        if (!side) return std::string("none");
        return side->result ? quantity_text(*side->result, side->unit) : side->summary;
    };
    widgets.heading(pair.result_differs ? text_of("{}: {} → {}", either.title, result(pair.a), result(pair.b))
                                        : text_of("{}: the same result", either.title));
    for (int index = 0; const StepPair& step : pair.steps) {
        const auto step_scope = with_id(index++);
        if (!step.differs) continue;
        draw_side(widgets, "A", widgets.theme.violet, step_words(pair.a, step.a));
        widgets.space(-4);
        draw_side(widgets, "B", widgets.theme.accent, step_words(pair.b, step.b));
    }
}

}  // namespace

ComparePanel::Results& ComparePanel::results(const PageState& state) {
    return results_.get({state.player().revision(), state.comparison().revision()}, [&] {
        const Simulation& a = state.comparison().side_a()->simulation;
        const Simulation& b = state.player().selection()->playback.simulation();
        const Mode& mode = state.project().scenario().mode;
        const auto title = [&](std::string_view side, const Simulation& simulation, std::string_view when) {
            return text_of("{}: {}, {}", side, simulation.mod().registry[simulation.subject()].id,
                           &a.mod().engine != &b.mod().engine ? simulation.mod().engine.title : when);
        };
        const Tick frames = std::min(last_event_frame(b.script()) + frames_compared_after_events, most_game_frames);
        Results made{compare_simulations(a, b, frames, mode)};
        made.stages.add(a, mode, title("A", a, "as pinned"));
        made.stages.add(b, mode, title("B", b, "as it is now"));
        return made;
    });
}

void ComparePanel::draw_stages(PanelContext& context, const ImRect& box) {
    Results& now = results(context.state);
    now.stages.draw(context, box, 2, now.comparison.first_difference.transform([](const FirstDifference& first) {
        return first.frame;
    }));
}

void ComparePanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const ComparedSide* side_a = context.state.comparison().side_a();
    const Profile* other_engine = context.state.comparison().other_engine();
    {
        const auto row = widgets.row();
        if (widgets.button(
                "pin", {.icon = icon::pin, .label = "Pin this as A", .look = side_a ? Look::Raised : Look::Primary}))
            context.send(PinForComparison{});
        if (const auto menu = widgets.menu("engines", {.label = "Compare with an engine"}, 240)) {
            for (const Profile& engine : all_profiles()) {
                if (&engine != context.scenario().engine && widgets.item(engine.title, &engine == other_engine))
                    context.send(CompareEngines{&engine});
            }
        }
        if ((side_a || other_engine) && widgets.button("unpin", {.label = "Stop comparing", .look = Look::Quiet}))
            context.send(StopComparing{});
    }
    if (!side_a && other_engine) {
        return widgets.paragraph(
            text_of("{} has no such type: it does not read the line that lists it.", other_engine->title), Font::Body,
            widgets.theme.warning);
    }
    if (!side_a)
        return widgets.paragraph(
            "Pin the present state, then edit. Both sides get the same speed and events, and differences are listed "
            "here.",
            Font::Body, widgets.theme.faint);

    const Comparison& comparison = results(context.state).comparison;
    if (const auto& first = comparison.first_difference) {
        const std::string words =
            text_of("They first differ in game frame {}: {} is {} in A and {} in B.", first->frame, first->column,
                    first->a.empty() ? "gone" : first->a, first->b.empty() ? "gone" : first->b);
        if (widgets.text_button("first", words, Font::Body, widgets.theme.warning, {.role = "link"}))
            context.send(PauseAt{first->frame});
    } else {
        widgets.paragraph(
            text_of("They play alike, game frame for game frame, as far as game frame {}.", comparison.alike_until),
            Font::Body, widgets.theme.text);
    }
    for (const CalculationPair& pair : comparison.calculations) {
        if (pair.differs) draw_pair(widgets, pair);
    }
}

}  // namespace tickscope
