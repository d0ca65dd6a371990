// What the manual says of AnimIdle and Normalized: each rule is played, and shown in the calculation.

#include "support/subjects.h"

namespace tickscope::testing {
namespace {

constexpr const char* as_built = R"("setup":{"start":"built"})";

Simulation manual_flame(const std::string& keys, const std::string& setup = "") {
    return a_particle("BehavesLike=Fire Normalized=yes Velocity=28 FinalDamageState=14 EndStateAI=19 MaxEC=500 " + keys,
                      "\"setup\":{" + setup + "}");
}

}  // namespace

TEST_CASE("AnimIdle is first frame, count and delay, and wraps at its end") {
    const Simulation silo = a_building("", "AnimIdle=2,3,2");
    CHECK(column(silo, "shape", 8) == "2 2 2 3 3 4 4 2 2");
    CHECK(says(calculation(silo, "idle-delay"), "first picture 2, count 3, delay 2"));
    CHECK(says(why_at(silo, 7), "past its last picture, so it starts again"));
}

TEST_CASE("AnimIdle is 0,1,0 when omitted") {
    const Simulation silo = a_building("", "");
    CHECK(changes(silo, "shape", 50) == "0");
    CHECK(calculation(silo, "idle-delay").result == 0);
    CHECK(says(calculation(silo, "idle-delay"), "gives 0,1,0"));
}

TEST_CASE("AnimIdle is read from the art section of the Image ID") {
    const Simulation silo = a_building("Image=OTHER AnimIdle=9,1,0", "AnimIdle=7,1,0 [OTHER] AnimIdle=3,1,0");
    CHECK(changes(silo, "stage", 5) == "3");
    CHECK(says(calculation(silo, "idle-delay"), "art section [OTHER]"));
    CHECK(says(calculation(silo, "idle-delay"), "art.ini:4"));
}

TEST_CASE("an idle delay of 0 holds the first frame") {
    const Simulation silo = a_building("", "AnimIdle=4,3,0");
    CHECK(changes(silo, "shape", 50) == "4");
    CHECK(says(calculation(silo, "idle-delay"), "holds the first picture"));
}

TEST_CASE("idle is rescaled on every loop, at the speed then in force") {
    const Simulation silo = a_building("", "AnimIdle=0,2,5", R"("events":[{"frame":15,"do":"speed","speed":1}])");
    CHECK(changes(silo, "delay", 30) == "5 10");
    CHECK(changes(silo, "delay", 31) == "5 10 20");
    CHECK(calculation(silo, "idle-delay").result == 10);
    CHECK(says(calculation(silo, "idle-delay"), "8 × 5 / (3 + 1) = 10"));
}

TEST_CASE("idle is rescaled on a return, while active, aux1 and aux2 run as written") {
    for (const std::string name : {"active", "aux1", "aux2"}) {
        const Simulation silo =
            a_building("", "AnimIdle=0,2,5 AnimActive=2,2,6 AnimAux1=2,2,6 AnimAux2=2,2,6 Normalized=no",
                       R"("events":[{"frame":1,"do":"sequence","sequence":")" + name +
                           R"("},{"frame":40,"do":"sequence","sequence":"idle"}])");
        CHECK(changes(silo, "delay", 41) == "5 6 10");
        CHECK(calculation(silo, name + "-delay").result == 6);
        CHECK(says(calculation(silo, name + "-delay"), "not rescaled"));
    }
}

TEST_CASE("a placed structure's first idle cycle is as written unless Normalized=yes") {
    const Simulation plain = a_building("", "AnimIdle=0,2,5");
    const Simulation normalized = a_building("", "AnimIdle=0,2,5 Normalized=yes");
    CHECK(changes(plain, "delay", 60) == "5 10");
    CHECK(changes(normalized, "delay", 60) == "10");
    CHECK(calculation(plain, "first-idle-delay").result == 5);
    CHECK(calculation(normalized, "first-idle-delay").result == 10);
    CHECK(says(calculation(plain, "first-idle-delay"), "rescaled only with Normalized=yes"));
}

TEST_CASE("a built structure's idle is rescaled from the start, before and after its buildup") {
    const Simulation silo = a_building("", "AnimIdle=0,2,5 Buildup=MK", as_built, {{"MK", 8}});
    CHECK(changes(silo, "sequence", 90) == "construction idle construction idle");
    CHECK(changes(silo, "delay", 90) == "11 10 11 10");
    CHECK(manual_step(calculation(silo, "buildup-length"), "reaches idle from its buildup").differs);
    CHECK(says(why_at(silo, 2), "idle before its buildup"));
}

