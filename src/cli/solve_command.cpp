#include "analysis/solve.h"
#include "cli/command_line.h"
#include "explain/calculation.h"
#include "scenario/json.h"

namespace tickscope {
namespace {

struct SolveArguments : SubjectRequest {
    std::optional<double> seconds, reach, shots;
    std::optional<std::string> sequence, firer;
    bool buildup = false;
    int options = 5;
    bool as_json = false;
};

void declare_solve(CLI::App& command, SolveArguments& arguments) {
    add_subject_options(command, arguments);
    CLI::Option* seconds = command.add_option("--seconds", arguments.seconds, "The duration wanted")->type_name("S");
    CLI::Option* sequence =
        command
            .add_option("--sequence", arguments.sequence, "Time one cycle of a structure's idle, active, aux1 or aux2")
            ->type_name("NAME");
    CLI::Option* buildup =
        command.add_flag("--buildup", arguments.buildup, "Time a structure's buildup")->excludes(sequence);
    command
        .add_option("--reach", arguments.reach, "Instead of a duration: how far out a flame reaches FinalDamageState")
        ->type_name("LEPTONS")
        ->excludes(seconds, sequence, buildup);
    command.add_option("--shots-per-second", arguments.shots, "Instead of a duration: a weapon's rate of fire")
        ->type_name("N")
        ->excludes(seconds, sequence, buildup, "--reach");
    command
        .add_option("--firer", arguments.firer, "The unit that fires the weapon; the default is the first that has it")
        ->type_name("ID");
    command.add_option("--options", arguments.options, "How many to list; the default is 5")
        ->type_name("N")
        ->check(CLI::Range(1, 100).description(""));
    add_json_flag(command, arguments.as_json);
}

Result<Motion> motion_asked_for(const SolveArguments& arguments, const Mod& mod, TypeId subject) {
    const std::string id = excerpt(mod.registry[subject].id);
    if (arguments.sequence || arguments.buildup) {
        const std::vector<Motion> all = mod.kind_of(subject).motions(mod, subject.index);
        if (!std::ranges::contains(all, "buildup", &Motion::name))
            return refuse("", text_of("--sequence and --buildup are for buildings, and {} is of the kind {}", id,
                                      type_kind_names[subject.kind]));
        const std::span<const std::string_view> sequences = mod.kind_of(subject).facts.states;
        if (arguments.sequence && !find_word(sequences, *arguments.sequence))
            return refuse(
                "", text_of("--sequence takes {}, not \"{}\"", choices_text(sequences), excerpt(*arguments.sequence)));
        return *std::ranges::find(all, lower(arguments.sequence.value_or("buildup")), &Motion::name);
    }
    for (const Motion& motion : motions_of(mod, subject)) {
        if (arguments.shots && motion.shots == 0) continue;
        if (arguments.firer && !same_ignoring_case(motion.firer, *arguments.firer)) continue;
        if (motion.is_distance == arguments.reach.has_value()) return motion;
    }
    if (arguments.firer) return refuse("", text_of("{} does not fire {}", excerpt(*arguments.firer), id));
    if (arguments.shots)
        return refuse("", text_of("--shots-per-second is for weapons, and {} is not one and has none", id));
    if (arguments.reach) return refuse("", text_of("--reach is for flames, and {} is not one and holds none", id));
    return refuse("", text_of("nothing in {} is timed by a delay", id));
}

Json solution_json(const Scenario& scenario, const Motion& motion, const Solution& solution) {
    Json options = Json::array();
    for (const SolveOption& option : solution.options) {
        options.push_back({{"seconds", json_number(option.seconds)},
                           {"frames", *option.cycle.frames},
                           {"delay", option.cycle.delay},
                           {"current", option.is_current},
                           {"lines", option.lines}});
        if (option.cycle.reach) options.back()["leptons"] = *option.cycle.reach;
        if (motion.shots == 0) continue;
        options.back()["mean_frames"] = json_number(option.cycle.length());
        options.back()["shots_per_second"] = json_number(motion.shots / option.seconds);
    }
    const FrameRate rate = frame_rate(*scenario.engine, scenario.script.speed, scenario.mode);
    return {{"subject", {{"kind", type_kind_names[scenario.subject.kind]}, {"id", scenario.subject.id}}},
            {"speed", scenario.script.speed},
            {"frames_per_second", json_number(rate.per_second)},
            {"frames_per_second_assumed", rate.assumed},
            {"goal", motion.label},
            {"file", solution.in_art ? "art" : "rules"},
            {"section", solution.section},
            {"note", solution.note},
            {"options", options}};
}

std::string solution_text(const Scenario& scenario, const Motion& motion, const Solution& solution) {
    std::string text = text_of("{} ({}) at GameSpeed {}\nSolving for {}. In the {} section [{}]:\n\n",
                               printable(scenario.subject.id), type_kind_names[scenario.subject.kind],
                               describe_speed(*scenario.engine, scenario.script.speed, scenario.mode),
                               printable(motion.label), solution.in_art ? "art" : "rules", printable(solution.section));
    for (const SolveOption& option : solution.options) {
        const Cycle& cycle = option.cycle;
        const std::string rate =
            motion.shots > 0 ? text_of("{:>9.2f} shots a second", motion.shots / option.seconds) : "";
        text += text_of(
            "{:>14}{:>19}{}   {}{}\n",
            cycle.reach ? quantity_text(*cycle.reach, Unit::Leptons) : quantity_text(option.seconds, Unit::Seconds),
            count_of(*cycle.frames, "game frame"), rate, joined(option.lines, "  "),
            option.is_current ? "   (as now)" : "");
    }
    return solution.note.empty() ? text : text_of("{}\n{}\n", text, printable(solution.note));
}

Exit run_solve(const SolveArguments& arguments) {
    auto target = arguments.reach ? arguments.reach : arguments.seconds;
    if (!target && !arguments.shots) return give_up(refuse("", "give --seconds, or --reach for a flame").error());
    auto open = open_mod(arguments);
    if (!open) return give_up(open.error());
    const auto simulation = open_subject(arguments, *open, MissingArtNotes::AreKept);
    if (!simulation) return give_up(simulation.error());
    const auto motion = motion_asked_for(arguments, *open->mod, simulation->subject());
    if (!motion) return give_up(motion.error());

    if (arguments.shots) target = *arguments.shots > 0 ? motion->shots / *arguments.shots : 0;
    const Scenario& scenario = open->workspace.scenario;
    const auto solution = solve(*simulation, *motion, *target, scenario.mode, arguments.options);
    if (!solution) return give_up(solution.error());
    print(arguments.as_json ? json_text(solution_json(scenario, *motion, *solution), 2) + "\n"
                            : solution_text(scenario, *motion, *solution));
    report(open->missing_art);
    return Exit::Success;
}

}  // namespace

void add_solve_command(CommandLine& line) {
    line.add("solve", "Find the INI values that come nearest a duration, or a flame's reach", declare_solve, run_solve);
}

}  // namespace tickscope
