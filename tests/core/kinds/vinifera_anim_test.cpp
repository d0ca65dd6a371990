// Vinifera's animations: docs/engine/other-engines.md, section 2, and cases 15 to 23 of section 7.
#include "analysis/distance.h"
#include "analysis/timeline.h"
#include "kinds/anim/anim.h"
#include "kinds/engine_anims.h"
#include "sim/companions.h"
#include "sim/frame_roles.h"

namespace tickscope::testing {
namespace {

Simulation vinifera_anim(const std::string& art, int frames = 4, const std::string& script = "") {
    return anim_in("vinifera", art, frames, script);
}

AnimCounts vinifera_counts(const std::string& art, int frames) {
    return vinifera_anim(art, frames).start().subject.as<Anim>()->counts;
}

// The game frames whose explanation has that step.
std::string frames_with_step(const Simulation& simulation, std::string_view title) {
    const Playback playback(simulation);
    std::vector<std::string> frames;
    for (Tick frame = 0; frame <= 30; ++frame) {
        for (const Step& step : playback.steps_of(frame)) {
            if (step.title == title) frames.push_back(std::to_string(frame));
        }
    }
    return joined(frames, " ");
}

std::string shadows_of(const Simulation& simulation) {
    std::vector<std::string> shadows;
    for (World world = simulation.start(); world.subject; simulation.step(world)) {
        const Anim& anim = *world.subject.as<Anim>();
        shadows.push_back(
            std::to_string(anim.shadow(silently, simulation.mod(), anim.shape(silently, simulation.mod(), 2))));
    }
    return joined(shadows, " ");
}

constexpr const char* high_rate_pick = R"("setup":{"rate_pick":"high"})";
constexpr const char* counting_offspring = R"("setup":{"offspring":false})";

}  // namespace

TEST_CASE("case 15: Vinifera's loop follows End") {
    CHECK(column(vinifera_anim("End=2 LoopCount=2"), "shape", 5) == "0 0 1 0 1 -");
    CHECK(column(anim_in("opents", "End=2 LoopCount=2"), "shape", 7) == "0 0 1 2 3 0 1 -");
    CHECK(column(anim_in("retail", "End=2 LoopCount=2"), "shape", 7) == "0 0 1 2 3 0 1 -");
}

TEST_CASE("case 16: End=-1 with no file does not stop Vinifera") {
    CHECK(column(vinifera_anim("End=-1", 0), "shape", 2) == "-1 -1 -");
    CHECK(fault_of(anim_in("opents", "End=-1", 0), 2) == "missing-shape in 0");
}

TEST_CASE("case 17: Shadow=yes plays the first half of the file over the second") {
    const Simulation shaded = vinifera_anim("Shadow=yes", 7);
    CHECK(column(shaded, "shape", 4) == "0 0 1 2 -");
    CHECK(shadows_of(shaded) == "3 3 4 5");
    CHECK(frames_with_step(shaded, "Middle event") == "4");
    CHECK(frames_with_step(shaded, "End event") == "4");
    CHECK(says(why_at(shaded, 2), "1 + 3 = 4"));
    CHECK(says(calculation(shaded, "anim-length"), "half the length of A.SHP"));
    using enum FrameRole;
    CHECK(frame_roles(shaded).front().roles ==
          std::vector{Healthy, Healthy, Healthy, Shadow, Shadow, Shadow, NeverDrawn});

    CHECK(shadows_of(vinifera_anim("Shadow=yes Flat=yes", 4)) == "-1 -1 -1");
    CHECK(shadows_of(vinifera_anim("Shadow=yes Tiled=yes", 4)) == "-1 -1 -1");
    CHECK(world_at(anim_in("opents", "Shadow=yes", 7), 99).gone_in == 8);
}

TEST_CASE("Vinifera keeps a count of 0, unless NewTheater or DemandLoad replaces it") {
    CHECK(vinifera_counts("End=0 LoopEnd=0 Shadow=yes", 9) == AnimCounts{0, 0});
    CHECK(vinifera_counts("End=0 LoopEnd=0 Shadow=yes DemandLoad=yes", 9) == AnimCounts{4, 4});
    CHECK(vinifera_counts("End=-1 LoopEnd=-1 Shadow=yes", 9) == AnimCounts{4, 4});
    CHECK(vinifera_counts("End=7 LoopEnd=6 Shadow=yes", 9) == AnimCounts{7, 6});
    CHECK(vinifera_counts("Image=B", 9) == AnimCounts{4, 4});
}

TEST_CASE("case 18: Reverse opens on End under Vinifera") {
    CHECK(column(vinifera_anim("Reverse=yes End=3", 6), "shape", 4) == "3 3 2 1 -");
    CHECK(column(anim_in("opents", "Reverse=yes End=3", 6), "shape", 2) == "-1 -1 -");
}

TEST_CASE("case 19: Vinifera takes the rates of RandomRate in either order, and without their signs") {
    CHECK(column(vinifera_anim("RandomRate=220,600", 4, high_rate_pick), "delay", 0) == "4");
    CHECK(column(anim_in("opents", "RandomRate=220,600", 4, high_rate_pick), "delay", 0) == "1");
    CHECK(column(vinifera_anim("RandomRate=300,1000"), "delay", 0) == "0");
    CHECK(column(vinifera_anim("RandomRate=-300,1000", 4, high_rate_pick), "delay", 0) == "3");
    CHECK(column(vinifera_anim("RandomRate=-2147483648,0 Rate=450"), "delay", 0) == "2");
    CHECK(calculation(vinifera_anim("RandomRate=-1,300"), "anim-delay").steps.front().unconfirmed);
}

TEST_CASE("Vinifera keeps DetailLevel within 0 to 2") {
    CHECK(column(vinifera_anim("DetailLevel=3"), "shape", 0) == "0");
    CHECK(column(vinifera_anim("DetailLevel=3", 4, R"("setup":{"detail":1})"), "shape", 0) == "-1");
    CHECK(column(anim_in("retail", "DetailLevel=3"), "shape", 0) == "-1");
}

TEST_CASE("case 20: the damage timer runs whether or not the stage advances") {
    const std::string keys = "Rate=0 Damage=2 DamageRate=300";
    CHECK(column(vinifera_anim(keys), "damage", 7) == "0 0 0 0 3 3 3 5");
    CHECK(changes(anim_in("opents", keys), "damage", 30) == "0");
    CHECK(calculation(vinifera_anim(keys + " Normalized=yes", 4, R"("speed":0)"), "damage-delay").result == 3);
    CHECK(changes(vinifera_anim("Damage=2 DamageRate=0"), "damage", 4) == "0");
    CHECK(column(vinifera_anim("Damage=2 Rate=450"), "damage", 9) ==
          column(anim_in("opents", "Damage=2 Rate=450"), "damage", 9));
}

TEST_CASE("the damage timer waits out a pause or a freeze, and starts again at Next") {
    const std::string keys = "Rate=0 Damage=2 DamageRate=450";
    CHECK(column(vinifera_anim(keys, 4, R"("setup":{"start_delay":3})"), "damage", 7) == "0 0 0 0 0 3 3 5");
    CHECK(changes(vinifera_anim(keys, 4, R"("events":[{"frame":1,"do":"freeze"}])"), "damage", 9) == "0");
    CHECK(column(vinifera_anim("End=1 Next=B [B] " + keys), "damage", 6) == "0 0 0 0 2 2 4");
}

TEST_CASE("case 21: each MiddleFrame is forced into the file, and deals ExplosionDamage") {
    const std::string keys = "MiddleFrame=1,9 ExplosionDamage=50";
    CHECK(column(vinifera_anim(keys + " Warhead=W"), "damage", 4) == "0 0 50 50 100");
    CHECK(changes(vinifera_anim(keys), "damage", 4) == "0");
    CHECK(changes(anim_in("opents", keys + " Warhead=W"), "damage", 4) == "0");
}

TEST_CASE("a middle event goes by the shape, comes once for a repeated entry, and at 0 comes with the start") {
    CHECK(frames_with_step(vinifera_anim("Start=2 End=4 MiddleFrame=3,3,-7", 8), "Middle event") == "2 3");
    CHECK(column(vinifera_anim("MiddleFrame=0 ExplosionDamage=5 Warhead=W LoopCount=2"), "damage", 6) ==
          "5 5 5 5 5 5 5");
    CHECK(frames_with_step(vinifera_anim("MiddleFrame=3 End=4", 0), "Middle event") == "0");
    CHECK(frames_with_step(vinifera_anim("Bouncer=yes MinZVel=25"), "Middle event").empty());
}

TEST_CASE("case 22: a loop pause brings another start event") {
    const std::string keys = "Rate=450 LoopCount=2 RandomLoopDelay=3,3";
    CHECK(frames_with_step(vinifera_anim(keys), "Start event") == "0 12");
    CHECK(frames_with_step(vinifera_anim(keys), "Middle event") == "5 15");
    CHECK(frames_with_step(vinifera_anim(keys), "End event") == "19");
    CHECK(calculation(vinifera_anim(keys + " EndAnims=B"), "anim-events").summary ==
          "Start at creation and in game frame 12; middle in game frames 5, 15; end in game frame 19");
    CHECK(frames_with_step(anim_in("opents", keys), "Start event").empty());
}

TEST_CASE("a start delay puts the start event off, and a switch through Next brings an end and a start") {
    CHECK(frames_with_step(vinifera_anim("", 4, R"("setup":{"start_delay":2})"), "Start event") == "3");
    const Simulation chain = vinifera_anim("EndAnims=C Next=B [B] StartAnims=D MiddleFrame=0");
    CHECK(offspring_ids(chain, 5) == "C D");
    CHECK(calculation(chain, "anim-events").summary ==
          "Start at creation; middle in game frame 3; end in game frame 5");
    CHECK(offspring_ids(vinifera_anim("Bouncer=yes LoopCount=-1 EndAnims=B ExpireAnim=C [C] Rate=0"), 50) == "C");
}

TEST_CASE("case 23: spawns are counted entry by entry, and wait in stages of their parent") {
    const Simulation parent = vinifera_anim("Rate=300 EndAnims=B,C EndAnimsCount=2 EndAnimsDelay=0,4");
    CHECK(offspring_ids(parent, 12).empty());
    REQUIRE(offspring_ids(parent, 13) == "B B C");
    const World world = world_at(parent, 13);
    CHECK(world.offspring[1].actor.as<Anim>()->pause == 0);
    CHECK(world.offspring[2].actor.as<Anim>()->pause == 12);
    CHECK(!world.offspring[2].actor.as<Anim>()->is_new);
    CHECK(says(why_at(parent, 13), "4 × 3 = 12 game frames"));
    CHECK(changes(vinifera_anim("StartAnims=B MiddleAnims=C"), "trailers", 4) == "0");
}

TEST_CASE("a list of counts that is too long is ignored, and a range is picked from in either order") {
    const auto counts = [](const std::string& keys) {
        std::set<std::size_t> seen;
        for (int seed = 0; seed < 25; ++seed)
            seen.insert(
                vinifera_anim("StartAnims=B " + keys, 4, text_of("\"seed\":{}", seed)).start().offspring.size());
        return seen;
    };
    using Counts = std::set<std::size_t>;
    CHECK(counts("StartAnimsMinimum=4 StartAnimsMaximum=2") == Counts{2, 3, 4});
    CHECK(counts("StartAnimsMaximum=2") == Counts{1, 2});
    CHECK(counts("StartAnimsCount=5 StartAnimsMinimum=2 StartAnimsMaximum=3") == Counts{5});
    CHECK(counts("StartAnimsCount=5,5 StartAnimsMaximum=3") == Counts{1});
    CHECK(counts("StartAnimsCount=5,5 StartAnimsMinimum=2 StartAnimsMaximum=3") == Counts{2, 3});
    CHECK(counts("StartAnimsCount=-5") == Counts{0});
}

TEST_CASE("what starts with the subject is there in row 0, and in its timeline and its companions") {
    const Simulation parent = vinifera_anim("StartAnims=B SpawnsParticle=GAS [B] StartAnims=C");
    CHECK(offspring_ids(parent, 0) == "B C");
    const Timeline timeline = timeline_of(parent, 20);
    REQUIRE(timeline.tracks.size() == 3);
    CHECK(timeline.tracks[0].marks.front().label == "start event");
    CHECK(timeline.tracks[2].spans.front().from == 0);
    CHECK(types_played_with(parent.mod(), parent.subject()).size() == 5);
    CHECK(!distance_plot(parent));
}

TEST_CASE("released particles first act in the next game frame, and leave successors as in a gas system") {
    const Simulation cloud = vinifera_anim("SpawnsParticle=GAS NumParticles=2 SpawnsParticleOffset=1,2,3");
    CHECK(offspring_ids(cloud, 2).empty());
    CHECK(offspring_ids(cloud, 3) == "GAS GAS");
    CHECK(held_parts(cloud, world_at(cloud, 3)).front().offset == Coord{1, 2, 3});
    CHECK(offspring_ids(cloud, 4) == "WISP WISP");
    CHECK(held_parts(cloud, world_at(cloud, 4)).front().offset == Coord{1, 2, 53});
    CHECK(offspring_ids(cloud, 5).empty());
    CHECK(offspring_ids(vinifera_anim("SpawnsParticle=UNLISTED NumParticles=2"), 3).empty());
}

TEST_CASE("a spawn cycle with no delay stops the game, whether or not offspring run") {
    const std::string ring = "StartAnims=B [B] StartAnims=C [C] StartAnims=B";
    CHECK(fault_of(vinifera_anim(ring), 9) == "spawn-cycle in 0");
    CHECK(says(vinifera_anim(ring).start().halt->reason, "A → B → C → B"));
    CHECK(fault_of(vinifera_anim("StartAnims=A", 4, counting_offspring), 9) == "spawn-cycle in 0");
    CHECK(fault_of(vinifera_anim("MiddleAnims=A MiddleFrame=0"), 9) == "spawn-cycle in 0");
    CHECK(fault_of(vinifera_anim("StartAnims=A StartAnimsDelay=5 Rate=0"), 9) == "spawn-cycle in 0");
    CHECK(fault_of(vinifera_anim("EndAnims=B [B] StartAnims=B", 4, counting_offspring), 9) == "spawn-cycle in 5");
    CHECK(fault_of(vinifera_anim("StartAnims=A StartAnimsDelay=1"), 50) == "none");
    CHECK(fault_of(vinifera_anim("StartAnims=A StartAnimsCount=0"), 50) == "none");
    CHECK(fault_of(vinifera_anim("EndAnims=A"), 50) == "none");
}

TEST_CASE("spawns without number halt at the object limit") {
    CHECK(fault_of(vinifera_anim("EndAnims=B EndAnimsCount=2147483647"), 9) == "object-limit in 5");
    CHECK(fault_of(vinifera_anim("SpawnsParticle=GAS NumParticles=2147483647"), 9) == "object-limit in 3");
    CHECK(fault_of(vinifera_anim("StartAnims=A StartAnimsMinimum=0 StartAnimsMaximum=900"), 9) == "object-limit in 0");
    CHECK(fault_of(vinifera_anim("EndAnims=B EndAnimsCount=2147483647", 4, counting_offspring), 9) == "none");
}

TEST_CASE("HideIfNoTiberium hides it for good, unless the scenario has Tiberium") {
    CHECK(column(vinifera_anim("HideIfNoTiberium=yes End=1 Next=B"), "shape", 3) == "0 -1 -1 -1");
    CHECK(column(vinifera_anim("HideIfNoTiberium=yes", 4, R"("setup":{"on_tiberium":true})"), "shape", 3) == "0 0 1 2");
}

TEST_CASE("Layer overrides Surface, unless the animation is attached to an object") {
    const auto order = [](const std::string& keys, const std::string& script = "") {
        const Simulation simulation = vinifera_anim(keys, 4, script);
        return simulation.start().subject->draw_order(simulation.mod());
    };
    CHECK(order("Layer=underground") < order("Layer=Surface"));
    CHECK(order("Layer=Surface") < order("Surface=yes YSortAdjust=-2147483648"));
    CHECK(order("Layer=ground") == order("Surface=yes"));
    CHECK(order("Layer=air Surface=yes") == order(""));
    CHECK(order("Surface=yes YSortAdjust=2147483647") < order(""));
    CHECK(order("") < order("Layer=TOP"));
    CHECK(order("Layer=top", R"("setup":{"on_terrain":true})") == order("Surface=yes"));
}

TEST_CASE("an attached animation has Vinifera's counts and spawns") {
    const Texts files{
        {"rules.ini", lines_of("[BuildingTypes] 0=HUT [Animations] 0=A [HUT] Strength=9 ")},
        {"art.ini", lines_of("[HUT] ActiveAnim=A [A] Shadow=yes StartAnims=B EndAnims=C [B] Rate=0 [C] Rate=0 ")}};
    const Simulation hut = simulation_of(mod_of(files, {{"HUT", 6}, {"A", 40}}, *profile_called("vinifera")), "HUT");
    CHECK(offspring_ids(hut, 15) == "B");
    CHECK(offspring_ids(hut, 25) == "B C");
}

}  // namespace tickscope::testing
