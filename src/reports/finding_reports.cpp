#include "reports/finding_reports.h"

#include <utility>

#include "analysis/lint/baseline.h"
#include "analysis/lint/check_mod.h"
#include "analysis/lint/reproduction.h"
#include "base/format.h"
#include "reports/source_lines.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

std::string quoted_line(SourceLines& lines, const Place& place) {
    constexpr int most_characters = 160;
    std::string line(lines.at(place));
    if (trimmed(line).empty()) return "";
    std::ranges::replace(line, '\t', ' ');
    std::string text = text_of("{:>6} | {}\n", place.line, printable(excerpt(line, most_characters)));
    if (place.column < 1 || place.column > most_characters) return text;
    // A character that is not safe to print is shown as several.
    const auto width_of_first = [&](int count) { return count_characters(printable(first_characters(line, count))); };
    const int indent = width_of_first(place.column - 1);
    const int width = width_of_first(std::min(place.column - 1 + place.length(), most_characters)) - indent;
    return text + text_of("{:>6} | {}^{}\n", "", std::string(indent, ' '), std::string(std::max(width - 1, 0), '~'));
}

std::string finding_details(SourceLines& lines, const Finding& finding, std::ptrdiff_t number) {
    std::string text = quoted_line(lines, finding.place);
    for (const RelatedPlace& related : finding.related) {
        text += text_of("       = see {}: {}\n{}", printable(to_text(related.place)), printable(related.message),
                        quoted_line(lines, related.place));
    }
    if (finding.fix) text += text_of("       = fix: {}\n", printable(finding.fix->description));
    if (finding.reproduction) text += text_of("       = play: --scenario {}\n", number);
    return text;
}

// "Rate never advances (rate-frozen): 2 warnings, 1 note."
std::string group_heading(const FindingGroup& group) {
    std::vector<std::string> counts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (const auto count = std::ranges::count(group.findings, severity, &Finding::severity))
            counts.push_back(count_of(count, name_of(severity)));
    }
    const Rule* rule = rule_called(group.rule);
    const bool has_fix = std::ranges::any_of(group.findings, [](const Finding* each) { return each->fix.has_value(); });
    return text_of("{} ({}): {}.{}\n", rule ? rule->title : group.rule, group.rule, joined(counts, ", "),
                   has_fix ? text_of(" Preview the fixes with --fix {} --dry-run.", group.rule) : "");
}

void put_place(Json& json, const Place& place) {
    json["file"] = place.file;
    json["line"] = place.line;
    json["column"] = place.column;
}

void put_range(Json& json, const Place& place) {
    put_place(json, place);
    json["end_line"] = place.line;
    json["end_column"] = place.column + place.length();
}

Json fix_json(SourceLines& lines, const Fix& fix) {
    Json json;
    json["description"] = fix.description;
    for (const Edit& edit : fix.edits) {
        Json& item = json["replacements"].emplace_back();
        put_place(item, lines.place_of(edit.file, edit.offset));
        item["offset"] = edit.offset;
        item["length"] = edit.length;
        item["text"] = edit.text;
    }
    return json;
}

Json reproduction_json(const Mod& mod, const Finding& finding) {
    const auto scenario = scenario_playing({}, mod, finding);
    if (!scenario) return nullptr;
    Json json = scenario_json(*scenario);
    for (const char* field : {"version", "files", "layers"}) json.erase(field);
    json["speed"] = scenario->script.speed;
    return json;
}

