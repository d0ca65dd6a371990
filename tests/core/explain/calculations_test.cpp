// The calculations and the answer to "why this picture?", beyond the manual's statements.
#include "kinds/anim/anim.h"
#include "support/files.h"
#include "support/subjects.h"

namespace tickscope::testing {

TEST_CASE("twenty stages take as many seconds as the table of Normalized says") {
    const std::pair<const char*, std::array<double, 6>> rows[]{
        {"Rate=900", {0.33, 0.44, 0.67, 1.00, 1.33, 2.00}},
        {"Rate=900 Normalized=yes", {0.67, 0.44, 0.67, 1.00, 1.33, 2.00}},
        {"Rate=225 Normalized=yes", {2.00, 2.22, 2.67, 4.00, 5.33, 6.00}},
        {"Rate=180", {1.67, 2.22, 3.33, 5.00, 6.67, 10.00}},
        {"Rate=180 Normalized=yes", {6.67, 5.78, 6.67, 8.00, 8.00, 10.00}},
    };
    for (const auto& [keys, seconds] : rows) {
        for (GameSpeed speed = 1; speed <= 6; ++speed) {
            const Calculation length = calculation(an_anim(keys, 20, text_of("\"speed\":{}", speed)), "anim-length");
            CHECK(std::abs(length.seconds.value() - seconds[speed - 1]) < 0.005);
        }
    }
}

TEST_CASE("an animation that never ends says how") {
    CHECK(calculation(an_anim("LoopCount=-1", 4), "anim-length").summary == "It loops for ever");
    CHECK(calculation(an_anim("Rate=0", 4), "anim-length").summary == "It holds its first picture for ever");
    CHECK(calculation(an_anim("PingPong=yes", 4), "anim-length").summary == "Still going after 20000 game frames");
}

TEST_CASE("a seeded calculation makes the same pick as the playback") {
    for (int seed = 0; seed < 10; ++seed) {
        const Simulation puff = an_anim("RandomRate=900,30", 1, text_of("\"seed\":{}", seed));
        CHECK(calculation(puff, "anim-delay").result == puff.start().subject.as<Anim>()->stepper.delay);
    }
}

SLOW_CASE("a crowded plume that is cut short is not called a halt") {
    const Calculation life =
        calculation(a_system("BehavesLike=Railgun ParticlesPerCoord=40", "MaxEC=500"), "system-length");
    CHECK(says(life.summary, "Still going after"));
    CHECK(life.steps.back().kind != Step::Kind::Halt);
}

TEST_CASE("an attachment that no list creates is explained, not left out") {
    CHECK(says(calculation(a_building("", "ActiveAnim=NOWHERE"), "activeanim-missing"),
               "No animation is called NOWHERE"));
    const Simulation voxel_turret = a_building("Turret=yes TurretAnim=GUN TurretAnimIsVoxel=yes", "");
    CHECK_FALSE(says(words_of(explain(voxel_turret, RateTable::Campaign)), "GUN"));
}

TEST_CASE("a structure's running delay is its own, not an attachment's") {
    const Simulation silo = a_building("", "AnimIdle=0,2,3 ActiveAnim=A [A] Rate=100");
    const Calculations moment = moment_at(silo, 1);
    const Calculation& running = *std::ranges::find(moment, "running-delay", &Calculation::id);
    CHECK(running.result == 3);
    CHECK_FALSE(says(running, "900 / 100"));
    CHECK(says(*std::ranges::find(moment, "attachments", &Calculation::id), "900 / 100"));
}

TEST_CASE("what the engine pages leave unconfirmed is labelled where it shows") {
    const std::string label = "UNCONFIRMED";
    CHECK_FALSE(says(why_at(a_building("Strength=0", ""), 1), label));
    CHECK(says(why_at(a_building("", "Buildup=MK", R"("setup":{"start":"built"})", {{"MK", 8}}), 1), label));
    CHECK(says(why_at(a_building("ConstructionYard=yes", "PreProductionAnim=A",
                                 R"("events":[{"frame":1,"do":"pre-production"}])"),
                      1),
               label));
    CHECK(says(calculation(a_building("UndeploysInto=MCV", "Buildup=MK", "", {{"MK", 8}}), "buildup-length"), label));
    CHECK(says(why_at(a_particle("BehavesLike=Gas MaxEC=9 StartStateAI=100"), 0), label));
    CHECK(says(calculation(a_system("BehavesLike=Fire Lifetime=2", ""), "system-length"), label));

    CHECK_FALSE(says(why_at(a_building("", "AnimIdle=0,2,2"), 3), label));
}

TEST_CASE("a guess where the engine pages are silent is labelled as an assumption") {
    CHECK_FALSE(says(calculation(a_voxel("IsMeteor=yes MinZVel=-50 MaxXYVel=9"), "flight-length"), "UNCONFIRMED"));
}

TEST_CASE("an upgrade that names its animation only in its art section leaves the slot empty, and says why") {
    const std::string why = why_at(a_building("Upgrades=1 [BuildingTypes] 1=GUN [GUN] PowersUpBuilding=SILO",
                                              "[GUN] Image=A", R"("events":[{"frame":2,"do":"upgrade","id":"GUN"}])"),
                                   2);
    CHECK(says(why, "No animation is called GUN"));
    CHECK(says(why, "Image= in its art section plays no part"));
}

TEST_CASE("a factory that is releasing a vehicle explains its other files") {
    const Simulation factory = a_building(
        "WeaponsFactory=yes DeployTime=1%", "DeployingAnim=OPEN DoorAnim=DOOR DoorStages=4 UnderDoorAnim=UNDER",
        R"("events":[{"frame":2,"do":"open"}])", {{"OPEN", 4}, {"DOOR", 8}, {"UNDER", 4}});
    CHECK_FALSE(says(why_at(factory, 1), "DoorAnim"));
    CHECK(moment_at(factory, 20).front().summary == "Picture 0 of OPEN.SHP");
    CHECK(says(why_at(factory, 20), "Picture of UnderDoorAnim"));
    CHECK(says(why_at(factory, 20), "at most DoorStages − 1: 3"));
}

TEST_CASE("a lone spark without colours says that drawing it stops the game") {
    CHECK(says(calculation(a_particle("BehavesLike=Spark"), "particle-life"), "stops when it first draws"));
}

TEST_CASE("a halt is explained on its frame") {
    const std::string why = why_at(an_anim("TrailerAnim=A", 4), 50);
    CHECK(says(why, "Game frame 1 "));
    CHECK(says(why, "TrailerSeperation, which is 0"));
}

}  // namespace tickscope::testing
