// Weapons, beyond their vectors. The figures are those of docs/engine/weapons.md.
#include "analysis/solve.h"
#include "sim/kind.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// `rules` continues the weapon's section.
Simulation a_weapon(const std::string& rules, const std::string& script = "", const std::string& map = "") {
    Json scenario = Json::parse("{" + script + "}");
    scenario.update({{"version", 1}, {"subject", {{"kind", "weapon"}, {"id", "GUN"}}}});
    scenario["files"]["rules.ini"] = lines_of(
                                         "[AudioVisual] Gravity=6 [VehicleTypes] 0=TANK [TANK] Primary=GUN [BANG] "
                                         "AnimList=POP,BOOM [HIT] Inviso=yes "
                                         "[SHELL] Arcing=yes [GUN] Warhead=BANG Damage=10 Range=5 " +
                                         rules) +
                                     "\n";
    if (!map.empty()) scenario["files"]["a.map"] = lines_of("[Basic] Name=A [Map] Size=0,0,9,9 " + map);
    return simulation_of(scenario);
}

// Its particles live for 40 to 49 game frames.
const std::string railgun =
    "Projectile=HIT IsRailgun=yes AttachedParticleSystem=RAIL [ParticleSystems] 0=RAIL [RAIL] BehavesLike=Railgun "
    "HoldsWhat=BIT [Particles] 0=BIT [BIT] BehavesLike=Railgun MaxEC=40 ColorList=(1,2,3),(4,5,6)";

}  // namespace

TEST_CASE("a railgun cannot fire again until its last particle has gone, whatever ROF says") {
    const Simulation fast = a_weapon("ROF=1 " + railgun);
    CHECK(column(fast, "shots", 150) == column(a_weapon("ROF=30 " + railgun), "shots", 150));
    const Calculation cycle = calculation(fast, "firing-cycle");
    CHECK(says(cycle, "holds it for longer than ROF"));
    const auto held = static_cast<Tick>(cycle.result.value());
    CHECK(held >= 40);
    CHECK(world_at(fast, held - 1).live_objects() > 1);
    CHECK(world_at(fast, held).live_objects() == 1);
    CHECK(changes(fast, "shots", held) == "0 1");
    CHECK(changes(fast, "shots", held + 1) == "0 1 2");
    CHECK(calculation(a_weapon("ROF=200 " + railgun), "firing-cycle").result == 200);
}

TEST_CASE("the cycle averages the draws as each kind of firer notices them") {
    CHECK(calculation(a_weapon("ROF=21"), "firing-cycle").result == 22);
    CHECK(calculation(a_weapon("ROF=21", R"("setup":{"firer":"structure"})"), "firing-cycle").result.value() ==
          doctest::Approx(22 + 1.0 / 3));
    CHECK(calculation(a_weapon("ROF=50 Burst=2"), "firing-cycle").result == 55);
    CHECK(calculation(a_weapon("ROF=50 Burst=2147483647"), "firing-cycle").result == 4.0 * 2147483646 + 51);
    CHECK(calculation(a_weapon("ROF=50 Burst=2 Projectile=HIT [HIT] Cluster=3"), "damage-per-second").result.value() ==
          doctest::Approx(60.0 * 30 / 55));
}

TEST_CASE("each unit that carries a weapon has its own cycle, and an elite has its abilities") {
    const Simulation gun = a_weapon(
        "ROF=60 [General] VeteranROF=.20 [BuildingTypes] 0=TOWER [TOWER] Secondary=GUN [TANK] Elite=GUN "
        "EliteAbilities=FASTER,rof");
    CHECK(calculation(gun, "firing-cycle-TANK").result == 61);
    CHECK(calculation(gun, "firing-cycle-TANK-elite").result == 50);
    CHECK(calculation(gun, "firing-cycle-TOWER-secondary").result.value() == doctest::Approx((61 + 61 + 63) / 3.0));
}

TEST_CASE("a veteran's reload is rounded as the engine rounds") {
    const std::string rules = "ROF=60 Projectile=HIT [General] VeteranROF=20%";
    const std::string setup = R"("setup":{"rof_ability":true,"rof_extras":[0]})";
    CHECK(column(a_weapon(rules, setup), "reload", 1) == "0 50");
    // 1 / 1.25 is then just under 0.8.
    CHECK(column(a_weapon(rules + " VeteranROF=.25", setup), "reload", 1) == "0 48");
    CHECK(column(a_weapon(rules + " VeteranROF=.25", setup + R"(,"engine":"retail")"), "reload", 1) == "0 47");
}

