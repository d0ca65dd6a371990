#include <doctest/doctest.h>

#include "analysis/timeline.h"
#include "kinds/anim/anim_script.h"
#include "kinds/building/building_script.h"
#include "play/wall_clock.h"
#include "sim/frame_roles.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

std::string marks_on(const Track& track) {
    std::string text;
    for (const Mark& mark : track.marks) text += text_of("{}@{} ", mark_kind_names[mark.kind], mark.frame);
    return std::string(trimmed(text));
}

// One letter for each frame: - healthy damaged both shadow !
std::string strip_of(const OpenScenario& open, std::size_t file = 0) {
    const Simulation simulation = open.simulation();
    const std::vector<FileRoles> files = frame_roles(simulation);
    std::string letters;
    for (const FrameRole role : files.at(file).roles) letters += "-hdbs!"[static_cast<int>(role)];
    return letters;
}

}  // namespace

TEST_CASE("a placed structure's idle is marked where it loops, and where the rescale changes its pace") {
    const Simulation simulation = open_building("AnimIdle=0,2,5").simulation();
    const Track track = timeline_of(simulation, 40).tracks.at(0);
    CHECK(marks_on(track) == "loop@11 rescale@11 loop@31");
    CHECK(track.spans.at(0).to == 6);
    CHECK(track.spans.at(1).picture == 1);
    CHECK(track.spans.back().to == 41);
}

TEST_CASE("an animation's loop, pause, hand-over and removal are marked") {
    const Simulation simulation =
        open_anim("LoopCount=2\nRandomLoopDelay=3,3\nNext=B\n[B]\nNormalized=yes", 2).simulation();
    const Timeline timeline = timeline_of(simulation, 100);
    CHECK(marks_on(timeline.tracks[0]) == "loop@3 pause@3 next@8 rescale@8 removal@12");
    CHECK(timeline.tracks[0].spans.at(2).state == TrackSpan::State::Paused);
    CHECK(timeline.tracks[0].spans.at(2).picture == nothing_drawn);
    CHECK(timeline.last_frame == 12);
    CHECK(next_mark(timeline, 3) == 8);
    CHECK(next_mark(timeline, 8, -1) == 3);
    CHECK_FALSE(next_mark(timeline, 12));
}

TEST_CASE("a crash is marked, and so is an event that comes after it") {
    OpenScenario open = open_anim("TrailerAnim=B");
    open.scenario.script.events = {{9, freeze_action}};
    const Simulation simulation = open.simulation();
    const Track track = timeline_of(simulation, 20).tracks[0];
    CHECK(marks_on(track) == "crash@1 event@9");
    CHECK(track.marks[1].event == 0);
}

TEST_CASE("an attachment has a track, which freezes without power") {
    OpenScenario open =
        open_building("ActiveAnimTwo=B\n[B]\nLoopCount=-1", "Powered=yes\nPower=-1", {{"A", 4}, {"B", 4}});
    open.scenario.script.events = {{7, power_action, Power::Low}};
    const Simulation simulation = open.simulation();
    const Timeline timeline = timeline_of(simulation, 20);
    REQUIRE(timeline.tracks.size() == 2);
    CHECK(timeline.tracks[1].slot == static_cast<int>(Slot::ActiveTwo));
    CHECK(marks_on(timeline.tracks[1]) == "loop@5 pause@7");
    CHECK(timeline.tracks[1].spans.back().state == TrackSpan::State::Frozen);
}

TEST_CASE("each trailer has a track, up to a limit") {
    const Simulation simulation = open_anim("TrailerAnim=B\nTrailerSeperation=2", 9).simulation();
    const Timeline timeline = timeline_of(simulation, 100, 3);
    REQUIRE(timeline.tracks.size() == 4);
    CHECK(timeline.left_out == 2);
    CHECK(marks_on(timeline.tracks[1]) == "start@1 pause@1 removal@6");
    CHECK(marks_on(timeline.tracks[2]) == "start@3 pause@3 removal@8");
}

TEST_CASE("each particle of a system has a track with its damage ticks") {
    OpenScenario open = open_flame(
        "Damage=1\nMaxDC=3\n[ParticleSystems]\n0=S\n[S]\nBehavesLike=Fire\nHoldsWhat=A\nSpawnFrames=4\nLifetime=30");
    open.scenario.subject.id = "S";
    const Simulation simulation = open.simulation();
    const Timeline timeline = timeline_of(simulation, 300);
    REQUIRE(timeline.tracks.size() == 9);
    CHECK(marks_on(timeline.tracks[2]).starts_with("damage@8 damage@11"));
    CHECK(timeline.tracks[8].marks.back().kind == MarkKind::Removal);
}

TEST_CASE("seconds follow speed events") {
    OpenScenario open = open_anim("");
    open.scenario.script.events = {{31, speed_action, 6}};
    const WallClock clock(open.simulation(), RateTable::Campaign);
    CHECK(clock.seconds_at(30) == 1);
    CHECK(clock.seconds_at(40) == 2);
    CHECK(clock.frame_at(1.5) == 35);
}

TEST_CASE("a structure's frames are healthy, damaged, both or shadows") {
    CHECK(strip_of(open_building("AnimIdle=0,2,2", "", {{"A", 8}})) == "hbd-ssss");
    CHECK(strip_of(open_building("AnimIdle=0,2", "", {{"A", 8}})) == "hd--ssss");
    CHECK(strip_of(open_building("AnimActive=2,5,4", "", {{"A", 28}})) == "hdhhhhh--dddddssssssssssssss");
    CHECK(strip_of(open_building("Buildup=MK", "Unsellable=yes", {{"A", 4}, {"MK", 8}}), 1) == "hhh-ssss");
    CHECK(strip_of(open_building("ActiveAnim=B", "", {{"A", 4}, {"B", 2}}), 1) == "bb");
}

TEST_CASE("an animation's frames are drawn, never drawn or missing") {
    CHECK(strip_of(open_anim("Start=3\nEnd=4", 10)) == "---hhhh---");
    CHECK(strip_of(open_anim("Start=2", 4)) == "--hh!!");
    CHECK(strip_of(open_anim("Start=2\nLoopStart=4\nLoopEnd=7\nEnd=8\nLoopCount=200", 12)) == "--hhhhhhhh--");
    CHECK(strip_of(open_anim("LoopEnd=2\nLoopCount=-1", 4)) == "hh--");
    CHECK(strip_of(open_anim("PingPong=yes", 3)) == "hhh!");
    CHECK(strip_of(open_anim("Rate=0", 3)) == "h--");
    CHECK(strip_of(open_anim("Next=B\n[B]\nStart=1\nEnd=3", 2), 1) == "--hh");
}

TEST_CASE("a flame needs four banks of EndStateAI frames") {
    CHECK(strip_of(open_flame()) == std::string(76, 'h') + "----");
    CHECK(strip_of(open_flame("EndStateAI=20\nDeleteOnStateLimit=no")) == std::string(80, 'h') + "!");
}

}  // namespace tickscope::testing
