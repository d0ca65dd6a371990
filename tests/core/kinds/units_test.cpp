// Soldiers, vehicles and terrain, beyond their vectors. The figures are those of docs/engine/units.md.
#include "analysis/all_speeds.h"
#include "analysis/slim_scenario.h"
#include "analysis/solve.h"
#include "play/scene.h"
#include "sim/frame_roles.h"
#include "support/open_scenario.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

const std::string rifleman_rules = lines_of("[InfantryTypes] 0=E1 [E1] Primary=GUN [GUN] ROF=21 Damage=8");
const std::string rifleman_art = lines_of(
    "[E1] Sequence=ACTS FireUp=2 [ACTS] Ready=0,1,1 Walk=8,6,6 Idle1=56,15,0,W Crawl=86,6,6 Prone=86,1,6 Die1=134,15,0 "
    "FireUp=164,6,6 FireProne=212,6,6 Down=260,2,2 Up=276,2,2");

Simulation a_unit(const std::string& kind, const std::string& rules, const std::string& art,
                  const std::string& script) {
    Json scenario = Json::parse("{" + script + "}");
    scenario.update({{"version", 1},
                     {"files", {{"rules.ini", rules}, {"art.ini", art}}},
                     {"shapes", {{"E1", 584}}},
                     {"subject", {{"kind", kind}, {"id", "E1"}}}});
    return simulation_of(scenario);
}

Simulation a_rifleman(const std::string& script = "", const std::string& rules = "") {
    return a_unit("infantry", rifleman_rules + "\n" + lines_of(rules), rifleman_art, script);
}

Simulation a_walker(const std::string& art, const std::string& rules = "", const std::string& script = "") {
    return a_unit("vehicle", lines_of("[VehicleTypes] 0=E1 [GUN] ROF=30 [E1] Primary=GUN " + rules),
                  lines_of("[E1] " + art), script);
}

const std::string attack_east = R"("setup":{"direction":64},"events":[{"frame":1,"do":"attack"}])";

std::vector<Tick> shot_frames(const Simulation& simulation, Tick frames) {
    const Trace rows = trace(simulation, frames);
    const std::vector<Cell>& shots = rows.columns.back().cells;
    std::vector<Tick> fired;
    for (std::size_t row = 1; row < shots.size(); ++row) {
        if (shots[row] != shots[row - 1]) fired.push_back(static_cast<Tick>(row));
    }
    return fired;
}

}  // namespace

TEST_CASE("with WalkFrames=8 and FiringFrames=4 a walker's firing pictures play last to first") {
    // East is facing 3. Standing starts at 8 × 8 and firing at 8 × (8 + 1).
    const Simulation walker = a_walker("WalkFrames=8 FiringFrames=4", "", attack_east);
    CHECK(column(walker, "shape", 9) == "67 87 87 86 86 85 85 84 84 67");
    CHECK(says(calculation(walker, "firing-pictures"), "last to first: 87 down to 84"));
}

TEST_CASE("the retail rifleman shows 194 to 199, shoots on 196, and fires every 24 game frames on average") {
    const Simulation soldier = a_rifleman(attack_east);
    CHECK(column(soldier, "shape", 7) == "5 194 195 196 197 198 199 5");
    CHECK(shot_frames(soldier, 60) == std::vector<Tick>{3, 27, 51});
    CHECK(calculation(soldier, "firing-cycle").result == 24);
    CHECK(calculation(soldier, "shots-per-second").result == 1.25);
}

TEST_CASE("only a soldier's idles follow the game speed") {
    CHECK(calculation(a_rifleman(R"("speed":1)"), "action-idle1").result == 30);
    CHECK(calculation(a_rifleman(R"("speed":2)"), "action-idle1").result == 15);
    CHECK(calculation(a_rifleman(R"("speed":1)"), "action-walk").result == 18);
    CHECK(says(calculation(a_rifleman(), "game-speed-effect"), "Normalized does nothing here"));
    const AllSpeeds speeds = all_speeds(a_rifleman(), RateTable::Campaign);
    CHECK(speeds.plain[1].seconds == 0.5);
    CHECK(speeds.plain[2].cycle.frames == 15);
}

