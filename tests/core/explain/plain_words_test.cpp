// One word for each thing (docs/glossary.md), in what the product really prints.
#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <string>

#include "base/text.h"
#include "lint/rule_cases.h"
#include "page_state/examples.h"
#include "reports/key_help.h"
#include "support/files.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

// The first "frame" that is not a game frame or the frame rate (frames/s), or "shape" or "stage" for a picture or its
// counter. Empty if there is none. Keys such as WalkFrames and GateStages are words of their own.
std::string unplain_word_in(std::string_view text) {
    std::string words = " " + lower(text) + " ";
    std::ranges::replace_if(words, [](unsigned char letter) { return std::isalnum(letter) == 0; }, ' ');
    for (const std::string_view banned : {" frame ", " frames ", " shape ", " shapes ", " stage ", " stages "}) {
        for (std::size_t at = words.find(banned); at != std::string::npos; at = words.find(banned, at + 1)) {
            const std::string_view before = std::string_view(words).substr(0, at);
            const std::string_view after = std::string_view(words).substr(at);
            const bool is_time =
                before.ends_with(" game") || after.starts_with(" frame rate") || after.starts_with(" frames s ");
            if (!is_time || !banned.starts_with(" frame")) return words.substr(at < 30 ? 0 : at - 30, 60);
        }
    }
    return "";
}

void check_plain(std::string_view text) { CHECK(unplain_word_in(text) == ""); }

void check_plain_calculations(Calculations calculations) {
    // Ids such as this-frame are for programs.
    for (Calculation& calculation : calculations) calculation.id.clear();
    check_plain(words_of(calculations));
}

void check_plain_explanations(const Simulation& simulation, Tick frames) {
    check_plain_calculations(explain(simulation, RateTable::Campaign));
    Playback playback(simulation);
    for (Tick frame = 0; frame <= frames; frame += 1 + frame / 8) {
        playback.seek(frame);
        check_plain_calculations(explain_moment(playback, RateTable::Campaign));
    }
}

}  // namespace

TEST_CASE("plain words: the check knows the wrong words from the right ones") {
    for (const char* wrong :
         {"Frame 3 of A.SHP", "it has 8 frames.", "more frames so", "Start + stage", "a game shape"})
        CHECK(unplain_word_in(wrong) != "");
    check_plain("Game frame 3 shows picture 2 of WalkFrames, at a frame rate of 30 frames/s. See GateStages.");
}

TEST_CASE("plain words in every rule's description and every key's help") {
    for (const Rule& rule : all_rules()) {
        check_plain(rule.title);
        check_plain(rule.description);
    }
    for (const Json& key : Json::parse(key_help_json())) check_plain(key["help"].get<std::string>());
}

TEST_CASE("plain words in every rule's findings and fixes") {
    using namespace rule_cases;
    for (const auto cases : {file_cases(), engine_cases(), structure_cases(), effect_cases(), unit_cases()}) {
        for (const RuleCase& each : cases) {
            const Checked checked = each.firing();
            for (const Finding& finding : checked.findings) {
                check_plain(finding.message);
                for (const RelatedPlace& related : finding.related) check_plain(related.message);
                if (finding.fix) check_plain(finding.fix->description);
            }
        }
    }
}

SLOW_CASE("plain words in the calculations of the examples and the conformance vectors") {
    for (const Example& example : built_in_examples()) {
        check_plain(example.title);
        check_plain(example.rule);
        check_plain_explanations(simulation_of(scenario_json(example.scenario)), 100);
    }
    for (const std::string kind : {"animations", "attachments", "particles", "structures", "units", "weapons"}) {
        for (const Json& vector : Json::parse(project_file("tests/conformance/" + kind + ".json")))
            check_plain_explanations(simulation_of(vector["scenario"]), 30);
    }
}

}  // namespace tickscope::testing