std::string uri_of(std::string_view path) {
    if (path.starts_with("./")) path.remove_prefix(2);
    std::string uri = path.starts_with('/') ? "file://" : "";
    for (const char c : path) {
        const bool plain = is_digit(c) || upper(c) != lower(c) || std::string_view("-._~/").contains(c);
        uri += plain ? std::string(1, c) : c == '\\' ? "/" : text_of("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

// Even in SARIF's plain text, {0} is a placeholder and [words](address) is a link (sections 3.11.5 and 3.11.6).
std::string sarif_text(std::string_view message) {
    std::string text;
    for (const char c : printable(message)) {
        if (c == '{' || c == '}') text += c;
        if (c == '(' && text.ends_with(']')) text += ' ';
        text += c;
    }
    return text;
}

Json sarif_location(const Place& place) {
    Json location;
    Json& physical = location["physicalLocation"];
    physical["artifactLocation"]["uri"] = uri_of(place.file);
    if (place.line > 0) physical["region"]["startLine"] = place.line;
    if (place.line > 0 && place.column > 0) physical["region"]["startColumn"] = place.column;
    if (place.length() > 0) {
        physical["region"]["endLine"] = place.line;
        physical["region"]["endColumn"] = place.end_column;
    }
    return location;
}

// By line and column, because byte offsets of the decoded text are not those of the file.
Json sarif_fix(SourceLines& lines, const Fix& fix) {
    Json json;
    json["description"]["text"] = sarif_text(fix.description);
    Json& changes = json["artifactChanges"];
    for (const Edit& edit : fix.edits) {
        const std::string uri = uri_of(edit.file);
        if (changes.empty() || changes.back()["artifactLocation"]["uri"] != uri)
            changes.emplace_back()["artifactLocation"]["uri"] = uri;
        Json& item = changes.back()["replacements"].emplace_back();
        const Place from = lines.place_of(edit.file, edit.offset);
        item["deletedRegion"]["startLine"] = from.line;
        item["deletedRegion"]["startColumn"] = from.column;
        item["deletedRegion"]["endColumn"] = lines.place_of(edit.file, edit.offset + edit.length).column;
        item["insertedContent"]["text"] = edit.text;
    }
    return json;
}

Json sarif_result(SourceLines& lines, const Finding& finding) {
    Json result;
    result["ruleId"] = finding.rule;
    if (const Rule* rule = rule_called(finding.rule)) result["ruleIndex"] = rule - all_rules().data();
    result["level"] = name_of(finding.severity);
    result["message"]["text"] = sarif_text(finding.message);
    result["partialFingerprints"]["tickscope/v1"] = fingerprint_of(finding);
    if (const std::string hash = lines.line_hash(finding.place); !hash.empty())
        result["partialFingerprints"]["primaryLocationLineHash"] = hash;
    Json& location = result["locations"].emplace_back(sarif_location(finding.place));
    if (finding.type) location["logicalLocations"].emplace_back()["name"] = finding.type_id;
    for (const RelatedPlace& related : finding.related)
        result["relatedLocations"].emplace_back(sarif_location(related.place))["message"]["text"] =
            sarif_text(related.message);
    if (finding.fix) result["fixes"].push_back(sarif_fix(lines, *finding.fix));
    return result;
}

}  // namespace

std::string findings_text(const Mod& mod, const Findings& findings, Severity least, std::size_t most_in_full) {
    std::vector<const Finding*> shown;
    for (const Finding& finding : findings) {
        if (finding.severity >= least) shown.push_back(&finding);
    }
    SourceLines lines(mod);
    std::string text;
    for (const FindingGroup& group : grouped_by_rule(shown)) {
        if (!text.empty()) text += '\n';
        if (group.findings.size() > 1) text += group_heading(group);
        for (std::size_t count = 0; const Finding* finding : group.findings) {
            text += to_text(*finding) + '\n';
            if (count++ < most_in_full) text += finding_details(lines, *finding, finding - findings.data() + 1);
        }
    }
    return text;
}

Json findings_json(const Mod& mod, const Findings& findings, Severity least) {
    SourceLines lines(mod);
    Json document;
    Json& all = document["findings"] = Json::array();
    for (int number = 0; const Finding& finding : findings) {
        ++number;
        if (finding.severity < least) continue;
        Json& json = all.emplace_back();
        json["number"] = number;
        json["rule"] = finding.rule;
        json["severity"] = name_of(finding.severity);
        json["type"] = finding.type ? Json(finding.type_id) : Json();
        json["kind"] = finding.type ? Json(type_kind_names[finding.type->kind]) : Json();
        put_range(json, finding.place);
        json["message"] = finding.message;
        json["fingerprint"] = fingerprint_of(finding);
        json["shared_with"] = finding.shared_with;
        json["related"] = Json::array();
        for (const RelatedPlace& related : finding.related) {
            Json& item = json["related"].emplace_back();
            put_range(item, related.place);
            item["message"] = related.message;
        }
        json["fix"] = finding.fix ? fix_json(lines, *finding.fix) : Json();
        json["reproduction"] = reproduction_json(mod, finding);
    }
    return document;
}

Json findings_sarif(const Mod& mod, const Findings& findings, Severity least, std::string_view tool_version) {
    Json log;
    log["$schema"] = "https://json.schemastore.org/sarif-2.1.0.json";
    log["version"] = "2.1.0";
    Json& run = log["runs"].emplace_back();
    run["columnKind"] = "unicodeCodePoints";
    Json& driver = run["tool"]["driver"];
    driver["name"] = "Tickscope";
    driver["version"] = tool_version;
    for (const Rule& rule : all_rules()) {
        Json& json = driver["rules"].emplace_back();
        json["id"] = rule.id;
        json["shortDescription"]["text"] = rule.title;
        json["fullDescription"]["text"] = rule.description;
        json["help"]["text"] = text_of("{0}. {1} If it is meant, write \"; tickscope: ignore {2}\" on the line above.",
                                       rule.title, rule.description, rule.id);
        json["defaultConfiguration"]["level"] = name_of(rule.severity);
    }
    SourceLines lines(mod);
    Json& results = run["results"] = Json::array();
    for (const Finding& finding : findings) {
        if (finding.severity >= least) results.push_back(sarif_result(lines, finding));
    }
    return log;
}

std::string findings_summary(const Findings& findings) {
    return text_of("{}, {}, {}", count_of(count_with(findings, Severity::Error), "error"),
                   count_of(count_with(findings, Severity::Warning), "warning"),
                   count_of(count_with(findings, Severity::Note), "note"));
}

std::string rules_markdown() {
    std::string text =
        "# Rules\n\n"
        "<!-- Generated from the rules in the source: tickscope lint --list-rules > docs/rules.md -->\n\n"
        "The rules of `tickscope lint` and of the page's findings. [Checking a mod](checking-a-mod.md) explains the\n"
        "severities, how to silence a rule, and how to run the check in a mod's CI.\n";
    for (const RuleGroup& group : rule_groups()) {
        text += text_of("\n## {}\n\n| Rule | Severity | Finds |\n| --- | --- | --- |\n", group.heading);
        for (const Rule& rule : group.rules) {
            text +=
                text_of("| `{}` | {} | **{}.** {} |\n", rule.id, name_of(rule.severity), rule.title, rule.description);
        }
    }
    return text;
}

}  // namespace tickscope
