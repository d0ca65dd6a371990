// Structures under retail and Vinifera (docs/engine/other-engines.md). The numbered cases are those of its section 7.
#include "kinds/building/structure.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// B has Strength=100. The animations X, Y and Z have 3 frames each.
Simulation structure_under(std::string_view engine, const std::string& rules, const std::string& art,
                           const std::string& script = "", FrameCounts shapes = {}) {
    shapes.insert({{"B", 40}, {"X", 3}, {"Y", 3}, {"Z", 3}});
    const Texts files{
        {"rules.ini", lines_of("[Animations] 0=X 1=Y 2=Z [BuildingTypes] 0=B [B] Strength=100 " + rules + " ")},
        {"art.ini", lines_of("[B] " + art + " ")}};
    return simulation_of(mod_of(files, shapes, *profile_called(engine)), "B", script_of(script));
}

std::string main_file_under(std::string_view engine, const std::string& id, const std::string& art) {
    const Texts files{{"rules.ini", lines_of(text_of("[BuildingTypes] 0={0} [{0}] Strength=1 ", id))},
                      {"art.ini", lines_of(text_of("[{}] {} ", id, art))}};
    return mod_of(files, {}, *profile_called(engine))->type<BuildingType>(0).main_file.name;
}

constexpr const char* launch_in_3 = R"("events":[{"frame":3,"do":"launch"}])";

}  // namespace

TEST_CASE("case 9: rounding toward zero leaves BuildupTime=6% just under 54 frames") {
    const auto under = [](std::string_view engine) {
        return structure_under(engine, "[General] BuildupTime=6%", "Buildup=MK", "", {{"MK", 36}});
    };
    CHECK(calculation(under("opents"), "buildup-delay").result == 3);
    CHECK(calculation(under("retail"), "buildup-delay").result == 2);
    CHECK(calculation(under("vinifera"), "buildup-delay").result == 2);
    CHECK(says(calculation(under("retail"), "buildup-delay"), "toward zero"));
}

TEST_CASE("a door's time and the share of health are rounded toward zero too") {
    const auto travel = [](std::string_view engine) {
        return calculation(structure_under(engine, "Gate=yes DeployTime=6%", "GateStages=9"), "door-travel").result;
    };
    CHECK(travel("opents") == 54);
    CHECK(travel("retail") == 53);
    // 10 × 0.01 is cut to the double below 0.1, and so is 10 / 100. Rounded to nearest, the second would be above it.
    const Simulation tenth =
        structure_under("retail", "[AudioVisual] ConditionYellow=10%", "Foundation=1x1", R"("setup":{"strength":10})");
    CHECK(column(tenth, "shape", 0) == "1");
}

TEST_CASE("case 10: retail re-letters only six prefixes") {
    CHECK(main_file_under("retail", "SAPOWR", "NewTheater=yes") == "SAPOWR.SHP");
    CHECK(main_file_under("opents", "SAPOWR", "NewTheater=yes") == "STPOWR.SHP");
    CHECK(main_file_under("retail", "GAPOWR", "NewTheater=no") == "GTPOWR.SHP");
}

TEST_CASE("case 11: Vinifera re-letters any name, but only with NewTheater") {
    CHECK(main_file_under("vinifera", "GAPOWR", "Foundation=1x1") == "GAPOWR.SHP");
    CHECK(main_file_under("opents", "GAPOWR", "Foundation=1x1") == "GTPOWR.SHP");
    CHECK(main_file_under("vinifera", "HQ", "NewTheater=yes") == "HT.SHP");
    CHECK(main_file_under("opents", "HQ", "NewTheater=yes") == "HQ.SHP");
    CHECK(says(calculation(structure_under("vinifera", "", "Image=GAPOWR"), "file-name"), "only with NewTheater=yes"));
}

TEST_CASE("Vinifera re-letters NARADR unasked, and exempts five kinds of name") {
    CHECK(main_file_under("vinifera", "NARADR", "Foundation=1x1") == "NTRADR.SHP");
    for (const std::string id : {"CITY01", "ABAN01", "BBOARD1", "DGMWAR", "CAOBL1"})
        CHECK(main_file_under("vinifera", id, "NewTheater=yes") == id + ".SHP");
}

