#include <filesystem>
#include <utility>

#include "analysis/lint/baseline.h"
#include "analysis/lint/check_mod.h"
#include "analysis/lint/reproduction.h"
#include "base/loading_rules.h"
#include "cli/command_line.h"
#include "cli/disk.h"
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
    bool list_rules = false;
    std::vector<std::string> disabled, only, levels;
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
    for (const RuleSwitch& each : options.switches) named.push_back(each.rule);
    for (const std::string& id : named) {
        if (!rule_called(id)) return refuse("", no_such_rule(id));
    }
    return options;
}

void remark(std::string message) { report({Severity::Note, {}, std::move(message)}); }

Result<void> apply_baseline(const std::string& path, Findings& findings, bool every_rule_ran) {
    const std::string name = display_name(path);
    const auto baseline =
        read_file(path).and_then([&](const std::string& bytes) { return read_baseline(name, bytes); });
    if (!baseline) return std::unexpected(baseline.error());
    const Baseline unused = remove_accepted(findings, *baseline);
    if (!unused.empty() && every_rule_ran) {
        remark(text_of("{} of {} matched nothing, such as \"{}\"; --write-baseline renews it",
                       count_of(std::ssize(unused), "line"), name, *unused.begin()));
    }
    return {};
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
    print(findings_text(mod, findings, least) + findings_summary(findings) +
          (hides_notes ? " (--notes shows them)\n" : "\n"));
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
    const auto options = lint_options(arguments);
    if (!options) return give_up(options.error());
    // Stand-in counts change no finding. They only give a scenario something to draw.
    const auto open = open_mod(arguments, arguments.scenario ? MissingArt::IsAssumed : MissingArt::StaysMissing,
                               FileNotes::BecomeFindings);
    if (!open) return give_up(open.error());

    Findings findings = check_mod(open->workspace, open->mod, *options);
    const std::string_view skipped = skipped_art_rules(art_supply(open->workspace, *open->mod, *options));
    if (!skipped.empty()) remark(std::string(skipped));
    if (arguments.new_baseline) {
        if (const auto written = write_baseline(*arguments.new_baseline, findings, *open); !written)
            return give_up(written.error());
        remark(text_of("{} now accepts {}", *arguments.new_baseline, findings_summary(findings)));
        return Exit::Success;
    }
    if (arguments.baseline) {
        const bool every_rule_ran = arguments.only.empty() && arguments.disabled.empty();
        if (const auto applied = apply_baseline(*arguments.baseline, findings, every_rule_ran); !applied)
            return give_up(applied.error());
    }
    if (arguments.scenario) return print_scenario(*open, findings, *arguments.scenario);

    print_findings(arguments, *format, *open->mod, findings);
    const bool fails = count_with(findings, Severity::Error) > 0 ||
                       (arguments.warnings_as_errors && count_with(findings, Severity::Warning) > 0);
    return fails ? Exit::LintError : Exit::Success;
}

}  // namespace

void add_lint_command(CommandLine& line) {
    line.add("lint", "List what in a mod will crash or silently misbehave", declare_lint, run_lint);
}

}  // namespace tickscope
