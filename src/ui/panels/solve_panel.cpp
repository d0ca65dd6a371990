#include "ui/panels/solve_panel.h"

namespace tickscope {
namespace {

void draw_option(PanelContext& context, const SolveOption& option, const Motion& motion) {
    const bool is_reach = motion.is_distance;
    Widgets& widgets = context.widgets;
    const std::string lines = joined(option.lines, "  ");
    std::string outcome = is_reach ? quantity_text(option.cycle.reach.value_or(0), Unit::Leptons)
                                   : quantity_text(option.seconds, Unit::Seconds);
    std::string detail =
        text_of("  {}, at a delay of {}", count_of(option.cycle.frames.value_or(0), "game frame"), option.cycle.delay);
    if (motion.shots > 0) {
        outcome = text_of("{:.2f} a second", motion.shots / option.seconds);
        detail = text_of("  {} every {:.1f} game frames", count_of(motion.shots, "shot"), option.cycle.length());
    }
    const auto row = widgets.row();
    const std::string name = text_of("Apply {} for {}", lines, outcome);
    if (widgets.button("apply", {.label = option.is_current ? "In use" : "Apply",
                                 .name = name,
                                 .disabled = option.is_current,
                                 .width = 64})) {
        context.send(ApplyEdits{option.edits});
    }
    widgets.label(text_of("{:<{}}", outcome, is_reach || motion.shots > 0 ? 13 : 9), widgets.theme.accent, Font::Mono);
    widgets.label(lines, widgets.theme.text, Font::Mono);
    widgets.label(detail, widgets.theme.faint, Font::Small);
}

// One weapon has a motion for each unit that fires it.
std::string name_of(const Motion& motion) {
    return motion.firer.empty() ? std::string(motion.name) : text_of("{} {}", motion.name, motion.firer);
}

// The question is kept in seconds, and a weapon's is asked as a rate.
void draw_amount(PanelContext& context, const Motion& motion, double& target) {
    Widgets& widgets = context.widgets;
    const GameSpeed speed = context.scenario().script.speed;
    if (motion.shots > 0) {
        widgets.label("to give", widgets.theme.dim);
        const double now = std::round(1000.0 * motion.shots / target) / 1000;
        if (const auto rate = widgets.number("Shots a second wanted", now, least_solve_amount, most_solve_amount))
            target = std::clamp<double>(motion.shots / *rate, least_solve_amount, most_solve_amount);
        return widgets.label(text_of("shots a second at GameSpeed {}", speed), widgets.theme.dim);
    }
    const bool is_reach = motion.is_distance;
    widgets.label(is_reach ? "to be" : "to take", widgets.theme.dim);
    target =
        widgets.number(is_reach ? "Leptons wanted" : "Seconds wanted", target, least_solve_amount, most_solve_amount)
            .value_or(target);
    widgets.label(is_reach ? "leptons" : text_of("seconds at GameSpeed {}", speed), widgets.theme.dim);
}

int motion_asked_for(const Mod& mod, std::span<const Motion> motions, const SolveQuestion& question) {
    const auto found = std::ranges::find_if(motions, [&](const Motion& motion) {
        return name_of(motion) == question.motion && mod.registry[motion.type].id == question.id;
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
            question.motion = name_of(motions[*picked]);
            question.id = context.mod().registry[motions[*picked].type].id;
        }
        draw_amount(context, motions[motion], target);
        if (question != context.scenario().solve) context.send(SetSolveQuestion{question});
        if (solution)
            widgets.label(text_of("  in {} [{}]", solution->in_art ? "art" : "rules", solution->section),
                          widgets.theme.faint, Font::Small);
    }
    if (!solution) return widgets.diagnostic({Severity::Warning, {}, solution.error().message});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    for (int index = 0; const SolveOption& option : solution->options) {
        const auto scope = with_id(index++);
        draw_option(context, option, motions[motion]);
    }
    ImGui::PopStyleVar();
    if (!solution->note.empty()) widgets.diagnostic({Severity::Note, {}, solution->note});
}

}  // namespace tickscope
