#include <filesystem>
#include <utility>

#include "analysis/lint/baseline.h"
#include "analysis/lint/check_mod.h"
#include "analysis/lint/reproduction.h"
#include "base/loading_rules.h"
#include "cli/command_line.h"
#include "cli/disk.h"
#include "cli/fix_files.h"
#include "cli/output_file.h"
#include "reports/finding_reports.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

enum class LintFormat { Text, Json, Sarif };
constexpr Names<LintFormat, 3> lint_format_names{"text", "json", "sarif"};
constexpr Names<Severity, 3> level_names{"note", "warning", "error"};

struct LintArguments : ModRequest {
    std::string format = "text";
    bool as_json = false, notes = false, no_notes = false, warnings_as_errors = false, whole_art = false;
    bool list_rules = false, dry_run = false;
    std::vector<std::string> disabled, only, levels, to_fix, against;
    std::optional<std::string> baseline, new_baseline;
    std::optional<int> scenario;
};

void declare_lint(CLI::App& command, LintArguments& arguments) {
    const auto add_list = [&](const char* name, std::vector<std::string>& values, const char* help, const char* what) {
        command.add_option(name, values, help)->type_name(what)->delimiter(',')->allow_extra_args(false);
    };
    command.add_option("--format", arguments.format, "text (the default), json or sarif")->type_name("F");
    add_json_flag(command, arguments.as_json);
    command.add_flag("--notes", arguments.notes, "Show notes in text; JSON and SARIF have them anyway");
    command.add_flag("--no-notes", arguments.no_notes, "Leave notes out of every format");
    command.add_flag("--warnings-as-errors", arguments.warnings_as_errors, "Exit with 1 for a warning too");
    add_list("--disable", arguments.disabled, "Switch these rules off", "RULE,...");
    add_list("--only", arguments.only, "Report only these rules, notes included", "RULE,...");
    add_list("--severity", arguments.levels, "Report a rule as a note, warning or error", "RULE=LEVEL");
    command.add_option("--baseline", arguments.baseline, "Leave out the findings that this file accepts")
        ->type_name("FILE");
    command.add_option("--write-baseline", arguments.new_baseline, "Accept every present finding in this file")
        ->type_name("FILE")
        ->excludes("--baseline");
    command.add_flag("--whole-art", arguments.whole_art,
                     "The art given is all there is, so a missing file is a finding");
    command
        .add_option("--scenario", arguments.scenario, "Print the scenario that plays finding N, for trace or the page")
        ->type_name("N");
    command.add_option("--against", arguments.against, "Leave out the findings that the mod at PATH has too")
        ->type_name("PATH")
        ->allow_extra_args(false);
    add_list("--fix", arguments.to_fix, "Apply the fixes of these rules to the files", "RULE,...");
    command.get_option("--fix")->excludes("--write-baseline")->excludes("--scenario");
    command.add_flag("--dry-run", arguments.dry_run, "With --fix, print a unified diff and write nothing")
        ->needs("--fix");
    command.add_flag("--list-rules", arguments.list_rules, "Print every rule, as Markdown");
    add_mod_options(command, arguments);
}

Result<LintOptions> lint_options(const LintArguments& arguments) {
    LintOptions options{.art_is_whole = arguments.whole_art};
    for (const std::string& text : arguments.levels) {
        const std::size_t equals = text.find('=');
        const auto level = equals == std::string::npos ? std::nullopt : level_names.find(text.substr(equals + 1));
        if (!level)
            return refuse(
                "", text_of("--severity takes RULE=LEVEL, with {}, not \"{}\"", level_names.choices(), excerpt(text)));
        options.switches.push_back({text.substr(0, equals), level});
    }
    for (const std::string& id : arguments.disabled) options.switches.push_back({id});
    for (const Rule& rule : all_rules()) {
        if (!arguments.only.empty() && !std::ranges::contains(arguments.only, rule.id))
            options.switches.push_back({std::string(rule.id)});
    }
    std::vector<std::string> named = arguments.only;
    named.append_range(arguments.to_fix);
    for (const RuleSwitch& each : options.switches) named.push_back(each.rule);
    for (const std::string& id : named) {
        if (!rule_called(id)) return refuse("", no_such_rule(id));
    }
    return options;
}