TEST_CASE("Normalized reaches a sequence set during scenario setup, until its first loop") {
    const std::string script = R"("setup":{"sequence":"active"})";
    const Simulation normalized = a_building("", "AnimActive=2,2,5 Normalized=yes", script);
    CHECK(changes(normalized, "delay", 60) == "10 5");
    CHECK(calculation(normalized, "setup-delay").result == 10);
    CHECK(manual_step(calculation(normalized, "setup-delay"), "used as written").differs);
    CHECK_FALSE(manual_step(calculation(a_building("", "AnimActive=2,2,5", script), "setup-delay")).differs);
}

TEST_CASE("Normalized never reaches construction") {
    for (GameSpeed speed = 0; speed <= 6; ++speed) {
        const Simulation silo =
            a_building("", "Buildup=MK Normalized=yes", text_of("\"speed\":{},{}", speed, as_built), {{"MK", 8}});
        CHECK(changes(silo, "delay", 60) == "11 0 11 0");
        CHECK(calculation(silo, "buildup-delay").result == 11);
        CHECK(says(calculation(silo, "buildup-delay"), "not rescaled as it starts, whatever Normalized says"));
        CHECK(manual_step(calculation(silo, "buildup-length"), "A buildup is rescaled").differs);
    }
}

TEST_CASE("construction loops only when it is stuck, and is then rescaled whatever Normalized says") {
    const Simulation silo = a_building("", "Buildup=MK Normalized=no", as_built, {{"MK", 2}});
    CHECK(changes(silo, "delay", 200) == "45 0 45 90");
    CHECK(says(why_at(silo, 60), "A buildup is rescaled when it loops"));
    CHECK_FALSE(manual_step(calculation(silo, "buildup-length"), "A buildup is rescaled").differs);
    CHECK(says(calculation(silo, "buildup-length"), "never finish"));
}

TEST_CASE("a structure is damaged at or below ConditionYellow, and idle then draws frame + 1") {
    const Simulation silo =
        a_building("", "AnimIdle=4,1,0",
                   R"("events":[{"frame":1,"do":"health","strength":51},{"frame":2,"do":"health","strength":50}])");
    CHECK(column(silo, "shape", 2) == "4 4 5");
    CHECK(says(why_at(silo, 2), "50 / 100 = 0.5 ≤ 0.5"));
    CHECK(says(calculation(silo, "damaged-frames"), "Idle draws picture 5 when damaged"));
}

TEST_CASE("AnimActive=2,5,4 gives a damage offset of 7 and frames 9 to 13, given 28 pictures") {
    const std::string script = R"("setup":{"sequence":"active","strength":10})";
    const Simulation silo = a_building("", "AnimActive=2,5,4", script, {{"SILO", 28}});
    CHECK(changes(silo, "shape", 21) == "9 10 11 12 13 9");
    CHECK(calculation(silo, "damage-offset").result == 7);
    CHECK_FALSE(manual_step(calculation(silo, "damaged-frames"), "pictures 9 to 13").differs);

    const Simulation short_art = a_building("", "AnimActive=2,5,4", script, {{"SILO", 27}});
    const Calculation too_short = calculation(short_art, "damaged-frames");
    CHECK(manual_step(too_short, "pictures 9 to 13").differs);
    CHECK(says(too_short, "at least 28 pictures"));
}

TEST_CASE("a real launch leaves before showing frame 6 or 13") {
    const std::string launch = R"("events":[{"frame":2,"do":"launch"}])";
    const Simulation silo = a_building("NukeSilo=yes", "AnimActive=2,5,4", launch);
    CHECK(changes(silo, "shape", 60) == "0 2 3 4 5 0");
    CHECK(changes(a_building("NukeSilo=yes", "AnimActive=2,5,4", launch + R"(,"setup":{"strength":1})"), "shape", 60) ==
          "1 9 10 11 12 7 1");
    CHECK(says(calculation(silo, "damaged-frames"), "moves on before the last is shown"));
}

TEST_CASE("AnimIdle=0,2 has damaged frames 1 and 2, and overlaps frame 1 once it has a delay") {
    const std::string hurt = R"("setup":{"strength":10})";
    const Simulation still = a_building("", "AnimIdle=0,2", hurt);
    CHECK(changes(still, "shape", 20) == "1");
    CHECK(says(calculation(still, "damaged-frames"), "pictures 1 to 2 when damaged"));
    CHECK(manual_step(calculation(still, "damaged-frames"), "Picture 1 is drawn both").differs);

    const Simulation moving = a_building("", "AnimIdle=0,2,2", hurt);
    CHECK(changes(moving, "shape", 5) == "1 2 1");
    CHECK_FALSE(manual_step(calculation(moving, "damaged-frames"), "Picture 1 is drawn both").differs);
}

