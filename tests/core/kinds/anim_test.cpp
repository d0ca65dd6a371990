// The worked examples of docs/engine/animations.md, sections 3, 5 and 8.
#include "kinds/anim/anim.h"
#include "kinds/voxel_anim/voxel.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

std::string offspring_at(const Simulation& simulation, Tick frame) {
    std::string ids;
    for (const Offspring& each : world_at(simulation, frame).offspring)
        ids += simulation.mod().registry[each.actor->type()].id;
    return ids;
}

Vector launch_of(const Simulation& simulation) {
    const World world = simulation.start();
    const auto* voxel = world.subject.as<Voxel>();
    return voxel ? voxel->flight.velocity : world.subject.as<Anim>()->flight->velocity;
}

constexpr const char* example_throw = R"("setup":{"velocity":[4,0,10]})";

}  // namespace

TEST_CASE("an animation shows its shapes in the order that the examples give") {
    // Row 0 repeats the first shape, because the first game frame moves nothing.
    CHECK(column(an_anim("Start=3 End=4", 10), "shape", 5) == "3 3 4 5 6 -");
    CHECK(column(an_anim("Start=2", 4), "shape", 5) == "2 2 3 -1 -1 -");
    CHECK(column(an_anim("Start=2 LoopStart=4 LoopEnd=7 End=8 LoopCount=3", 12), "shape", 15) ==
          "2 2 3 4 5 6 4 5 6 4 5 6 7 8 9 -");
    CHECK(column(an_anim("PingPong=yes", 3), "shape", 10) == "0 0 1 2 -1 2 1 0 1 2 -1");
    CHECK(column(an_anim("Reverse=yes LoopCount=2", 3), "shape", 7) == "-1 -1 2 1 -1 2 1 -");
    CHECK(column(an_anim("End=2 LoopCount=2", 4), "shape", 7) == "0 0 1 2 3 0 1 -");
    CHECK(column(an_anim("LoopEnd=0 LoopCount=3", 4), "shape", 7) == "0 0 0 0 1 2 3 -");
}

TEST_CASE("a single pass is removed in game frame N x delay + 1, having dealt floor(1 + N x Damage)") {
    const Simulation puff = an_anim("Rate=300 Damage=0.5 Next=A", 7);
    CHECK(world_at(an_anim("Rate=300", 7), 99).gone_in == 22);
    CHECK(changes(puff, "damage", 22) == "0 1 2 3 4");
}

TEST_CASE("a trailer has its first game frame in the turn that makes it, and outlives its parent") {
    const Simulation puff = an_anim("TrailerAnim=A TrailerSeperation=2", 4);
    CHECK(offspring_at(puff, 1) == "A");
    CHECK(offspring_at(puff, 5) == "AAA");
    CHECK(world_at(puff, 1).offspring[0].actor.as<Anim>()->pause == 1);
    CHECK(world_at(puff, 2).offspring[0].actor.as<Anim>()->pause == 0);
    CHECK(world_at(puff, 99).gone_in == 5);
    CHECK(world_at(puff, 99).frame == 14);
}

TEST_CASE("Normalized changes how many trailers are dropped") {
    const std::string keys = "Rate=180 TrailerAnim=A TrailerSeperation=10";
    CHECK(world_at(an_anim(keys, 4), 20).subject.as<Anim>()->trailers == 2);
    CHECK((*world_at(an_anim(keys + " Normalized=yes", 4), 40).subject.as<Anim>()).trailers == 4);
}

TEST_CASE("trailers that breed trailers halt at the object limit, unless they are only counted") {
    const std::string keys = "TrailerAnim=PUFF TrailerSeperation=1";
    CHECK(fault_of(an_anim(keys, 4), 9) == "object-limit in 1");
    CHECK(fault_of(an_anim(keys, 4, R"("setup":{"offspring":false})"), 9) == "none");
}

TEST_CASE("a meteor that lands at once and leaves another halts at the object limit") {
    CHECK(fault_of(an_anim("IsMeteor=yes MinZVel=0 ExpireAnim=PUFF", 4), 9) == "object-limit in 1");
}

