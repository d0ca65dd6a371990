// What is kept, recorded or worked out ahead must equal what the long way gives.
#include <doctest/doctest.h>

#include "analysis/timeline.h"
#include "page_state/page_state.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

Simulation radar_with_trailers(const Script& script = {}) {
    const ModPointer mod =
        mod_of("[BuildingTypes]\n0=RADAR\n[Animations]\n0=DISH\n1=DRIP\n[RADAR]\nStrength=100\n",
               "[RADAR]\nAnimIdle=0,4,3\nActiveAnim=DISH\n"
               "[DISH]\nRate=300\nLoopCount=-1\nTrailerAnim=DRIP\nTrailerSeperation=7\n[DRIP]\nRate=450\n",
               {{"RADAR", 16}, {"DISH", 5}, {"DRIP", 6}});
    return simulation_of(mod, "RADAR", script);
}

// What the subject and its slots show, and the marks on them.
std::string tracks_between(const Timeline& timeline, Tick first, Tick last) {
    std::string text;
    for (const Track& track : timeline.tracks) {
        if (track.kind == Track::Kind::Offspring) continue;
        for (const TrackSpan& span : track.spans) {
            if (span.to > first && span.from <= last)
                text += text_of("{} {} from {}; ", track.name, span.picture, std::max(span.from, first));
        }
        for (const Mark& mark : track.marks) {
            if (mark.frame >= first && mark.frame <= last) text += text_of("{} at {}; ", mark.label, mark.frame);
        }
    }
    return text;
}

}  // namespace

TEST_CASE("looking ahead leaves playback where it is, and later seeks equal playing") {
    const Simulation simulation = radar_with_trailers();
    Playback playback(simulation);
    playback.seek(100);
    int calls = 1;
    while (playback.look_ahead(3000, 500)) ++calls;
    CHECK(calls > 5);
    CHECK(playback.world() == world_at(simulation, 100));
    for (const Tick frame : {2999, 64, 1501, 3200}) {
        playback.seek(frame);
        CHECK(playback.world() == world_at(simulation, frame));
    }
}

TEST_CASE("looking ahead stops where the subject ends") {
    const Simulation simulation = simulation_of(mod_of("[Animations]\n0=A\n", "[A]\nRate=90\n", {{"A", 20}}), "A");
    Playback playback(simulation);
    CHECK_FALSE(playback.look_ahead(most_game_frames, 100000));
    playback.seek(5000);
    CHECK(playback.world() == world_at(simulation, 5000));
}

TEST_CASE("a crowd's frame, recorded as it is played, has the steps of its replay") {
    const Simulation simulation = simulation_of(
        mod_of("[Particles]\n0=F\n[ParticleSystems]\n0=JET\n[JET]\nBehavesLike=Fire\nHoldsWhat=F\nSpawnFrames=1\n"
               "[F]\nBehavesLike=Fire\nVelocity=5\nMaxEC=500\nStateAIAdvance=4\nEndStateAI=19\n",
               ""),
        "JET");
    const auto texts = [](const std::vector<Step>& steps) {
        std::string text;
        for (const Step& step : steps) text += step_text(step);
        return text;
    };
    Playback playback(simulation);
    for (const Tick frame : {50, 51, 90, 70}) {
        playback.seek(frame);
        REQUIRE(playback.world().live_objects() > 40);
        CHECK(playback.world() == world_at(simulation, frame));
        CHECK_FALSE(playback.steps_of(frame).empty());
        for (const Tick asked : {frame, frame - 1})
            CHECK(texts(playback.steps_of(asked)) == texts(Playback(simulation).steps_of(asked)));
    }
}

TEST_CASE("a stretch of a timeline shows what the whole one does there") {
    const Simulation simulation = radar_with_trailers({.events = {{650, speed_action, 6}}});
    const Timeline whole = timeline_of(simulation, 1000);
    for (const Tick first : {0, 1, 601}) {
        const Timeline stretch = timeline_between(Playback(simulation), first, first + 100, 1000);
        CHECK(stretch.last_frame == 1000);
        CHECK(tracks_between(stretch, first + 1, first + 100).contains("loops"));
        CHECK(tracks_between(stretch, first + 1, first + 100) == tracks_between(whole, first + 1, first + 100));
    }
}

TEST_CASE("the other engine's mod is loaded again for an edit, and not for a change of speed") {
    PageState state;
    state.apply(CompareEngines{});
    const Simulation before = state.comparison().side_a()->simulation;
    state.apply(SetSpeed{5});
    CHECK(&state.comparison().side_a()->simulation.mod() == &before.mod());
    CHECK(state.comparison().side_a()->simulation.script().speed == 5);

    const IniFilePointer rules = state.project().mod().layers.rules.back();
    state.apply(SetFileText{rules->name(), editor_text(*rules) + "\n[AudioVisual]\nGravity=9\n", ""});
    CHECK(*state.comparison().side_a()->simulation.mod().globals.gravity == 9);
    CHECK(state.comparison().side_a()->simulation.mod().engine.name != state.project().mod().engine.name);
}

}  // namespace tickscope::testing
