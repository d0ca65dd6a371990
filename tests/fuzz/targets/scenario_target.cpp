// A scenario's text: parsing, reading, writing it again, and sharing it.
#include "analysis/slim_scenario.h"
#include "fuzz/targets/mutators.h"
#include "fuzz/targets/seeds.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"

namespace tickscope::fuzz {
namespace {

void run_scenario(std::string_view text) {
    Diagnostics warnings;
    const auto read = [&](const Json& json) { return read_scenario(json, "a.json", warnings); };
    const auto scenario = parse_json_or_link("a.json", text).and_then(read);
    if (!scenario) return expect(!scenario.error().message.empty(), "a refusal gives its cause");

    const auto copy = parse_json_or_link("", share_link(*scenario, "page.html")).and_then(read);
    // A text that only just passed for an INI file may not once it is decoded.
    if (!copy) return expect(copy.error().message.starts_with("not an INI file"), "a link to a scenario opens");
    expect(copy->script == scenario->script && copy->subject == scenario->subject && copy->mode == scenario->mode &&
               copy->shapes == scenario->shapes && copy->stand_ins == scenario->stand_ins,
           "a link holds the same scenario");
    Json before = scenario_json(*scenario);
    Json after = scenario_json(*copy);
    // The texts themselves are the ini target's business.
    for (Json* json : {&before, &after}) {
        for (Json& file : (*json)["files"]) file = "";
    }
    expect(before == after, "writing a scenario a second time changes nothing");
}

std::string mutate_scenario_text(const std::string& input, Random& random, ByteMutator mutate_bytes) {
    return random.between(0, 3) == 0 ? mutate_bytes(input) : mutate_json(input, random, mutate_bytes);
}

Inputs some_scenario_seeds() {
    Inputs seeds;
    for (std::size_t i = 0; i < scenario_seeds().size(); i += 4) seeds.push_back(scenario_seeds()[i]);
    return seeds;
}

const Target scenario_target({.name = "scenario",
                              .run = run_scenario,
                              .seeds = some_scenario_seeds,
                              .dictionary = scenario_words,
                              .mutate = mutate_scenario_text});

}  // namespace
}  // namespace tickscope::fuzz