TEST_CASE("a voxel launched at 4,0,10 bounces in game frame 15, settles in 21 and is gone in 22") {
    const Simulation rock = a_voxel("Elasticity=0.5 Duration=60", example_throw);
    const std::array<double, 4> rows[]{{0, 0, 10, 10},     {1, 4, 18.6, 8.6},   {2, 8, 25.8, 7.2},
                                       {7, 28, 40.8, 0.2}, {14, 56, 3.0, -9.6}, {15, 60, 0, 5.5},
                                       {16, 62, 4.1, 4.1}, {18, 66, 8.1, 1.3},  {21, 72, 3.6, -2.9}};
    for (const auto& [frame, x, z, vz] : rows) {
        const Flight flight = world_at(rock, static_cast<Tick>(frame)).subject.as<Voxel>()->flight;
        CHECK(flight.position.x == x);
        CHECK(std::abs(flight.position.z - z) < 0.01);
        CHECK(std::abs(flight.velocity.z - vz) < 0.01);
    }
    CHECK(says(why_at(rock, 15), "It bounces"));
    CHECK(says(why_at(rock, 21), "It settles"));
    CHECK(world_at(rock, 99).gone_in == 22);
}

TEST_CASE("neither Normalized nor the game speed changes a voxel's path") {
    CHECK(column(a_voxel("Normalized=yes", R"("seed":5,"speed":0)"), "z", 30) ==
          column(a_voxel("", R"("seed":5,"speed":6)"), "z", 30));
}

TEST_CASE("a voxel trails on even clocks, and expires in the air when Duration runs out") {
    const Simulation rock = a_voxel("Duration=5 TrailerAnim=A ExpireAnim=B BounceAnim=C", example_throw);
    CHECK(offspring_at(rock, 5) == "AAB");
    CHECK(world_at(rock, 5).gone_in == 5);
}

TEST_CASE("a bouncer is removed at its first impact, and leaves BounceAnim and ExpireAnim") {
    const std::string keys = "Bouncer=yes BounceAnim=A ExpireAnim=B Damage=5";
    const Simulation looping = an_anim(keys + " LoopCount=-1", 4, example_throw);
    CHECK(world_at(looping, 99).gone_in == 15);
    CHECK(offspring_at(looping, 15) == "AB");
    CHECK(changes(looping, "damage", 14) == "0");
    // If its stages run out first, it vanishes in the air with none of this.
    CHECK(world_at(an_anim(keys, 4, example_throw), 99).frame == 5);
}

TEST_CASE("a voxel at a height of 40.8 leaves its trailer at 355") {
    // The clock is even in game frame 8, which begins after seven moves.
    const Simulation rock = a_voxel("TrailerAnim=A", R"("setup":{"velocity":[4,0,10],"clock":1})");
    CHECK(world_at(rock, 8).offspring.back().actor.as<Anim>()->position() == default_origin + Coord{28, 0, 355});
}

TEST_CASE("BounceAnim plays where it was before the move, and ExpireAnim where it landed") {
    const auto place_of = [](const Simulation& simulation, std::size_t which) {
        return world_at(simulation, 15).offspring.at(which).actor.as<Anim>()->position() - default_origin;
    };
    const Simulation bouncer = an_anim("Bouncer=yes LoopCount=-1 BounceAnim=A ExpireAnim=B", 4, example_throw);
    CHECK(place_of(bouncer, 0).x == 56);
    CHECK(place_of(bouncer, 1) == Coord{60, 0, 0});
    CHECK(place_of(a_voxel("BounceAnim=A", example_throw), 0).x == 56);
}

TEST_CASE("a bouncer makes from none to twice SpawnCount, where it landed") {
    const std::string keys = "Bouncer=yes LoopCount=-1 Spawns=A";
    std::map<std::size_t, int> times;
    for (int seed = 0; seed < 90; ++seed) {
        const World world =
            world_at(an_anim(keys + " SpawnCount=2", 4, text_of("\"seed\":{},{}", seed, example_throw)), 15);
        ++times[world.offspring.size()];
        for (const Offspring& each : world.offspring)
            CHECK(each.actor.as<Anim>()->position() == default_origin + Coord{60, 0, 0});
    }
    REQUIRE(times.size() == 5);
    CHECK(times[2] > std::max(times[0], times[4]));
    CHECK(offspring_at(an_anim(keys, 4, example_throw), 15).empty());
    CHECK(fault_of(an_anim(keys + " SpawnCount=2147483647", 4, example_throw), 15) == "object-limit in 15");
}

