#include "analysis/file_notes.h"
#include "cli/command_line.h"
#include "cli/disk.h"
#include "play/subjects.h"
#include "reports/reports.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

Result<std::string> trace_one(const Json& json, const std::string& file, const std::string& path) {
    Diagnostics warnings;
    auto scenario = read_scenario(json, file, warnings, path);
    if (!scenario) return std::unexpected(scenario.error());
    report(warnings);

    Workspace workspace{std::move(*scenario)};
    const ModPointer mod = workspace.load(MissingArt::StaysMissing);
    report(file_notes(workspace, *mod));
    const Subject& wanted = workspace.scenario.subject;
    auto subject = find_subject(*mod, wanted.kind, wanted.id);
    if (subject && !mod->kind_of(*subject).is_played()) {
        subject = refuse("", text_of("the kind {} is explained and not played; use `tickscope explain`",
                                     type_kind_names[subject->kind]));
    }
    if (!subject)
        return refuse(file, text_of("{}{}subject: {}", path, path.empty() ? "" : ".", subject.error().message));
    report_subject_notes(workspace, *mod, *subject);

    const Trace result = trace(Simulation(mod, *subject, script_for_trace(workspace.scenario)),
                               workspace.scenario.frames.value_or(default_trace_frames));
    if (const auto& fault = result.fault) {
        report({Severity::Note,
                {file},
                text_of("{} in game frame {}. {}", headline_of(fault->halt.kind), fault->frame, fault->halt.reason)});
    }
    return trace_json_text(result);
}

Result<std::string> trace_all(const Json& json, const std::string& file) {
    if (!json.is_array()) return trace_one(json, file, "");
    std::string text = "[";
    for (std::size_t i = 0; i < json.size(); ++i) {
        auto one = trace_one(json[i], file, text_of("[{}]", i));
        if (!one) return one;
        text += (i == 0 ? "" : ",\n") + *one;
    }
    return text + "]";
}

struct TraceArguments {
    std::string path;
    bool as_json = true;  // It prints nothing else; the flag is taken so that every command has it.
};

void declare_trace(CLI::App& command, TraceArguments& arguments) {
    command.add_option("FILE", arguments.path, "A scenario, an array of them, or a share link; - reads standard input")
        ->type_name("")
        ->required();
    add_json_flag(command, arguments.as_json);
}

Exit run_trace(const TraceArguments& arguments) {
    const auto link = link_argument(arguments.path);
    const std::string file = link ? link->path : display_name(arguments.path);
    const auto text =
        (link ? arguments.path : read_file(arguments.path))
            .and_then([&](const std::string& bytes) { return parse_json_or_link(file, bytes, JsonValues::Unlimited); })
            .and_then([&](const Json& json) { return trace_all(json, file); });
    if (!text) return give_up(text.error());
    print(*text + "\n");
    return Exit::Success;
}

}  // namespace

void add_trace_command(CommandLine& line) {
    line.add("trace", "Run a scenario, and print each game frame as JSON", declare_trace, run_trace);
}

}  // namespace tickscope