TEST_CASE("case 24: a Vinifera silo without special animations stays idle, and fires two game frames on") {
    const Simulation silo = structure_under("vinifera", "NukeSilo=yes", "AnimActive=2,5,4", launch_in_3);
    CHECK(changes(silo, "sequence", 60) == "idle");
    CHECK_FALSE(says(why_at(silo, 4), "The missile leaves"));
    CHECK(says(why_at(silo, 5), "The missile leaves"));
    CHECK(world_at(silo, 7).subject.as<Structure>()->job == Job::Guard);
}

TEST_CASE("a Vinifera silo plays its three special animations in turn, and can hide behind them") {
    const std::string art = "SpecialAnim=X SpecialAnimTwo=Y SpecialAnimThree=Z HideDuringSpecialAnim=yes";
    const Simulation silo = structure_under("vinifera", "NukeSilo=yes", art, launch_in_3);
    CHECK(column(silo, "SpecialAnim", 6) == "- - - X:0 X:1 X:2 -");
    CHECK(column(silo, "SpecialAnimTwo", 9) == "- - - - - - Y:0 Y:1 Y:2 -");
    CHECK(column(silo, "SpecialAnimThree", 12) == "- - - - - - - - - Z:0 Z:1 Z:2 -");
    CHECK(column(silo, "shape", 12) == "0 0 0 -1 -1 -1 -1 -1 -1 -1 -1 -1 0");
    CHECK(says(why_at(silo, 5), "The launch waits"));
    CHECK(says(why_at(silo, 8), "The missile leaves"));
    const Simulation plain = structure_under("retail", "NukeSilo=yes", art, launch_in_3);
    CHECK(changes(plain, "SpecialAnim", 40) == "-");
    CHECK(changes(plain, "shape", 40) == "0");
}

TEST_CASE("a damaged Vinifera silo launches in the damaged form") {
    const Simulation silo =
        structure_under("vinifera", "NukeSilo=yes", "SpecialAnim=X SpecialAnimTwo=X SpecialAnimTwoDamaged=Y",
                        std::string(launch_in_3) + R"(,"setup":{"strength":1})");
    CHECK(changes(silo, "SpecialAnimTwo", 6) == "- Y:0");
}

TEST_CASE("Vinifera's roof art replaces the door's while a jumpjet leaves") {
    const auto files = [](std::string_view engine, std::string_view event) {
        const Simulation factory =
            structure_under(engine, "WeaponsFactory=yes",
                            "DeployingAnim=OPEN UnderDoorAnim=UNDER RoofDeployingAnim=ROOF UnderRoofDoorAnim=PIT",
                            text_of(R"("events":[{{"frame":1,"do":"{}"}}])", event),
                            {{"OPEN", 4}, {"UNDER", 4}, {"ROOF", 4}, {"PIT", 4}});
        std::vector<std::string> names;
        for (const ActorPart& part : world_at(factory, 1).subject->own_parts(factory)) {
            if (part.picture.frame >= 0) names.push_back(part.picture.file->name);
        }
        return joined(names, " ");
    };
    CHECK(files("vinifera", "open-roof") == "ROOF.SHP PIT.SHP");
    CHECK(files("vinifera", "open") == "OPEN.SHP UNDER.SHP");
    CHECK(files("retail", "open-roof") == "OPEN.SHP UNDER.SHP");
}

TEST_CASE("with ts-patches any factory starts ProductionAnim") {
    const auto cue = [](std::string_view engine, const std::string& rules) {
        return calculation(structure_under(engine, rules, "ProductionAnim=X"), "production-cue").summary;
    };
    CHECK(cue("opents", "Factory=AircraftType") == "Nothing in the game starts it");
    CHECK(cue("retail", "Factory=AircraftType") == "It starts when its product leaves");
    CHECK(cue("opents", "Factory=InfantryType") == "It starts when a unit leaves the barracks");
    CHECK(cue("retail", "Power=0") == "Nothing in the game starts it");
}

}  // namespace tickscope::testing