TEST_CASE("an arcing shot reaches 1.2 × Range, and a map's Gravity does not change its speed") {
    CHECK(changes(a_weapon("Projectile=SHELL", R"("setup":{"distance":1536})"), "shots", 1) == "0 1");
    CHECK(changes(a_weapon("Projectile=SHELL", R"("setup":{"distance":1537})"), "shots", 1) == "0");
    CHECK(changes(a_weapon("Projectile=SHELL", R"("setup":{"distance":3072})", "[AudioVisual] Gravity=3"), "shots",
                  1) == "0 1");
    CHECK(calculation(a_weapon("Projectile=SHELL", R"("setup":{"distance":1024})"), "flight-time").result == 11);
}

TEST_CASE("a level shot that lands at 570 hits at 900 and misses at 1100") {
    CHECK(says(calculation(a_weapon("Projectile=FLAT", R"("setup":{"distance":900})"), "flight-time"), "to hit"));
    CHECK(says(calculation(a_weapon("Projectile=FLAT", R"("setup":{"distance":1100})"), "flight-time"),
               "landing at 570"));
}

TEST_CASE("a homing shot's time is labelled as an estimate") {
    const Calculation flight =
        calculation(a_weapon("Projectile=DART Speed=100 [DART] ROT=5 Acceleration=500"), "flight-time");
    CHECK(flight.result == 5);
    CHECK(says(flight.caveat, "homing path"));
}

TEST_CASE("the calculation says which explosion is picked") {
    CHECK(calculation(a_weapon("Projectile=HIT Damage=24"), "explosion").summary.starts_with("POP"));
    CHECK(calculation(a_weapon("Projectile=HIT Damage=25"), "explosion").summary.starts_with("BOOM"));
    CHECK(column(a_weapon("Projectile=HIT ROF=0 [BANG] EMEffect=yes [HIT] Cluster=2",
                          R"("setup":{"explosion_picks":[0,3,2]})"),
                 "explosion", 2) == " BOOM POP");
}

TEST_CASE("a weapon without a projectile stops the game at once, and one without a warhead on impact") {
    CHECK(fault_of(a_weapon("Range=0"), 9) == "missing-projectile in 1");
    CHECK(fault_of(a_weapon("Projectile=FLAT Warhead=none"), 9) == "missing-warhead in 6");
}

TEST_CASE("the flash and the explosion play together") {
    const Simulation gun = a_weapon("Projectile=HIT ROF=50 Anim=FLASH", R"("setup":{"offspring":true})");
    CHECK(world_at(gun, 1).offspring_born == 2);
}

TEST_CASE("Solve finds the ROF for a wanted rate") {
    const Simulation gun = a_weapon("ROF=5 Burst=2");
    const Motion motion = motions_of(gun.mod(), gun.subject()).front();
    CHECK(motion.firer == "TANK");
    // One shot a second is a burst in 60 game frames: a gap of 4, ROF, and an extra of 1.
    CHECK(solve(gun, motion, motion.shots / 1.0, RateTable::Campaign).value().options.front().lines ==
          std::vector<std::string>{"ROF=55"});
}

TEST_CASE("dragging the target sets the distance and the direction") {
    const Simulation gun = a_weapon("Projectile=HIT");
    Setup setup;
    CHECK(gun.kind().target_in(gun.mod(), 0, setup) == Coord{1195, 0, 0});
    gun.kind().aim(setup, {0, -700, 0});
    CHECK(gun.kind().target_in(gun.mod(), 0, setup) == Coord{0, -700, 0});
    CHECK(column(gun.with(gun.subject(), {.setup = setup}), "blast_x", 1) == "-1 700");
}

TEST_CASE("a name that is both a weapon and an animation means the animation") {
    CHECK(
        simulation_of(mod_of(lines_of("[Weapons] 0=A [TerrainTypes] 0=A [Animations] 0=A"), ""), "A").subject().kind ==
        TypeKind::Anim);
}

}  // namespace tickscope::testing
