#include "analysis/lint/baseline.h"

#include <algorithm>

#include "analysis/lint/all_rules.h"
#include "base/format.h"
#include "formats/ini_text.h"

namespace tickscope {
namespace {

// Up to any comment, with single spaces between the words.
std::string tidy_entry(std::string_view line) {
    std::string text(line.substr(0, line.find(';')));
    for (const std::string_view odd_space : {"\u00A0", "\u200B", "\uFEFF"}) {
        for (std::size_t at = text.find(odd_space); at != std::string::npos; at = text.find(odd_space, at))
            text.replace(at, odd_space.size(), " ");
    }
    std::ranges::replace_if(text, is_blank, ' ');
    std::string tidy;
    for (const std::string_view word : split(text, ' ')) tidy.append(tidy.empty() ? "" : " ").append(word);
    return tidy;
}

std::string fingerprint_for(const Finding& finding, std::string_view type_id) {
    return tidy_entry(text_of("{} {} {} {}", finding.rule, finding.type ? type_kind_names[finding.type->kind] : "file",
                              finding.type ? type_id : file_name_of(finding.place.file), finding.key));
}

// In lower case. Any of the types that share a finding may be the one that it was known by.
std::vector<std::string> all_fingerprints(const Finding& finding) {
    std::vector<std::string> all{lower(fingerprint_of(finding))};
    for (const std::string& id : finding.shared_with) all.push_back(lower(fingerprint_for(finding, id)));
    return all;
}

}  // namespace

std::string fingerprint_of(const Finding& finding) { return fingerprint_for(finding, finding.type_id); }

OriginalFindings::OriginalFindings(const Findings& findings) {
    for (const Finding& finding : findings) {
        for (const std::string& print : all_fingerprints(finding))
            known_.emplace(print + '=' + finding.value, finding.severity);
    }
}

void OriginalFindings::remove_from(Findings& findings) const {
    std::multimap<std::string, Severity> left = known_;
    const auto take = [&](const Finding& finding) {
        for (const std::string& print : all_fingerprints(finding)) {
            for (auto [at, end] = left.equal_range(print + '=' + finding.value); at != end; ++at) {
                if (at->second < finding.severity) continue;
                left.erase(at);
                return true;
            }
        }
        return false;
    };
    Findings fresh;
    for (Finding& finding : findings) {
        if (!take(finding)) fresh.push_back(std::move(finding));
    }
    findings = std::move(fresh);
}

std::string baseline_text(const Findings& findings) {
    Baseline entries;
    for (const Finding& finding : findings) entries.insert(fingerprint_of(finding));
    std::string text = "; Findings that `tickscope lint --baseline` accepts, one a line: rule, kind, ID and key.\n";
    for (const std::string& entry : entries) text += entry + '\n';
    return text;
}

Result<Baseline> read_baseline(std::string_view file, std::string_view bytes) {
    Diagnostics only_for_the_game;
    const auto text = decode_ini_text(file, bytes, only_for_the_game);
    if (!text) return std::unexpected(text.error());
    Baseline baseline;
    std::string_view rest = *text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        const std::string entry = lower(tidy_entry(rest.substr(0, end)));
        rest.remove_prefix(std::min(end + 1, rest.size()));
        if (entry.empty() || entry.starts_with('#')) continue;
        const std::vector<std::string_view> words = split(entry, ' ');
        const bool has_shape = words.size() >= 3 && (words[1] == "file" || type_kind_names.find(words[1]));
        if (!has_shape || !rule_called(words[0])) {
            return std::unexpected(Diagnostic{
                Severity::Error,
                {std::string(file), number, 1},
                has_shape
                    ? no_such_rule(words[0])
                    : text_of("\"{}\" is not a baseline entry, which is a rule, a kind, an ID and a key with spaces "
                              "between them. A comment starts with a semicolon.",
                              excerpt(entry))});
        }
        baseline.insert(entry);
    }
    return baseline;
}

Baseline remove_accepted(Findings& findings, Baseline baseline) {
    Findings fresh;
    for (Finding& finding : findings) {
        const std::size_t unused = baseline.size();
        for (const std::string& print : all_fingerprints(finding)) {
            if (const auto entry = baseline.find(print); entry != baseline.end()) baseline.erase(entry);
        }
        if (baseline.size() == unused) fresh.push_back(std::move(finding));
    }
    findings = std::move(fresh);
    return baseline;
}

}  // namespace tickscope