TEST_CASE("a hit drops a soldier at once, and he starts Up 90 game frames later") {
    const Simulation soldier = a_rifleman(R"("events":[{"frame":2,"do":"scare"}])");
    CHECK(world_at(soldier, 2).subject->state_name() == "Down");
    CHECK(world_at(soldier, 91).subject->state_name() == "Prone");
    CHECK(world_at(soldier, 92).subject->state_name() == "Up");
}

TEST_CASE("an upright cyborg crawls on, and a prone one explodes") {
    const Simulation cyborg =
        a_rifleman(R"("setup":{"offspring":true},"events":[{"frame":2,"do":"kill"},{"frame":4,"do":"kill"}])",
                   "[E1] Cyborg=yes [AudioVisual] InfantryExplode=E1");
    CHECK(column(cyborg, "prone", 4) == "false false true true -");
    CHECK(world_at(cyborg, 4).offspring_born == 1);
}

TEST_CASE("a repeated action loops, and all eight directions are drawn at once") {
    const Simulation soldier = a_rifleman(R"("setup":{"repeat":"Down","all_directions":true})");
    CHECK(column(soldier, "shape", 5) == "7 274 275 274 275 274");
    const ArtLibrary library;
    SpriteArt art(library, soldier.mod(), "");
    CHECK(scene_of(soldier, world_at(soldier, 1), art).size() == 16);
}

TEST_CASE("the strip names each picture's actions, and so shows gaps and overlaps") {
    const Simulation soldier = a_rifleman();
    const FileRoles file = frame_roles(soldier).front();
    CHECK(file.uses[8] == std::vector<std::string_view>{"Walk"});
    CHECK(file.uses[86] == std::vector<std::string_view>{"Prone", "Crawl"});
    CHECK(file.roles[71] == FrameRole::NeverDrawn);
    CHECK(file.roles[292] == FrameRole::Shadow);
    CHECK(says(calculation(soldier, "picture-layout"), "nothing shows 71 to 85, 149 to 163"));
}

TEST_CASE("an action is edited in the section that Sequence names") {
    OpenScenario open({{"rules.ini", rifleman_rules}, {"art.ini", rifleman_art}}, "E1");
    open.set("Walk", "8,4,4");
    open.set("Hover", "1,2,3");
    CHECK(open.value("Walk") == "8,4,4");
    CHECK(open.value("Hover") == "1,2,3");
    CHECK(open.saved("art.ini").starts_with(lines_of("[E1] Sequence=ACTS FireUp=2 [ACTS] Ready=0,1,1 Walk=8,4,4")));

    const OpenScenario bare({{"rules.ini", rifleman_rules}}, "E1");
    CHECK_FALSE(set_key(*bare.mod(), bare.simulation().subject(), {&bare.key("Walk"), "1,1,1"}));
}

TEST_CASE("a soldier's actions are inherited, carried by a link, and checked for slips") {
    OpenScenario open({{"rules.ini", rifleman_rules + "\n"},
                       {"art.ini", lines_of("[E1] Sequence=ACTS Crawls=yes [BASE] Walk=8,6,6 Die1=1,1,0 [ACTS] "
                                            "$Inherits=BASE ready=0,1,1 [OTHER] Walk=1,1,1") +
                                       "\n"}},
                      "E1");
    open.scenario.engine = profile_called("vinifera");
    CHECK(open.value("Walk") == "8,6,6");
    const ModPointer mod = open.mod();
    const Slips slips = SlipFinder(*mod).in_type({TypeKind::Infantry, 0});
    REQUIRE(slips.size() == 1);
    CHECK(slips[0].diagnostic.rule == "key-case");

    OpenScenario linked = open;
    linked.scenario = slim_scenario(open.scenario, *mod).value();
    CHECK(linked.value("Walk") == "8,6,6");
    CHECK_FALSE(linked.saved("art.ini").contains("OTHER"));
}

