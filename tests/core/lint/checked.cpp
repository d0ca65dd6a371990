#include "lint/checked.h"

#include <doctest/doctest.h>

#include "analysis/lint/reproduction.h"
#include "art/art_support.h"
#include "formats/art/shp_writer.h"
#include "project/editing.h"
#include "reports/finding_reports.h"
#include "scenario/scenario_json.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

// A letter for each frame: p is a picture, s a shadow, and anything else a blank.
std::string shp_with(std::string_view frames) {
    std::vector<Picture> pictures;
    for (const char frame : frames) {
        const int index = frame == 'p' ? 40 : frame == 's' ? 1 : 0;
        pictures.push_back({0, 0, 1, 1, {static_cast<std::uint8_t>(index)}});
    }
    return write_shp(4, 4, pictures);
}

std::string art_bytes(std::string_view name, std::string_view damage) {
    if (damage == "empty") return "";
    if (name.ends_with(".PAL"))
        return damage == "text" ? "JASC-PAL\r\n0100\r\n" : std::string(768, damage == "bright" ? '\x40' : '\x3F');
    if (name.ends_with(".SHP")) return damage.empty() ? shp_of(8) : shp_with(damage);
    if (damage == "digest") {
        std::string bytes = made_file("digest.mix");
        bytes.back() = static_cast<char>(bytes.back() ^ 1);
        return bytes;
    }
    std::string bytes = mix_of({{"A.SHP", shp_of(8)}, {"OTHER.SHP", shp_of(2)}});
    const auto index = bytes.begin() + (bytes[0] == 0 ? 10 : 6);
    if (damage == "unsorted") std::swap_ranges(index, index + 12, index + 12);
    return bytes;
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += std::string{c, '\0'};
    return bytes;
}

}  // namespace

Workspace workspace_of(std::string_view text) {
    Workspace workspace;
    std::map<std::string, std::string> files;
    std::string current = "rules.ini";
    std::optional<FrameCounts>& shapes = workspace.scenario.shapes;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(" / "), text.size());
        const std::string line(text.substr(0, end));
        text.remove_prefix(std::min(end + 3, text.size()));
        const std::string word = line.starts_with('@') ? line.substr(1, line.find_first_of(" =") - 1) : "";
        const std::string rest = line.substr(std::min(word.size() + 2, line.size()));
        if (word.empty()) {
            files[current] += line + '\n';
        } else if (word.ends_with(".ini") || word.ends_with(".map")) {
            current = word;
        } else if (const Profile* engine = profile_called(word)) {
            workspace.choose_engine(engine);
        } else if (word == "folder") {
            workspace.scenario.is_whole_folder = true;
        } else if (word == "bom") {
            files[current].insert(0, "\xEF\xBB\xBF");
        } else if (word == "no-lf") {
            files[current].pop_back();
        } else if (word == "blanks") {
            files[current].insert(files[current].rfind('=') + 1, std::stoi(rest), ' ');
        } else if (word == "utf-16") {
            files[current] = as_utf16(files[current]);
        } else if (word == "cr") {
            std::ranges::replace(files[current], '\n', '\r');
        } else if (word.contains('.')) {
            workspace.art.add(word, in_memory(art_bytes(word, rest)));
        } else {
            if (!shapes) shapes.emplace();
            if (word != "shapes") (*shapes)[word] = std::stoi(rest);
        }
    }
    Intake intake;
    for (const auto& [name, bytes] : files) intake.inis.push_back(IniFile::read(name, bytes).value());
    workspace.add(std::move(intake));
    return workspace;
}

Checked::Checked(Workspace opened, const LintOptions& options, MissingArt missing)
    : workspace(std::move(opened)), mod(workspace.load(missing)), findings(check_mod(workspace, mod, options)) {}

int Checked::count(std::string_view rule) const {
    return static_cast<int>(std::ranges::count(findings, rule, &Finding::rule));
}

const Finding& Checked::operator[](std::string_view rule) const {
    const auto found = std::ranges::find(findings, rule, &Finding::rule);
    REQUIRE_MESSAGE(found != findings.end(), rule, " is not among:\n", text());
    return *found;
}

Checked Checked::after_fixing(const Finding& finding) const {
    REQUIRE(finding.fix);
    Workspace changed = workspace;
    REQUIRE(apply_edits(changed.scenario, finding.fix->edits));
    return Checked(std::move(changed));
}

World Checked::play(const Finding& finding) const {
    const auto scenario = standalone_scenario_playing(workspace.scenario, *mod, finding);
    REQUIRE(scenario);
    return world_at(simulation_of(scenario_json(*scenario)), *scenario->frames);
}

std::string Checked::text() const { return findings_text(*mod, findings, Severity::Note); }

}  // namespace tickscope::testing