TEST_CASE("with Turret=yes or ChargeAnim=yes a sequence does not start again") {
    for (const Simulation& silo :
         {a_building("Turret=yes", "AnimIdle=0,2,1"), a_building("", "AnimIdle=0,2,1 ChargeAnim=yes")}) {
        CHECK(changes(silo, "stage", 5) == "0 1 2 3 4");
        CHECK(manual_step(calculation(silo, "idle-delay"), "starts again").differs);
    }
}

TEST_CASE("BuildupTime=.06 is just under 54 game frames, and a buildup lasts (count - 1) x delay") {
    const Simulation silo = a_building("[General] BuildupTime=.06", "Buildup=MK", "", {{"MK", 36}});
    const Calculation delay = calculation(silo, "buildup-delay");
    CHECK(delay.result == 2);
    CHECK(manual_step(delay).value == 3);
    CHECK(manual_step(delay).differs);
    CHECK(calculation(silo, "buildup-length").result == 34);
    CHECK(
        calculation(a_building("[General] BuildupTime=.06", "Buildup=MK", "", {{"MK", 108}}), "buildup-delay").result ==
        0);
    CHECK_FALSE(manual_step(calculation(a_building("[General] BuildupTime=.06", "Buildup=MK", "", {{"MK", 40}}),
                                        "buildup-delay"))
                    .differs);
}

TEST_CASE("a map's section does not put a Theater=yes structure back on BuildupTime") {
    const ModPointer mod = mod_of({{"rules.ini", lines_of("[BuildingTypes] 0=SILO [SILO] Strength=1")},
                                   {"a.map", lines_of("[SILO] Strength=2")},
                                   {"art.ini", lines_of("[SILO] Theater=yes Buildup=MK")}},
                                  {{"MK", 10}});
    const Calculation delay = calculation(simulation_of(mod, "SILO"), "buildup-delay");
    CHECK(delay.result == 7);
    CHECK(label_of(manual_step(delay)) == "In the manual; the game differs, UNCONFIRMED");
}

TEST_CASE("a Normalized animation is rescaled at creation and again at Next, not on a loop") {
    const Simulation puff = an_anim("Rate=180 Normalized=yes LoopCount=2 Next=A [A] Rate=180 Normalized=yes", 2,
                                    R"("events":[{"frame":2,"do":"speed","speed":1}])");
    CHECK(changes(puff, "delay", 40) == "10");
    CHECK(changes(puff, "delay", 41) == "10 20");
    CHECK(calculation(puff, "anim-delay").result == 10);
    CHECK(says(calculation(puff, "anim-delay"), "at creation and at Next"));
    CHECK(says(why_at(puff, 41), "8 × 5 / (1 + 1) = 20"));
}

TEST_CASE("a Normalized animation is rescaled after the RandomRate pick") {
    const Simulation puff = an_anim("RandomRate=300,150 Normalized=yes", 4, R"("setup":{"rate_pick":"high"})");
    CHECK(changes(puff, "delay", 5) == "12");
    CHECK(says(calculation(puff, "anim-delay"), "give 3 to 6"));
    CHECK(says(calculation(puff, "anim-delay"), "8 × 6 / (3 + 1) = 12"));
}

TEST_CASE("Velocity 28, FinalDamageState 14 and 1280 leptons give a flame an interval of 4") {
    const Simulation flame = manual_flame("");
    CHECK(changes(flame, "interval", 20) == "4");
    const Calculation interval = calculation(flame, "particle-interval");
    CHECK(interval.result == 4);
    CHECK(says(interval, "1280 / 28 / (14 + 1) + 1 = 4"));
    CHECK(says(interval, "45.714287"));
    CHECK(says(interval, "3.047619"));
    CHECK_FALSE(manual_step(interval).differs);
}

TEST_CASE("along an axis that flame's interval rises every 420 leptons") {
    for (const auto& [distance, interval] :
         {std::pair{419, 1}, {420, 2}, {839, 2}, {840, 3}, {1259, 3}, {1260, 4}, {1680, 5}}) {
        CHECK(calculation(manual_flame("", text_of("\"target\":[{},0,0]", distance)), "particle-interval").result ==
              interval);
    }
}