void remark(std::string message) { report({Severity::Note, {}, std::move(message)}); }

// The findings that the user has asked not to see, each read once although --fix checks twice.
struct KnownFindings {
    std::optional<OriginalFindings> original;
    Baseline baseline;

    // Returns the baseline's entries that matched nothing.
    Baseline remove_from(Findings& findings) const {
        // Each is held against all the findings, so that neither makes the other's look outdated.
        Findings all = findings;
        if (original) original->remove_from(findings);
        remove_accepted(findings, baseline);
        return remove_accepted(all, baseline);
    }
};

// Under the mod's own engine and theater, so that only the files differ.
Result<OriginalFindings> findings_of_original(const LintArguments& arguments, const Scenario& mine,
                                              LintOptions options) {
    const auto original =
        open_mod({.paths = arguments.against, .engine = std::string(mine.engine->name), .theater = mine.theater},
                 MissingArt::StaysMissing, FileNotes::AreDropped);
    if (!original) return std::unexpected(original.error());
    options.files_left_out.clear();
    return OriginalFindings(check_mod(original->workspace, original->mod, options));
}

Result<KnownFindings> read_known_findings(const LintArguments& arguments, const OpenMod& open,
                                          const LintOptions& options) {
    KnownFindings known;
    if (!arguments.against.empty()) {
        auto original = findings_of_original(arguments, open.workspace.scenario, options);
        if (!original) return std::unexpected(original.error());
        known.original = std::move(*original);
    }
    if (!arguments.baseline) return known;
    auto baseline = read_file(*arguments.baseline).and_then([&](const std::string& bytes) {
        return read_baseline(display_name(*arguments.baseline), bytes);
    });
    if (!baseline) return std::unexpected(baseline.error());
    known.baseline = std::move(*baseline);
    return known;
}

Findings new_findings(const LintArguments& arguments, const OpenMod& open, const LintOptions& options,
                      const KnownFindings& known) {
    Findings findings = check_mod(open.workspace, open.mod, options);
    const Baseline unused = known.remove_from(findings);
    if (!unused.empty() && arguments.only.empty() && arguments.disabled.empty()) {
        remark(text_of("{} of {} matched nothing, such as \"{}\"; --write-baseline renews it",
                       count_of(std::ssize(unused), "line"), display_name(*arguments.baseline), *unused.begin()));
    }
    return findings;
}

// In `--write-baseline rules.ini art.ini` the option takes a file that was meant as an input.
Result<void> write_baseline(const std::string& path, const Findings& findings, const OpenMod& open) {
    TICKSCOPE_TRY(check_not_an_input(path, open.inputs));
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error)) {
        const auto old = read_file(path).and_then([&](const std::string& bytes) { return IniFile::read(path, bytes); });
        if (!old || !(*old)->sections().empty()) {
            return refuse(path, text_of("nothing was written, because this is {}. Name another file for the baseline.",
                                        old ? "an INI file" : "not a text file that can be read"));
        }
    }
    return write_output(path, baseline_text(findings), open.inputs);
}

Exit print_scenario(const OpenMod& open, const Findings& findings, int number) {
    if (number < 1 || std::cmp_greater(number, findings.size()))
        return give_up(
            refuse("", text_of("there is no finding {}: the check gives {}", number, findings.size())).error());
    const auto scenario = standalone_scenario_playing(open.workspace.scenario, *open.mod, findings[number - 1]);
    if (!scenario) return give_up(refuse("", text_of("finding {} has nothing to play", number)).error());
    print(json_text(scenario_json(*scenario)) + "\n");
    return Exit::Success;
}

