#include "cli/fix_files.h"

#include <unistd.h>

#include <filesystem>

#include <sys/stat.h>
#include "analysis/lint/fixes.h"
#include "base/format.h"
#include "cli/console.h"
#include "cli/output_file.h"
#include "reports/unified_diff.h"

namespace tickscope {
namespace {

// A file of a scenario, or of an archive, may have the name of one on disk and is not that file.
bool was_read_from_disk(const OpenMod& open, const std::string& path) {
    std::error_code error;
    return std::ranges::contains(open.ini_paths, path) && std::filesystem::is_regular_file(path, error);
}

CombinedFix fix_for_rules(const OpenMod& open, const Findings& findings, std::span<const std::string> rules) {
    std::vector<const Finding*> chosen;
    for (const Finding& finding : findings) {
        if (std::ranges::contains(rules, finding.rule)) chosen.push_back(&finding);
    }
    CombinedFix combined = combine_fixes(open.workspace.scenario, chosen,
                                         [&](const std::string& path) { return was_read_from_disk(open, path); });
    for (const std::string& path : combined.untouched) {
        report({Severity::Warning,
                {path},
                was_read_from_disk(open, path)
                    ? "not fixed, because the CnCNet client writes it anew. Fix its source in INI/Base."
                    : "not fixed, because it is no file of its own on disk. Unpack or save it first."});
    }
    if (combined.clashing > 0) {
        report({Severity::Note,
                {},
                text_of("the fixes of {} touch the same text as others. Run this again for them.",
                        count_of(combined.clashing, "finding"))});
    }
    return combined;
}

// A diff keeps the files' own bytes, which a terminal might take for commands.
std::string safe_for_output(std::string diff) {
    // Under Node.js, isatty says yes to anything.
    struct stat output{};
    if (fstat(STDOUT_FILENO, &output) == 0 && !S_ISCHR(output.st_mode)) return diff;
    std::erase(diff, '\r');
    std::ranges::replace(diff, '\t', ' ');
    std::string safe;
    for (const std::string_view line : split(diff, '\n')) safe += printable(line) + '\n';
    return safe;
}

}  // namespace

Result<void> fix_files(OpenMod& open, const Findings& findings, std::span<const std::string> rules, Fixing how) {
    const CombinedFix combined = fix_for_rules(open, findings, rules);
    const Scenario& before = open.workspace.scenario;
    Scenario after = before;
    TICKSCOPE_TRY(apply_edits(after, combined.fix.edits));

    std::set<std::string> paths;
    for (const Edit& edit : combined.fix.edits) paths.insert(edit.file);
    int failed = 0;
    for (const std::string& path : paths) {
        const IniFile& old = *file_called(before.files, path);
        const IniFile& fixed = *file_called(after.files, path);
        if (how == Fixing::DryRun) {
            print(safe_for_output(unified_diff(old, fixed, combined.fix.edits)));
        } else if (const auto written = replace_input(path, saved_bytes(old), saved_bytes(fixed)); !written) {
            report(written.error());
            ++failed;
        }
    }
    if (failed > 0)
        return refuse("", text_of("{} of {} could not be fixed", failed, count_of(std::ssize(paths), "file")));
    report({Severity::Note,
            {},
            text_of("{} {} in {}", how == Fixing::DryRun ? "would fix" : "fixed", count_of(combined.fixed, "finding"),
                    count_of(std::ssize(paths), "file"))});
    if (how == Fixing::DryRun) return {};
    open.workspace.scenario = std::move(after);
    open.mod = open.workspace.load(MissingArt::StaysMissing);
    return {};
}

}  // namespace tickscope
