// A whole scenario: loaded, played, explained, drawn, exported, shared and checked.
#include "analysis/lint/check_mod.h"
#include "analysis/slim_scenario.h"
#include "analysis/subject_notes.h"
#include "analysis/timeline.h"
#include "fuzz/targets/mutators.h"
#include "fuzz/targets/seeds.h"
#include "play/explain.h"
#include "play/kinds.h"
#include "play/scene.h"
#include "play/subjects.h"
#include "project/editing.h"
#include "reports/exports.h"
#include "reports/finding_reports.h"
#include "reports/reports.h"
#include "scenario/scenario_json.h"
#include "sim/frame_roles.h"

namespace tickscope::fuzz {
namespace {

// Past the first checkpoint, and small enough to keep the fuzzer quick.
constexpr Tick most_frames_played = 70;
constexpr std::size_t largest_crowd_followed = 300;

void expect_safe_lines(std::string_view text) {
    for (const std::string_view line : split(text, '\n')) expect(printable(line) == line, "text is safe on a terminal");
}

// NaN is not equal to itself, so a world that holds one cannot be compared.
void expect_same_world(const World& a, const World& b, std::string_view what) { expect(a == b || a != World(a), what); }

// Every frame's world, as far as the crowd stays small.
std::vector<World> play_silent_and_recorded(const Simulation& simulation) {
    std::vector<World> played{simulation.start()};
    std::vector<Step> steps;
    World recorded = simulation.start(Calc(steps));
    while (std::ssize(played) <= most_frames_played && !recorded.is_over() &&
           recorded.live_objects() < largest_crowd_followed) {
        played.push_back(played.back());
        simulation.step(played.back());
        // Wording a step is slow, and most frames repeat an earlier one.
        const bool records = recorded.frame < 12 || recorded.frame % 7 == 0;
        records ? simulation.step(recorded, Calc(steps)) : simulation.step(recorded);
    }
    expect_same_world(played.back(), recorded, "recording changes nothing");
    return played;
}

void play_and_explain(const Workspace& workspace, const Simulation& simulation) {
    const Scenario& scenario = workspace.scenario;
    const std::vector<World> played = play_silent_and_recorded(simulation);
    const Tick last = std::ssize(played) - 1;
    Playback playback(simulation);
    for (const Tick frame : {last, Tick{0}, last, last / 2}) {
        playback.seek(frame);
        expect_same_world(playback.world(), played[static_cast<std::size_t>(frame)], "seeking equals playing");
    }

    Calculations all = explain(simulation, scenario.mode);
    std::ranges::move(explain_moment(playback, scenario.mode), std::back_inserter(all));
    for (const Calculation& each : all) {
        expect(!each.summary.empty(), "a calculation comes to something");
        expect(std::isfinite(each.result.value_or(0)) && std::isfinite(each.seconds.value_or(0)), "a result is finite");
    }
    expect_safe_lines(calculations_text(all));
    if (!simulation.kind().is_played()) return;

    const Timeline timeline = timeline_of(simulation, last);
    expect(timeline.last_frame <= last, "the timeline stops where it is asked to");
    for (const FileRoles& file : frame_roles(simulation)) expect(file.file != nullptr, "a strip has a file");
    if (playback.world().live_objects() >= largest_crowd_followed) return;
    SpriteArt art(workspace.art, simulation.mod(), scenario.house_colour);
    scene_of(simulation, playback.world(), art);
}

std::string traced(const ModPointer& mod, const Scenario& scenario) {
    const auto subject = find_subject(*mod, scenario.subject.kind, scenario.subject.id);
    if (!subject || !find_kind(subject->kind)->is_played()) return "";
    Script script = scenario.script;
    script.setup.set(offspring_field, false);
    return trace_json_text(trace(Simulation(mod, *subject, script), 12));
}

void share(const Scenario& scenario, const ModPointer& mod) {
    Workspace shared(slim_scenario(scenario, *mod).value());
    expect(traced(shared.load(MissingArt::IsAssumed), shared.scenario) == traced(mod, scenario),
           "a link plays what its mod plays");
}

void lint_and_fix(const Workspace& workspace, const ModPointer& mod) {
    const Findings findings = check_mod(workspace, mod);
    expect_safe_lines(findings_text(*mod, findings, Severity::Note));
    expect(findings_json(*mod, findings, Severity::Note)["findings"].size() == findings.size(),
           "JSON has each finding");
    for (const Finding& finding : findings) {
        expect(rule_called(finding.rule) != nullptr, "a finding has a rule");
        Scenario fixed = workspace.scenario;
        expect(!finding.fix || apply_edits(fixed, finding.fix->edits), "a fix fits the text");
    }
}

void run_mod(std::string_view text) {
    Diagnostics warnings;
    auto scenario = parse_json("", text).and_then([&](const Json& json) { return read_scenario(json, "", warnings); });
    if (!scenario) return;
    Workspace workspace(std::move(*scenario));
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    lint_and_fix(workspace, mod);
    const auto subject = find_subject(*mod, workspace.scenario.subject.kind, workspace.scenario.subject.id);
    if (!subject) return;
    subject_notes(workspace, *mod, SlipFinder(*mod), *subject);
    play_and_explain(workspace, Simulation(mod, *subject, workspace.scenario.script));
    share(workspace.scenario, mod);
}

Inputs mod_seeds() { return scenario_seeds(); }

const Target mod_target(
    {.name = "mod", .run = run_mod, .seeds = mod_seeds, .dictionary = ini_words, .mutate = mutate_mod});

}  // namespace
}  // namespace tickscope::fuzz
