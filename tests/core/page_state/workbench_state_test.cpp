// Comparing, sharing, undoing events and playing findings.
#include <doctest/doctest.h>

#include "analysis/compare.h"
#include "analysis/lint/reproduction.h"
#include "kinds/building/building_script.h"
#include "page_state/scenario_to_share.h"
#include "play/subjects.h"
#include "scenario/scenario_json.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

constexpr std::string_view tower_art = "[TOWER]\nAnimIdle=0,2,3\nActiveAnim=DISH\n[DISH]\nRate=300\nLoopCount=-1\n";

void open_tower(PageState& state) {
    const auto file = [](const char* name, std::string_view text) {
        return Incoming{name, std::make_shared<MemorySource>(std::string(text))};
    };
    state.apply(OpenFiles{{file("rules.ini", "[Animations]\n0=DISH\n[BuildingTypes]\n0=TOWER\n[TOWER]\nStrength=100\n"),
                           file("art.ini", tower_art)}});
}

void set_dish_rate(PageState& state, std::string_view rate) {
    std::string text(tower_art);
    state.apply(SetFileText{"art.ini", text.replace(text.find("300"), 3, rate)});
}

void open_link_from(PageState& receiver, const PageState& sender) {
    receiver.apply(tickscope::OpenScenario{"link", json_text(scenario_json(scenario_to_share(sender).value()))});
}

std::string difference_in(const PageState& state) {
    const auto first = compare_simulations(state.comparison().side_a()->simulation,
                                           state.player().selection()->playback.simulation(), 200, RateTable::Campaign)
                           .first_difference;
    return first ? text_of("{} {}: {} / {}", first->frame, first->column, first->a, first->b) : "none";
}

std::string events_in(const PageState& state) {
    std::vector<std::string> words;
    for (const Event& event : state.player().selection()->playback.simulation().script().events)
        words.push_back(text_of("{} at {}", event_label(event), event.frame));
    return joined(words, ", ");
}

}  // namespace

TEST_CASE("a speed or an event set after pinning reaches both sides, and an edit only one") {
    PageState state;
    open_tower(state);
    state.apply(PinForComparison{});
    state.apply(SetSpeed{0});
    state.apply(InsertEvent{{9, health_action, 1}});
    CHECK(difference_in(state) == "none");
    set_dish_rate(state, "450");
    CHECK(difference_in(state) == "3 ActiveAnim: DISH picture 0 / DISH picture 1");
}

TEST_CASE("a link carries the comparison and the question for Solve") {
    PageState sender;
    PageState receiver;
    open_tower(sender);
    sender.apply(PinForComparison{});
    set_dish_rate(sender, "450");
    const SolveQuestion question{"anim", "DISH", 3.5};
    sender.apply(SetSolveQuestion{question});
    open_link_from(receiver, sender);
    REQUIRE(receiver.comparison().side_a());
    CHECK(difference_in(receiver) == difference_in(sender));
    CHECK(receiver.project().scenario().solve == question);

    receiver.apply(CompareEngines{});
    open_link_from(sender, receiver);
    REQUIRE(sender.comparison().side_a());
    CHECK(sender.comparison().side_a()->is_other_engine);

    sender.apply(StopComparing{});
    open_link_from(receiver, sender);
    CHECK_FALSE(receiver.comparison().side_a());
}

TEST_CASE("a side A that cannot be played is named, and the rest opens") {
    PageState state;
    state.apply(tickscope::OpenScenario{
        "link", R"({"version":1,"files":{"art.ini":"[A]\nRate=300"},"subject":{"kind":"anim","id":"A"},
        "compare":{"files":{},"subject":{"kind":"anim","id":"NOPE"}}})"});
    CHECK(state.project().scenario().subject.id == "A");
    CHECK_FALSE(state.comparison().side_a());
}

TEST_CASE("a link's assumed count can be changed, and is no ground for a finding") {
    PageState sender;
    PageState receiver;
    open_tower(sender);
    open_link_from(receiver, sender);
    receiver.apply(SetAssumedFrames{"DISH", 5});
    CHECK(scenario_to_share(receiver)->shapes->at("DISH") == 5);
    CHECK(scenario_to_share(receiver)->assumed_shapes == std::set<std::string>{"DISH", "TOWER"});
    sender.apply(CheckMod{});
    receiver.apply(CheckMod{});
    for (const Severity severity : {Severity::Error, Severity::Warning})
        CHECK(count_with(receiver.findings().all(), severity) == count_with(sender.findings().all(), severity));

    const Finding& finding = *std::ranges::find(sender.findings().all(), "first-cycle-differs", &Finding::rule);
    CHECK(standalone_scenario_playing(sender.project().scenario(), sender.project().mod(), finding)->assumed_shapes ==
          std::set<std::string>{"DISH", "TOWER"});
}

TEST_CASE("adding, moving and deleting an event are undone in turn with edits") {
    PageState state;
    open_tower(state);
    const auto art = [&] { return file_called(state.project().scenario().files, "art.ini")->text(); };
    state.apply(InsertEvent{{9, health_action, 1}});
    set_dish_rate(state, "450");
    state.apply(MoveEvent{0, 20});
    state.apply(DeleteEvent{0});
    state.apply(Undo{});
    CHECK(events_in(state) == "health 1 at 20");
    state.apply(Undo{});
    CHECK(events_in(state) == "health 1 at 9");
    CHECK(art().contains("450"));
    state.apply(Undo{});
    CHECK(events_in(state) == "health 1 at 9");
    CHECK(art().contains("300"));
    state.apply(Undo{});
    CHECK(events_in(state).empty());
    for (int step = 0; step < 3; ++step) state.apply(Redo{});
    CHECK(events_in(state) == "health 1 at 20");
    CHECK(art().contains("450"));

    // The events are the tower's, so it comes back with them.
    state.apply(SelectType{find_subject(state.project().mod(), TypeKind::Anim, "DISH").value()});
    state.apply(Undo{});
    CHECK(state.project().scenario().subject.id == "TOWER");
    CHECK(events_in(state) == "health 1 at 9");
}

TEST_CASE("playing a finding keeps the speed, unless it cannot be seen at that speed") {
    // An idle delay of 3 is rescaled to 4 at speed 1, and stays 3 at speed 3.
    for (const auto& [chosen, played] : {std::pair(1, 1), {3, 0}}) {
        PageState state;
        open_tower(state);
        state.apply(SetSpeed{chosen});
        state.apply(CheckMod{});
        state.apply(PlayFinding{*std::ranges::find(state.findings().all(), "first-cycle-differs", &Finding::rule)});
        CHECK(state.project().scenario().script.speed == played);
    }
}

TEST_CASE("an attachment's mark opens what that attachment did in that game frame") {
    PageState state;
    open_tower(state);
    state.apply(SetAssumedFrames{"DISH", 4});
    // A placed structure opens at time 1, so the fourth delay of 3 is up in game frame 13.
    state.apply(ExplainSlotAt{13, static_cast<int>(Slot::Active)});
    const Calculations& moment = state.player().moment();
    CHECK(moment.at(0).title == "ActiveAnim in game frame 13");
    CHECK(says(moment.at(0), "The picture counter goes from 3 to 4"));
    CHECK(says(moment.at(1), "900 / 300 = 3"));
    state.apply(StepFrames{1});
    CHECK(state.player().moment().at(0).id == "this-frame");
}

}  // namespace tickscope::testing
