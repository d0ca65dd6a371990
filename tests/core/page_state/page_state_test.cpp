#include "page_state/page_state.h"

#include <doctest/doctest.h>

#include "art/art_support.h"
#include "support/files.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

Tick frame_of(const PageState& state) { return state.player().selection()->playback.world().frame; }

void open_text(PageState& state, const std::string& name, const std::string& text) {
    state.apply(OpenFiles{{{name, std::make_shared<MemorySource>(text)}}});
}

void open_example_called(PageState& state, std::string_view title) {
    const auto found = std::ranges::find(state.opener().examples(), title, &Example::title);
    REQUIRE(found != state.opener().examples().end());
    state.apply(OpenExample{static_cast<std::size_t>(found - state.opener().examples().begin())});
}

}  // namespace

SLOW_CASE("playback keeps real time whatever the screen's refresh rate") {
    PageState state;
    for (const int refreshes_a_second : {24, 60, 75, 144}) {
        for (const auto& [speed, frames_a_second] : {std::pair(1, 60), {2, 45}, {3, 30}, {6, 10}}) {
            state.apply(SetSpeed{speed});
            state.apply(Seek{0});
            for (int i = 0; i < 4 * refreshes_a_second; ++i) state.apply(PassTime{1.0 / refreshes_a_second});
            CHECK(frame_of(state) == 4 * frames_a_second);
        }
    }
}

TEST_CASE("slow motion slows the clock, and a pause stops it") {
    PageState state;
    state.apply(SetPace{0.1});
    state.apply(PassTime{1});
    CHECK(frame_of(state) == 3);
    state.apply(SetPlaying{false});
    state.apply(PassTime{1});
    CHECK(frame_of(state) == 3);
}

TEST_CASE("each example's calculation shows its rule at work") {
    struct Shown {
        std::string_view title;
        Tick frame;
        std::string_view words;
    };
    const Shown cases[]{
        {"First picture, count, delay", 41, "past its last picture, so it starts again"},
        {"Omitted, it holds picture 0", 9, "omitted from the art section [MYSTILLART], which gives 0,1,0"},
        {"Idle follows the game speed", 121, "8 × 5 / (1 + 1) = 20"},
        {"Active and aux run as written", 22, "the active sequence is not rescaled"},
        {"Built: rescaled from the start", 1, "8 × 5 / (3 + 1) = 10"},
        {"Damage adds an offset", 45, "2 + 7 = 9"},
        {"Damaged idle overlaps", 85, "Picture 1 is drawn both healthy and damaged"},
        {"The overlap needs a delay", 45, "That needs a delay"},
        {"On a placed structure", 10, "The running delay, set at creation"},
        {"Only until the first loop", 51, "On a loop the active sequence is not rescaled"},
        {"On an animation", 65, "Turns into MYPUFF"},
        {"On a flame", 0, "1280 / 28 / (14 + 1) + 1 = 4"},
        {"A slowing flame falls short", 0, "short of the target"},
        {"Other particles ignore it", 0, "Advances at StateAIAdvance"},
        {"The signed byte wraps", 0, "251 wraps = -5"},
        {"The wrap stops the game", 1, "an interval of 0 and an even object id"},
        {"No effect on units", 0, "read and never used"},
        {"No effect on voxel debris", 0, "read and never used"},
    };
    PageState state;
    for (const Shown& shown : cases) {
        open_example_called(state, shown.title);
        state.apply(Seek{shown.frame});
        const std::string words =
            words_of(state.player().selection()->calculations) + words_of(state.player().moment());
        CHECK_MESSAGE(words.contains(shown.words), shown.title);
    }
}

TEST_CASE("every example has its art, and no slips") {
    PageState state;
    for (std::size_t index = 0; index < state.opener().examples().size(); ++index) {
        state.apply(OpenExample{index});
        REQUIRE(state.player().selection() != nullptr);
        CHECK_MESSAGE(state.player().selection()->notes.empty(), state.opener().examples()[index].title);
    }
}

TEST_CASE("art opened first is played as a snippet, until its rules select their first building") {
    PageState state;
    open_text(state, "art.ini", "[PUFF]\nRate=300\n[B]\nAnimIdle=0,2,2\n");
    CHECK(state.project().mod().is_inferred(state.player().selection()->type));
    open_text(state, "rules.ini", "[Animations]\n0=PUFF\n[BuildingTypes]\n0=A\n1=B\n");
    CHECK(state.project().scenario().subject == Subject{TypeKind::Building, "A"});

    state.apply(SelectType{{TypeKind::Anim, 0}});
    state.apply(Seek{7});
    open_text(state, "ART.INI", "[PUFF]\nRate=100\n");
    CHECK(state.project().scenario().files.size() == 2);
    CHECK(frame_of(state) == 7);
    const Calculations& calculations = state.player().selection()->calculations;
    const auto delay = std::ranges::find(calculations, "anim-delay", &Calculation::id);
    REQUIRE(delay != calculations.end());
    CHECK(delay->result == 9);
}

