#include "studio/studio.h"

#include <doctest/doctest.h>

#include "support/mods.h"

namespace tickscope::testing {
namespace {

Tick frame_of(const Studio& studio) { return studio.selection()->playback.world().frame; }

void bring_text(Studio& studio, const std::string& name, const std::string& text) {
    studio.bring({{name, std::make_shared<MemorySource>(text)}});
}

void open_example_called(Studio& studio, std::string_view title) {
    const auto found = std::ranges::find(studio.examples(), title, &Example::title);
    REQUIRE(found != studio.examples().end());
    studio.open_example(found - studio.examples().begin());
}

}  // namespace

TEST_CASE("playback keeps real time whatever the screen's refresh rate") {
    Studio studio;
    for (const int refreshes_a_second : {24, 60, 75, 144}) {
        for (const auto& [speed, frames_a_second] : {std::pair(1, 60), {2, 45}, {3, 30}, {6, 10}}) {
            studio.change_script([&](Scenario& scenario) { scenario.script.speed = speed; });
            studio.seek(0);
            for (int i = 0; i < 4 * refreshes_a_second; ++i) studio.run(1.0 / refreshes_a_second);
            CHECK(frame_of(studio) == 4 * frames_a_second);
        }
    }
}

TEST_CASE("slow motion slows the clock, and a pause stops it") {
    Studio studio;
    studio.set_pace(0.1);
    studio.run(1);
    CHECK(frame_of(studio) == 3);
    studio.set_playing(false);
    studio.run(1);
    CHECK(frame_of(studio) == 3);
}

TEST_CASE("each example's calculation shows its rule at work") {
    struct Shown {
        std::string_view title;
        Tick frame;
        std::string_view words;
    };
    const Shown cases[]{
        {"First frame, count, delay", 41, "wraps to the first"},
        {"Omitted, it holds frame 0", 9, "omitted from the art section [MYSTILLART], which gives 0,1,0"},
        {"Idle follows the game speed", 121, "8 × 5 / (1 + 1) = 20"},
        {"Active and aux run as written", 22, "the active sequence is not rescaled"},
        {"Built: rescaled from the start", 1, "8 × 5 / (3 + 1) = 10"},
        {"Damage adds an offset", 45, "2 + 7 = 9"},
        {"Damaged idle overlaps", 85, "Frame 1 is drawn both healthy and damaged"},
        {"The overlap needs a delay", 45, "The overlap needs a delay"},
        {"On a placed structure", 10, "The running delay, set at creation"},
        {"Only until the first loop", 51, "On a loop the active sequence is not rescaled"},
        {"On an animation", 65, "Turns into MYPUFF"},
        {"On a flame", 0, "1280 / 28 / (14 + 1) + 1 = 4"},
        {"A slowing flame falls short", 0, "short of the target"},
        {"Other particles ignore it", 0, "Steps at StateAIAdvance"},
        {"The signed byte wraps", 0, "251 wraps = -5"},
        {"The wrap stops the game", 1, "an interval of 0 and an even object id"},
        {"No effect on units", 0, "loaded and unused"},
        {"No effect on voxel debris", 0, "loaded and unused"},
    };
    Studio studio;
    for (const Shown& shown : cases) {
        open_example_called(studio, shown.title);
        studio.seek(shown.frame);
        const std::string words = words_of(studio.selection()->calculations) + words_of(studio.moment());
        CHECK_MESSAGE(words.contains(shown.words), shown.title);
    }
}

TEST_CASE("every example has its art, and no slips") {
    Studio studio;
    for (std::size_t index = 0; index < studio.examples().size(); ++index) {
        studio.open_example(index);
        REQUIRE(studio.selection() != nullptr);
        CHECK_MESSAGE(studio.selection()->notes.empty(), studio.examples()[index].title);
    }
}

TEST_CASE("art brought first is played as a snippet, until its rules select their first building") {
    Studio studio;
    bring_text(studio, "art.ini", "[PUFF]\nRate=300\n[B]\nAnimIdle=0,2,2\n");
    CHECK(studio.mod().is_inferred(studio.selection()->type));
    bring_text(studio, "rules.ini", "[Animations]\n0=PUFF\n[BuildingTypes]\n0=A\n1=B\n");
    CHECK(studio.scenario().subject == Subject{TypeKind::Building, "A"});

    studio.select({TypeKind::Anim, 0});
    studio.seek(7);
    bring_text(studio, "ART.INI", "[PUFF]\nRate=100\n");
    CHECK(studio.scenario().files.size() == 2);
    CHECK(frame_of(studio) == 7);
    CHECK(studio.selection()->calculations.front().result == 9);
}

TEST_CASE("a subject that is typed away comes back at the same game frame") {
    Studio studio;
    bring_text(studio, "art.ini", "[PUFF]\nRate=30\n");
    studio.pause_at(40);
    studio.type_text("art.ini", "[PUFF]\nRate=\n", "typing");
    CHECK(studio.selection() == nullptr);
    studio.type_text("art.ini", "[PUFF]\nRate=9\n", "typing");
    CHECK(frame_of(studio) == 40);
}

TEST_CASE("an edit that ends the subject early does not lose playback's place") {
    Studio studio;
    bring_text(studio, "art.ini", "[PUFF]\nRate=30\n");
    studio.pause_at(200);
    studio.type_text("art.ini", "[PUFF]\nRate=300\n", "typing");
    CHECK(frame_of(studio) == 16 * 3 + 1);
    studio.type_text("art.ini", "[PUFF]\nRate=20\n", "typing");
    CHECK(frame_of(studio) == 200);
}

}  // namespace tickscope::testing