TEST_CASE("only a voxel meteor makes its Spawns, which are voxels that are thrown afresh") {
    const std::string keys = "Duration=25 Spawns=CHIP SpawnCount=50";
    const Simulation meteor = a_voxel(keys + " IsMeteor=yes MinZVel=-50");
    const World world = world_at(meteor, *world_at(meteor, 99).gone_in);
    REQUIRE(!world.offspring.empty());
    CHECK(world.offspring.front().actor.as<Voxel>()->flight.velocity.z > 0);
    CHECK(calculation(meteor, "spawn-count").result == 50);
    CHECK(world_at(a_voxel(keys), 99).offspring_born == 0);
}

TEST_CASE("what is thrown from the air falls to the ground") {
    const Simulation high =
        an_anim("Bouncer=yes LoopCount=-1 ExpireAnim=A [A] Rate=0", 4, R"("setup":{"origin":[0,0,500]})");
    CHECK(high.start().subject.as<Anim>()->position().z == 510);
    CHECK(world_at(high, 99).offspring.at(0).actor.as<Anim>()->position().z == 0);
}

TEST_CASE("a meteor starts on whole leptons") {
    const Vector start = a_voxel("IsMeteor=yes", R"("setup":{"velocity":[0.37,1.41,-2.73]})")
                             .start()
                             .subject.as<Voxel>()
                             ->flight.position;
    for (const float along : {start.x, start.y, start.z}) CHECK(along == std::trunc(along));
    CHECK(start.z > 0);
}

TEST_CASE("ground animations are sorted by map Y plus YSortAdjust, behind those in the air") {
    const auto order = [](const std::string& keys, int x, int y) {
        const Simulation simulation = an_anim(keys, 4, text_of(R"("setup":{{"origin":[{},{},0]}})", x, y));
        return simulation.start().subject->draw_order(simulation.mod());
    };
    CHECK(order("Surface=yes", 900, 10) < order("Surface=yes", 0, 11));
    CHECK(order("Surface=yes YSortAdjust=1", 900, 10) == order("Surface=yes", 0, 11));
    CHECK(order("Surface=yes", 0, 900) < order("", 0, 0));
    CHECK(order("YSortAdjust=5", 0, 900) == order("", 0, 0));
}

TEST_CASE("a bouncer with MinZVel=25 leaves at 25 to 44") {
    std::set<float> speeds;
    for (int seed = 0; seed < 150; ++seed) {
        const Vector velocity =
            launch_of(an_anim("Bouncer=yes MinZVel=25 MaxZVel=99", 4, text_of("\"seed\":{}", seed)));
        speeds.insert(velocity.z);
        CHECK((velocity.x >= -15 && velocity.x <= 14));
    }
    CHECK(*speeds.begin() == 25);
    CHECK(*speeds.rbegin() == 44);
}

TEST_CASE("a meteor starts up to 19 moves short of its Duration back, and keeps its speed") {
    for (int seed = 0; seed < 20; ++seed) {
        const Simulation meteor = a_voxel("IsMeteor=yes MinZVel=-50 Duration=70", text_of("\"seed\":{}", seed));
        const Voxel start = *meteor.start().subject.as<Voxel>();
        CHECK((start.life >= 51 && start.life <= 70));
        CHECK(start.flight.position.z == 50 * start.life);
        CHECK(start.flight.velocity.x + start.flight.velocity.y >= 0);
        CHECK(world_at(meteor, 20).subject.as<Voxel>()->flight.velocity.z == doctest::Approx(-50));
    }
}

TEST_CASE("a launch whose range rounds to 0 stops the game at creation") {
    for (const char* keys : {"MaxXYVel=0.4", "MinZVel=6", "MinAngularVelocity=12"})
        CHECK(fault_of(a_voxel(keys), 1) == "divide-by-zero in 0");
    for (const char* keys : {"MaxXYVel=0.5", "MinZVel=5", "MinZVel=7", "MinZVel=6 IsMeteor=yes",
                             "MinAngularVelocity=5 MaxAngularVelocity=0"})
        CHECK(fault_of(a_voxel(keys), 1) == "none");
    CHECK(fault_of(an_anim("Bouncer=yes MinZVel=5", 4), 1) == "divide-by-zero in 0");
    CHECK(fault_of(an_anim("Bouncer=yes MinZVel=5.5", 4), 1) == "none");
}

}  // namespace tickscope::testing
