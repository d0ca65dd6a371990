#include "cli/command_line.h"
#include "reports/whole_mod_reports.h"

namespace tickscope {
namespace {

struct DiffArguments : ModRequest {
    std::string old_path, new_path;
    bool as_json = false;
};

void declare_diff(CLI::App& command, DiffArguments& arguments) {
    command
        .add_option("OLD", arguments.old_path, "The earlier version: a mod's folder, an INI file, a scenario or a link")
        ->type_name("")
        ->required();
    command.add_option("NEW", arguments.new_path, "The later version")->type_name("")->required();
    command.add_option("--with", arguments.paths, "A file or folder that both versions share, such as the art")
        ->type_name("PATH")
        ->allow_extra_args(false);
    add_reading_options(command, arguments);
    add_json_flag(command, arguments.as_json);
}

// A file that could not be read would make all its types seem changed, so that is never passed over in silence.
Result<OpenMod> open_version(ModRequest request, const std::string& path) {
    request.paths.push_back(path);
    auto open = open_mod(request, MissingArt::IsAssumed, FileNotes::AreDropped);
    if (!open) return open;
    report(open->files_left_out);
    if (const Diagnostic* stop = open->mod->stop_at_loading()) report(*stop);
    for (const Diagnostic& problem : open->workspace.art.diagnostics()) {
        if (problem.severity == Severity::Error) report(problem);
    }
    return open;
}

void report_unlike_versions(const DiffArguments& arguments, const OpenMod& before, const OpenMod& after) {
    const auto report_lack = [&](bool old_has, bool new_has, std::string_view what) {
        if (old_has == new_has) return;
        report({Severity::Warning,
                {old_has ? arguments.new_path : arguments.old_path},
                text_of("this version has no {} and the other has. --with gives both the same.", what)});
    };
    report_lack(before.workspace.has_art(), after.workspace.has_art(), "art files");
    report_lack(!before.mod->layers.art.empty(), !after.mod->layers.art.empty(), "art INI");
    if (before.mod->layers.art.empty() && after.mod->layers.art.empty())
        report({Severity::Note,
                {},
                "neither version has an art INI, so most animation is not compared. Add it with --with."});
}

Exit run_diff(const DiffArguments& arguments) {
    auto before = open_version(arguments, arguments.old_path);
    if (!before) return give_up(before.error());
    auto after = open_version(arguments, arguments.new_path);
    if (!after) return give_up(after.error());
    report_unlike_versions(arguments, *before, *after);

    // Taking the last $Inherits out of a mod does not move it to another engine.
    const Scenario& old_scenario = before->workspace.scenario;
    const Scenario& new_scenario = after->workspace.scenario;
    const Scenario& telling =
        new_scenario.engine_evidence.empty() && !old_scenario.engine_evidence.empty() ? old_scenario : new_scenario;
    const Profile* engine = telling.engine;
    if (!arguments.engine && (engine != &default_profile() || old_scenario.engine != engine)) {
        report({Severity::Note,
                {},
                text_of("both versions are played in {}, {}. --engine overrules that.", engine->name,
                        engine_reason(telling))});
    }
    after->workspace.choose_engine(engine);

    ModDiff diff(std::move(before->workspace), std::move(after->workspace));
    while (diff.advance()) {
    }
    if (!arguments.as_json) {
        print(changes_text(diff.changes()));
        return Exit::Success;
    }
    Json json = changes_json(diff.changes());
    json["engine"] = engine->name;
    print(json_text(json) + "\n");
    return Exit::Success;
}

}  // namespace

void add_diff_command(CommandLine& line) {
    line.add("diff", "List the types that play differently between two versions of a mod", declare_diff, run_diff);
}

}  // namespace tickscope