TEST_CASE("a synced walker's cycle is the one that it plays") {
    // The second shot has no sync, and restarts a countdown of 7, which meets the first sync 4 game frames later.
    const Simulation walker = a_walker("FiringFrames=4 FiringSyncFrame1=3", "[GUN] Burst=2", attack_east);
    CHECK(shot_frames(walker, 22) == std::vector<Tick>{5, 9, 13, 17, 21});
    CHECK(calculation(walker, "firing-cycle").result == 8);
    CHECK_FALSE(calculation(a_walker("FiringFrames=4 FiringSyncFrame1=8"), "firing-cycle").result);
}

TEST_CASE("the first layer fixes a vehicle's Start defaults") {
    const ModPointer mod = mod_of({{"rules.ini", lines_of("[VehicleTypes] 0=V [V] Strength=1")},
                                   {"firestrm.ini", lines_of("[V] Image=W")},
                                   {"art.ini", lines_of("[V] WalkFrames=2 FiringFrames=1 [W] WalkFrames=5")}},
                                  {{"W", 200}});
    CHECK(column(simulation_of(mod, "V"), "shape", 0) == "17");
}

TEST_CASE("a voxel is not drawn, and still gives its weapon's timing") {
    const Simulation tank =
        a_walker("Voxel=yes WalkFrames=0 FiringFrames=4", "Turret=yes", R"("events":[{"frame":1,"do":"move"}])");
    CHECK(column(tank, "shape", 2) == "-1 -1 -1");
    CHECK(says(calculation(tank, "model"), "not drawn"));
    CHECK(calculation(tank, "firing-cycle").result == 31);
    const Simulation jet =
        simulation_of(mod_of(lines_of("[AircraftTypes] 0=JET [JET] Primary=GUN [GUN] ROF=30"), ""), "JET");
    CHECK(says(calculation(jet, "firing-cycle").caveat, "not modelled"));
}

TEST_CASE("a limpet drone loops ten pictures, one in each game frame") {
    CHECK(column(a_walker("WalkFrames=0", "IsLimpetDrone=yes"), "shape", 11) == "0 1 2 3 4 5 6 7 8 9 0 1");
}

TEST_CASE("terrain is solved by its delay, and stops the game if it must measure a missing file") {
    const std::string rules =
        lines_of("[TerrainTypes] 0=T [T] IsAnimated=yes SpawnsTiberium=yes AnimationRate=3 AnimationProbability=.02");
    const Simulation tree = simulation_of(mod_of(rules, "", {{"T", 20}}), "T");
    const auto solution = solve(tree, motions_of(tree.mod(), tree.subject()).front(), 2, RateTable::Campaign);
    CHECK(solution.value().options.front().lines == std::vector<std::string>{"AnimationRate=6"});
    CHECK(fault_of(simulation_of(mod_of(rules, ""), "T"), 9) == "missing-shape in 4");
}

TEST_CASE("a snippet's soldier, walker, tree and weapon are known by their keys") {
    const ModPointer mod = mod_of({{"pasted 1", lines_of("[MAN] Sequence=ACTS [ACTS] Ready=0,1,1 [MECH] WalkFrames=8 "
                                                         "FiringFrames=4 [TREE] IsAnimated=yes Strength=5 "
                                                         "[GUN] ROF=5 Damage=1 Warhead=BANG Projectile=SHOT [SHOT] "
                                                         "Image=SHELL Arcing=yes [GAS] Damage=1 Warhead=BANG")}});
    std::string kinds;
    for (const char* id : {"MAN", "MECH", "TREE", "GUN", "GAS"})
        kinds += text_of("{} ", type_kind_names[simulation_of(mod, id).subject().kind]);
    CHECK(kinds == "infantry vehicle terrain weapon particle ");
    CHECK(mod->registry.all(TypeKind::Building).empty());
    CHECK(mod->registry.all(TypeKind::Infantry).size() == 1);
    CHECK(calculation(simulation_of(mod, "MECH"), "walk-cycle").result == 8);
}

}  // namespace tickscope::testing