void print_findings(const LintArguments& arguments, LintFormat format, const Mod& mod, const Findings& findings) {
    const bool wants_notes = arguments.notes || !arguments.only.empty() || format != LintFormat::Text;
    const Severity least = wants_notes && !arguments.no_notes ? Severity::Note : Severity::Warning;
    if (format == LintFormat::Json) return print(json_text(findings_json(mod, findings, least)) + "\n");
    if (format == LintFormat::Sarif)
        return print(json_text(findings_sarif(mod, findings, least, TICKSCOPE_VERSION)) + "\n");
    const bool hides_notes = least != Severity::Note && count_with(findings, Severity::Note) > 0;
    // Every other finding depends on how the files were taken, so that is said even while notes are hidden.
    for (const Finding& finding : findings) {
        if (finding.rule == ini_loading_rules.file_role.id && finding.severity < least && !arguments.no_notes)
            report(finding);
    }
    constexpr std::size_t few = 3;
    const std::string text = findings_text(mod, findings, least, arguments.only.empty() ? few : findings.size());
    print(text + (text.empty() ? "" : "\n") + findings_summary(findings) +
          (hides_notes ? " (--notes shows them)\n" : "\n"));
}

Exit status_of_check(const LintArguments& arguments, const OpenMod& open, const Findings& findings) {
    if (count_with(findings, Severity::Error) > 0) return Exit::LintError;
    for (const Diagnostic& problem : open.files_left_out) {
        if (problem.severity == Severity::Error && has_game_name(problem.place.file))
            return give_up(refuse(problem.place.file, "the check is incomplete without this file").error());
    }
    if (!has_anything_to_check(*open.mod))
        return give_up(refuse("", "nothing was checked: these files define no type").error());
    return arguments.warnings_as_errors && count_with(findings, Severity::Warning) > 0 ? Exit::LintError
                                                                                       : Exit::Success;
}

Exit run_lint(const LintArguments& arguments) {
    if (arguments.list_rules) {
        print(rules_markdown());
        return Exit::Success;
    }
    const auto format = arguments.as_json ? LintFormat::Json : lint_format_names.find(arguments.format);
    if (!format) {
        return give_up(
            refuse("", text_of("--format takes {}, not \"{}\"", lint_format_names.choices(), excerpt(arguments.format)))
                .error());
    }
    auto options = lint_options(arguments);
    if (!options) return give_up(options.error());
    // Stand-in counts change no finding. They only give a scenario something to draw.
    auto open = open_mod(arguments, arguments.scenario ? MissingArt::IsAssumed : MissingArt::StaysMissing,
                         FileNotes::BecomeFindings);
    if (!open) return give_up(open.error());

    options->files_left_out = open->files_left_out;
    const auto known = read_known_findings(arguments, *open, *options);
    if (!known) return give_up(known.error());
    std::ranges::for_each(what_was_not_checked(open->workspace, *open->mod, *options), remark);

    Findings findings = new_findings(arguments, *open, *options, *known);
    if (arguments.new_baseline) {
        if (const auto written = write_baseline(*arguments.new_baseline, findings, *open); !written)
            return give_up(written.error());
        remark(text_of("{} now accepts {}", *arguments.new_baseline, findings_summary(findings)));
        return Exit::Success;
    }
    if (!arguments.to_fix.empty()) {
        const auto fixed =
            fix_files(*open, findings, arguments.to_fix, arguments.dry_run ? Fixing::DryRun : Fixing::InPlace);
        if (!fixed) return give_up(fixed.error());
        if (arguments.dry_run) return Exit::Success;
        findings = new_findings(arguments, *open, *options, *known);
    }
    if (arguments.scenario) return print_scenario(*open, findings, *arguments.scenario);

    print_findings(arguments, *format, *open->mod, findings);
    return status_of_check(arguments, *open, findings);
}

}  // namespace

void add_lint_command(CommandLine& line) {
    line.add("lint", "List what in a mod will crash or silently misbehave", declare_lint, run_lint);
}

}  // namespace tickscope