TEST_CASE("a subject that is typed away comes back at the same game frame") {
    PageState state;
    open_text(state, "art.ini", "[PUFF]\nRate=30\n");
    state.apply(PauseAt{40});
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=\n", "typing"});
    CHECK(state.player().selection() == nullptr);
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=9\n", "typing"});
    CHECK(frame_of(state) == 40);
}

TEST_CASE("an edit that ends the subject early does not lose playback's place") {
    PageState state;
    open_text(state, "art.ini", "[PUFF]\nRate=30\n");
    state.apply(PauseAt{200});
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=300\n", "typing"});
    CHECK(frame_of(state) == 16 * 3 + 1);
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=20\n", "typing"});
    CHECK(frame_of(state) == 200);
}

TEST_CASE("a new setup keeps playback's place, unless it asks for a restart") {
    PageState state;
    state.apply(PauseAt{20});
    state.apply(SetSetup{Setup().with(detail_field, 1)});
    CHECK(state.player().selection()->playback.simulation().script().setup[detail_field] == 1);
    CHECK(frame_of(state) == 20);
    state.apply(SetSetup{.restart = true});
    CHECK(frame_of(state) == 0);
}

TEST_CASE("an event happens in the next game frame, and is moved and deleted by its place in time") {
    PageState state;
    const auto frames = [&] {
        std::vector<Tick> all;
        for (const Event& event : state.player().selection()->playback.simulation().script().events)
            all.push_back(event.frame);
        return all;
    };
    state.apply(ClearEvents{});
    state.apply(PauseAt{9});
    state.apply(TriggerEvent{{1, speed_action, 1}});
    state.apply(TriggerEvent{{1, speed_action, 2}});
    CHECK(frame_of(state) == 11);
    CHECK(frames() == std::vector<Tick>{10, 11});
    state.apply(MoveEvent{0, 30});
    state.apply(DeleteEvent{0});
    state.apply(DeleteEvent{1});
    CHECK(frames() == std::vector<Tick>{30});
}

TEST_CASE("opening something else ends the comparison and slow motion, and outdates the findings") {
    PageState state;
    state.apply(PinForComparison{});
    state.apply(SetPace{0.5});
    state.apply(CheckMod{});
    state.apply(SelectType{{TypeKind::Anim, 0}});
    CHECK(state.comparison().side_a() != nullptr);
    CHECK(state.player().transport().pace == 0.5);
    CHECK(state.findings().are_current());
    state.apply(PasteText{"[PUFF]\nRate=30\n"});
    CHECK(state.comparison().side_a() == nullptr);
    CHECK(state.player().transport().pace == 1);
    CHECK_FALSE(state.findings().are_current());
}

TEST_CASE("saved work comes back with its edits, and a damaged record changes nothing") {
    PageState edited;
    open_text(edited, "art.ini", "[PUFF]\nRate=30\n");
    edited.apply(SetFileText{"art.ini", "[PUFF]\nRate=45\n"});

    PageState state;
    const Revision opened = state.project().opened_revision();
    state.apply(RestoreWork{{.scenario = "{"}});
    CHECK(state.project().opened_revision() == opened);
    CHECK(state.messages().all().size() == 1);
    state.apply(RestoreWork{saved_work_of(edited.project().workspace())});
    CHECK(state.project().has_work());
    CHECK(editor_text(*state.project().scenario().files.at(0).file) == "[PUFF]\nRate=45\n");
}

TEST_CASE("the page says what a dropped SHP is for, and which typed character it could not save") {
    PageState state;
    const auto has_said = [&](std::string_view words) {
        return std::ranges::any_of(state.messages().all(),
                                   [&](const Diagnostic& each) { return each.message.contains(words); });
    };
    open_text(state, "art.ini", "[PUFF]\nRate=300 ; \xCE\xE3\n");
    open_text(state, "puff.shp", shp_of(4));
    CHECK(has_said("used by PUFF"));
    state.apply(SetFileText{"art.ini", "[PUFF]\nRate=300 ; Îã да\n"});
    CHECK(has_said("cannot be saved"));
}

}  // namespace tickscope::testing