TEST_CASE("StateAIAdvance, Deacc and the game speed play no part, so a slowing flame falls short") {
    const Simulation slowing = manual_flame("StateAIAdvance=9 Deacc=0.4");
    CHECK(changes(slowing, "interval", 20) == "4");
    CHECK(says(calculation(slowing, "particle-interval"), "play no part"));
    CHECK(calculation(slowing, "flame-reach").result.value() < 1280);
    CHECK(says(calculation(slowing, "flame-reach"), "short of the target"));
    CHECK(says(calculation(manual_flame(""), "flame-reach"), "past the target"));
    CHECK(column(slowing, "state", 40) ==
          column(a_particle("BehavesLike=Fire Normalized=yes Velocity=28 FinalDamageState=14 EndStateAI=19 MaxEC=500",
                            "\"speed\":6"),
                 "state", 40));
}

TEST_CASE("other behaviours step at StateAIAdvance, Normalized or not") {
    for (const std::string behaviour : {"Smoke", "Gas", "WeakGas", "Web"}) {
        const Simulation other = manual_flame("StateAIAdvance=2 BehavesLike=" + behaviour);
        CHECK(column(other, "state", 5) == "0 1 1 2 2 3");
        CHECK(says(calculation(other, "particle-interval"), "only particles that behave like Fire"));
    }
}

TEST_CASE("where the manual's summary of a flame's interval differs from the game, both are shown") {
    struct Row {
        const char* keys;
        const char* target;
        std::optional<double> by_manual;
        int stored;
        bool differs;
    };
    const Row rows[]{
        {"", "1008,756,0", 4, 3, true},
        {"", "252,336,0", 2, 1, true},
        {"", "1008,0,756", 4, 4, false},
        {"", "1200,0,416", 4, 4, false},
        {"", "0,0,500", 2, -101, true},
        {"Velocity=0", "1280,0,0", std::nullopt, -101, true},
        {"Velocity=0.1", "0,1280,0", 854, -101, true},
        {"Velocity=0.1", "1280,0,0", 854, 86, false},
        {"FinalDamageState=-1", "1280,0,0", std::nullopt, 0, true},
        {"FinalDamageState=-2", "1280,0,0", -44, -44, false},
        {"Velocity=-28", "1280,0,0", -2, 4, true},
    };
    for (const Row& row : rows) {
        INFO(std::string(row.keys), " to ", std::string(row.target));
        const Calculation interval =
            calculation(manual_flame(row.keys, text_of("\"target\":[{}]", row.target)), "particle-interval");
        CHECK(interval.result == row.stored);
        CHECK(manual_step(interval).value == row.by_manual);
        CHECK(manual_step(interval).differs == row.differs);
    }
}

TEST_CASE("the manual's summary takes Velocity as written, not as rounded") {
    CHECK(manual_step(calculation(manual_flame("Velocity=0.1", R"("target":[150,0,0])"), "particle-interval")).value ==
          101);
}

TEST_CASE("above 127 the interval wraps") {
    const Simulation flame = manual_flame("Velocity=4 FinalDamageState=0", R"("target":[600,0,0])");
    CHECK(changes(flame, "interval", 3) == "-105");
    CHECK(says(calculation(flame, "particle-interval"), "151 wraps"));
    CHECK(calculation(flame, "even-id-period").result == 105);
    CHECK(calculation(flame, "odd-id-period").result == 104);
}

TEST_CASE("an interval of 0 stops the game for an even object id, and -1 for an odd one") {
    const auto flame = [](int distance, int id) {
        return manual_flame("Velocity=4 FinalDamageState=0",
                            text_of(R"("target":[{},0,0],"object_id":{})", distance, id));
    };
    CHECK(fault_of(flame(1020, 1000000), 9) == "divide-by-zero in 1");
    CHECK(fault_of(flame(1023, 1000001), 9) == "none");
    CHECK(fault_of(flame(1016, 1000001), 9) == "divide-by-zero in 1");
    CHECK(fault_of(flame(1019, 1000000), 9) == "none");
    CHECK(says(calculation(flame(1020, 0), "even-id-period"), "The game stops"));
    CHECK(says(calculation(flame(1016, 0), "odd-id-period"), "The game stops"));
    CHECK(calculation(flame(1020, 0), "odd-id-period").result == 1);
}

TEST_CASE("Normalized on aircraft, infantry, vehicles and voxel animations is loaded and unused") {
    const ModPointer mod = mod_of(lines_of("[AircraftTypes] 0=A [InfantryTypes] 0=I [VehicleTypes] 0=V [VoxelAnims] "
                                           "0=X [A] Name=a [I] Name=i [V] Name=v [X] Normalized=yes"),
                                  lines_of("[A] Normalized=yes [I] Normalized=yes [V] Normalized=yes"));
    for (const char* id : {"A", "I", "V", "X"}) {
        const Calculation effect = calculation(simulation_of(mod, id), "normalized-effect");
        CHECK(says(effect, "read and never used"));
        CHECK(says(effect, "Normalized = yes"));
    }
}

}  // namespace tickscope::testing
