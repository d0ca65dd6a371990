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

int motion_asked_for(const Mod& mod, std::span<const Motion> motions, const SolveQuestion& question) {
    const auto found = std::ranges::find_if(motions, [&](const Motion& motion) {
        return motion.name == question.motion && mod.registry[motion.type].id == question.id;
    });
    return found == motions.end() ? 0 : static_cast<int>(found - motions.begin());
}

}  // namespace

void SolvePanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Simulation& simulation = state.player().selection()->playback.simulation();
    const std::vector<Motion> motions = motions_of(state.project().mod(), simulation.subject());
    if (motions.empty())
        return widgets.paragraph("Nothing here has a delay to solve for.", Font::Body, widgets.theme.faint);
    SolveQuestion question = context.scenario().solve;
    const int motion = motion_asked_for(context.mod(), motions, question);
    const bool is_reach = motions[motion].is_distance;
    double& target = is_reach ? question.leptons : question.seconds;
    const auto& solution = solution_.get({state.player().revision(), motion, target}, [&] {
        return solve(simulation, motions[motion], target, state.project().scenario().mode);
    });
    {
        const auto row = widgets.row();
        std::vector<std::string> labels(motions.size());
        std::ranges::transform(motions, labels.begin(), &Motion::label);
        widgets.label("I want", widgets.theme.dim);
        if (const auto picked = widgets.picker("What to solve for", labels, motion)) {
            question.motion = motions[*picked].name;
            question.id = context.mod().registry[motions[*picked].type].id;
        }
        widgets.label(is_reach ? "to be" : "to take", widgets.theme.dim);
        target =
            widgets
                .number(is_reach ? "Leptons wanted" : "Seconds wanted", target, least_solve_amount, most_solve_amount)
                .value_or(target);
        if (question != context.scenario().solve) context.send(SetSolveQuestion{question});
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
