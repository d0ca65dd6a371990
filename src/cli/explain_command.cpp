#include "analysis/engine_difference.h"
#include "cli/command_line.h"
#include "cli/frame_limit.h"
#include "play/explain.h"
#include "reports/reports.h"
#include "reports/whole_mod_reports.h"

namespace tickscope {
namespace {

struct ExplainArguments : SubjectRequest {
    std::optional<int> frame;
    bool as_json = false, all = false;
};

void declare_explain(CLI::App& command, ExplainArguments& arguments) {
    add_subject_options(command, arguments);
    command.add_option("--frame", arguments.frame, "Also explain the picture shown in this game frame")
        ->type_name("N")
        ->check(game_frames_from(0));
    command.add_flag("--all", arguments.all, "Also show the calculations that do not concern this type");
    add_json_flag(command, arguments.as_json);
}

Exit run_explain(const ExplainArguments& arguments) {
    auto open = open_mod(arguments);
    if (!open) return give_up(open.error());
    const auto simulation = open_subject(arguments, *open, MissingArtNotes::AreKept);
    if (!simulation) return give_up(simulation.error());

    const Scenario& scenario = open->workspace.scenario;
    Calculations calculations = explain(*simulation, scenario.mode);
    if (scenario.engine != &default_profile()) {
        const ModPointer usual = open->workspace.load_under(default_profile(), MissingArt::IsAssumed);
        if (auto difference = engine_difference(*simulation, usual, scenario.mode))
            calculations.push_back(std::move(*difference));
    }
    if (arguments.frame) {
        Playback playback(*simulation);
        playback.seek(*arguments.frame);
        std::ranges::move(explain_moment(playback, scenario.mode), std::back_inserter(calculations));
    }

    const std::string_view kind = type_kind_names[scenario.subject.kind];
    if (arguments.as_json) {
        const FrameRate rate = frame_rate(*scenario.engine, scenario.script.speed, scenario.mode);
        Json json{{"subject", {{"kind", kind}, {"id", scenario.subject.id}}},
                  {"engine", scenario.engine->name},
                  {"speed", scenario.script.speed},
                  {"frames_per_second", json_number(rate.per_second)},
                  {"frames_per_second_assumed", rate.assumed},
                  {"calculations", calculations_json(calculations)}};
        add_used_by_json(json, *open->mod, simulation->subject());
        print(json_text(json, 2) + "\n");
    } else {
        print(text_of("{} ({}) at GameSpeed {}{}\n", printable(scenario.subject.id), kind,
                      describe_speed(*scenario.engine, scenario.script.speed, scenario.mode),
                      scenario.engine == &default_profile() ? "" : text_of(", in {}", scenario.engine->title)));
        const auto folded =
            arguments.all ? 0 : std::erase_if(calculations, [](const Calculation& each) { return each.is_aside; });
        print(calculations_text(calculations));
        if (folded > 0)
            print(text_of("\nLeft out: {} that this type has no use for. --all shows everything.\n",
                          count_of(static_cast<long long>(folded), "calculation")));
    }
    report(open->missing_art);
    return Exit::Success;
}

}  // namespace

void add_explain_command(CommandLine& line) {
    line.add("explain", "Show step by step how a type's intervals are worked out", declare_explain, run_explain);
}

}  // namespace tickscope
