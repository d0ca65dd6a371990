#include "ui/panels/solve_panel.h"

namespace tickscope {
namespace {

void draw_option(PanelContext& context, const SolveOption& option, bool is_reach) {
    Widgets& widgets = context.widgets;
    const std::string lines = joined(option.lines, "  ");
    const std::string outcome = is_reach ? quantity_text(option.cycle.reach.value_or(0), Unit::Leptons)
                                         : quantity_text(option.seconds, Unit::Seconds);
    const auto row = widgets.row();
    const std::string name = text_of("Apply {} for {}", lines, outcome);
    if (widgets.button("apply", {.label = option.is_current ? "In use" : "Apply",
                                 .name = name,
                                 .disabled = option.is_current,
                                 .width = 64})) {
        context.send(ApplyEdits{option.edits});
    }
    widgets.label(text_of("{:<{}}", outcome, is_reach ? 13 : 9), widgets.theme.accent, Font::Mono);
    widgets.label(lines, widgets.theme.text, Font::Mono);
    widgets.label(
        text_of("  {}, at a delay of {}", count_of(option.cycle.frames.value_or(0), "game frame"), option.cycle.delay),
        widgets.theme.faint, Font::Small);
}

}  // namespace

void SolvePanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Simulation& simulation = state.player().selection()->playback.simulation();
    const std::vector<Motion> motions = motions_of(state.project().mod(), simulation.subject());
    if (motions.empty())
        return widgets.paragraph("Nothing here has a delay to solve for.", Font::Body, widgets.theme.faint);
    if (subject_.changed(state.project().subject_revision()) || motion_ >= std::ssize(motions)) motion_ = 0;
    const bool is_reach = motions[motion_].is_distance;
    double& target = is_reach ? leptons_ : seconds_;
    const auto& solution = solution_.get({state.player().revision(), motion_, target}, [&] {
        return solve(simulation, motions[motion_], target, state.project().scenario().mode);
    });
    {
        const auto row = widgets.row();
        std::vector<std::string> labels(motions.size());
        std::ranges::transform(motions, labels.begin(), &Motion::label);
        widgets.label("I want", widgets.theme.dim);
        motion_ = widgets.picker("What to solve for", labels, motion_).value_or(motion_);
        widgets.label(is_reach ? "to be" : "to take", widgets.theme.dim);
        target = widgets.number(is_reach ? "Leptons wanted" : "Seconds wanted", target, 0.001, 100000).value_or(target);
        widgets.label(
            is_reach ? "leptons" : text_of("seconds at GameSpeed {}", state.project().scenario().script.speed),
            widgets.theme.dim);
        if (solution)
            widgets.label(text_of("  in {} [{}]", solution->in_art ? "art" : "rules", solution->section),
                          widgets.theme.faint, Font::Small);
    }
    if (!solution) return widgets.diagnostic({Severity::Warning, {}, solution.error().message});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    for (int index = 0; const SolveOption& option : solution->options) {
        const auto scope = with_id(index++);
        draw_option(context, option, is_reach);
    }
    ImGui::PopStyleVar();
    if (!solution->note.empty()) widgets.diagnostic({Severity::Note, {}, solution->note});
}

}  // namespace tickscope
