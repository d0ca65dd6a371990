// The check figures and crashes of docs/engine/particle-systems.md, and what the particle vectors leave out.
#include "kinds/particle_system/particle_system.h"
#include "kinds/particle/particle_actor.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

constexpr const char* stock_flame =
    "BehavesLike=Fire Velocity=28 Deacc=0.01 MaxEC=500 StartStateAI=1 EndStateAI=19 FinalDamageState=14 Normalized=yes "
    "DeleteOnStateLimit=yes";
constexpr const char* plain_spark = "BehavesLike=Spark MaxEC=50 MinZVelocity=40 ColorList=(255,0,0),(0,0,255)";

ParticleSystem system_at(const Simulation& simulation, Tick frame) {
    return *world_at(simulation, frame).subject.as<ParticleSystem>();
}

Coord particle_offset_at(const Simulation& simulation, Tick frame) {
    return world_at(simulation, frame).subject.as<LoneParticle>()->particle.position - default_origin;
}

}  // namespace

TEST_CASE("the stock flame tank emits 7 or 8 flames of interval 3, and is removed on turn 93 to 102") {
    std::set<int> counts;
    for (int run = 0; run < 40; ++run) {
        const Simulation stream = a_system(
            "BehavesLike=Fire SpawnFrames=4 Lifetime=30", stock_flame,
            text_of(R"("seed":{},"setup":{{"target":[1088,0,0],"clock":{},"object_id":1000000}})", run, 13 * run));
        const ParticleSystem closed = system_at(stream, 31);
        counts.insert(closed.emitted);
        for (const Particle& flame : closed.particles) CHECK(flame.interval == 3);
        const Tick removed = world_at(stream, 200).gone_in.value();
        CHECK((removed >= 93 && removed <= 102));
    }
    CHECK(counts == std::set{7, 8});
}

TEST_CASE("a stream emits by the game's clock, and its flames alternate between odd and even ids") {
    const Simulation stream = a_system("BehavesLike=Fire SpawnFrames=4", stock_flame, R"("setup":{"clock":2})");
    CHECK(column(stream, "emitted", 7) == "0 0 0 1 1 1 1 2");
    std::set<int> ids;
    for (const Particle& flame : system_at(stream, 7).particles) ids.insert(flame.id);
    CHECK(ids == std::set{1000001, 1000002});
    CHECK(system_at(stream, 3).particles[0].position == default_origin + Coord{0, 0, 1});
}

TEST_CASE("a stream sways sideways by -44 to 48 leptons, and a third of that close up") {
    std::set<int> sways;
    for (Tick clock = 0; clock < 500; ++clock) sways.insert(flame_sway({}, {1000, 0, 0}, clock).y);
    CHECK(*sways.begin() == -44);
    CHECK(*sways.rbegin() == 48);
    // At clock 12 the wave is at its top.
    const std::pair<Coord, Coord> pushes[]{
        {{0, -900}, {48, 0}},    {{900, -900}, {48, 48}},   {{900, 0}, {0, 48}},   {{900, 900}, {-48, 48}},
        {{0, 900}, {-48, 0}},    {{-900, 900}, {-48, -48}}, {{-900, 0}, {0, -48}}, {{-900, -900}, {48, -48}},
        {{0, 0, 900}, {-48, 0}}, {{199, 0}, {0, 16}}};
    for (const auto& [aim, push] : pushes) CHECK(flame_sway({}, aim, 12) == push);
}

TEST_CASE("at 1280 leptons an even flame reaches state 14 in frames 53 to 56, and an odd one in 66 to 70") {
    for (int run = 0; run < 20; ++run) {
        const Simulation flame = a_particle(std::string(stock_flame) + " StartStateAI=0 Deacc=0",
                                            text_of(R"("seed":{0},"setup":{{"object_id":{0}}})", run));
        const auto state_at = [&](Tick frame) {
            return world_at(flame, frame).subject.as<LoneParticle>()->particle.state;
        };
        CHECK(state_at(run % 2 == 0 ? 52 : 65) == 13);
        CHECK(state_at(run % 2 == 0 ? 56 : 70) == 14);
        // It flies at about 90% of Velocity, and so passes the target in about frame 52.
        CHECK(std::abs(particle_offset_at(flame, 52).x - 1280) < 80);
    }
}

TEST_CASE("the stock plume emits 170 puffs, fades from turn 1210 and closes on turn 2001") {
    const Simulation plume =
        a_system("BehavesLike=Smoke SpawnFrames=10 Slowdown=.0025 SpawnCutoff=15 SpawnTranslucencyCutoff=13",
                 "BehavesLike=Smoke MaxEC=30");
    World world = plume.start();
    const ParticleSystem& system = *world.subject.as<ParticleSystem>();
    std::optional<Tick> first_faded;
    while (!system.closing) {
        plume.step(world);
        if (!first_faded && std::ranges::contains(system.particles, 25, &Particle::translucency))
            first_faded = world.frame;
    }
    CHECK(system.emitted == 170);
    CHECK(first_faded == 1210);
    CHECK(world.frame == 2001);
}

TEST_CASE("with its defaults a plume closes on its first turn, after one faded puff of speed 2") {
    const ParticleSystem plume = system_at(a_system("BehavesLike=Smoke", "BehavesLike=Smoke MaxEC=30"), 1);
    CHECK(plume.closing);
    REQUIRE(plume.particles.size() == 1);
    CHECK(plume.particles[0].translucency == 25);
    CHECK(plume.particles[0].speed == 2);
    CHECK(plume.particles[0].position == default_origin + Coord{0, 0, 10});
}

TEST_CASE("a dying puff of smoke has two successors, on opposite sides") {
    const ParticleSystem plume =
        system_at(a_system("BehavesLike=Smoke", "NextParticle=NEXT Radius=80 [NEXT] MaxEC=50 Translucency=75"), 2);
    REQUIRE(plume.particles.size() == 2);
    const Coord apart = plume.particles[0].position - default_origin;
    CHECK(plume.particles[1].position - default_origin == Coord{-apart.x, -apart.y, 10});
    CHECK((std::abs(apart.x) >= 10 && std::abs(apart.x) <= 19));
    for (const Particle& puff : plume.particles) CHECK((puff.translucency == 25 || puff.translucency == 50));
    CHECK(plume.emitted == 1);
}

TEST_CASE("gas, weak gas and web systems emit nothing, and replace a dying particle by one successor") {
    for (const std::string behaviour : {"Gas", "WeakGas", "Web"}) {
        const Simulation cloud =
            a_system("BehavesLike=" + behaviour, "NextParticle=NEXT NextParticleOffset=1,2,3 [NEXT] MaxEC=1");
        CHECK(column(cloud, "alive", 4) == "1 1 0 0 0");
        CHECK(system_at(cloud, 1).particles[0].position == default_origin + Coord{1, 2, 3});
    }
}

TEST_CASE("fire, spark and railgun systems make no successors") {
    for (const std::string keys : {"Fire Lifetime=1", "Spark SparkSpawnFrames=1", "Railgun"}) {
        CHECK(world_at(a_system("BehavesLike=" + keys, "NextParticle=NEXT [NEXT] MaxEC=99"), 50).gone_in.value() <= 2);
    }
}

TEST_CASE("a spark system always bursts on its last frame, with half of ParticleCap up to all of it") {
    for (int seed = 0; seed < 10; ++seed) {
        const Simulation sparks =
            a_system("BehavesLike=Spark SparkSpawnFrames=3 ParticleCap=21", plain_spark, text_of("\"seed\":{}", seed));
        CHECK(system_at(sparks, 2).emitted == 0);
        const ParticleSystem burst = system_at(sparks, 3);
        CHECK(burst.closing);
        CHECK((burst.emitted >= 10 && burst.emitted <= 19));
        // Launched at 40, less the default Gravity of 3 twice.
        CHECK(burst.particles[0].position == default_origin + Coord{0, 0, 34});
    }
}

TEST_CASE("a railgun lays distance x ParticlesPerCoord particles in a spiral on its first turn") {
    const Simulation beam = a_system("BehavesLike=Railgun", "BehavesLike=Railgun MaxEC=20 ColorList=(1,1,1),(2,2,2)");
    const ParticleSystem trace = system_at(beam, 1);
    CHECK(trace.closing);
    REQUIRE(trace.emitted == 128);
    CHECK(trace.particles[0].position == default_origin + Coord{0, 25, 0});
    // Number 4 is 40 leptons along, at an angle of 1 radian.
    CHECK(trace.particles[4].position == default_origin + Coord{40, 13, 21});
    CHECK(world_at(beam, 99).gone_in == 29);
}

TEST_CASE("a system's crashes stop the game on the frame that the traps give") {
    const std::array<const char*, 3> rows[]{
        {"BehavesLike=Fire SpawnFrames=0", "", "divide-by-zero in 1"},
        {"BehavesLike=Smoke SpawnFrames=0", "", "divide-by-zero in 1"},
        {"BehavesLike=Gas SpawnFrames=0", "", "none"},
        {"BehavesLike=Smoke SpawnFrames=2 Slowdown=-0.5 SpawnCutoff=9", "", "divide-by-zero in 4"},
        {"BehavesLike=Smoke SpawnRadius=-1", "", "divide-by-zero in 1"},
        {"BehavesLike=Spark SparkSpawnFrames=2 ParticleCap=-1", "", "divide-by-zero in 2"},
        {"BehavesLike=Spark SparkSpawnFrames=1 ParticleCap=0", "", "divide-by-zero in 1"},
        {"BehavesLike=Spark SparkSpawnFrames=1 ParticleCap=1", "", "divide-by-zero in 1"},
        {"BehavesLike=Spark SparkSpawnFrames=1 ParticleCap=2", "", "none"},
        {"BehavesLike=Spark ParticleCap=0", "", "none"},
        {"BehavesLike=Spark SparkSpawnFrames=1 HoldsWhat=<none>", "", "missing-type in 1"},
        {"BehavesLike=Railgun HoldsWhat=<none>", "", "missing-type in 1"},
        {"BehavesLike=Fire HoldsWhat=<none>", "", "none"},
        {"BehavesLike=Fire", "MaxEC=0", "divide-by-zero in 1"},
        {"BehavesLike=Gas", "BehavesLike=Gas MaxEC=99 EndStateAI=9 WindEffect=11", "divide-by-zero in 1"},
        {"BehavesLike=Gas", "BehavesLike=Gas MaxEC=99 EndStateAI=9 WindEffect=10", "none"},
        {"BehavesLike=Railgun", "BehavesLike=Railgun MaxEC=9", "empty-colour-list in 1"},
        {"BehavesLike=Smoke", "NextParticle=BIT Radius=7", "divide-by-zero in 2"},
        {"BehavesLike=Smoke", "NextParticle=NEXT Radius=8", "none"},
        {"BehavesLike=Spark SparkSpawnFrames=1", "BehavesLike=Spark XVelocity=0", "divide-by-zero in 1"},
        {"BehavesLike=Spark SparkSpawnFrames=1", "YVelocity=0", "divide-by-zero in 1"},
        {"BehavesLike=Spark SparkSpawnFrames=1", "ZVelocityRange=0", "divide-by-zero in 1"},
    };
    for (const auto& [system, particle, fault] : rows) {
        INFO(std::string(system), " holding ", std::string(particle));
        CHECK(fault_of(a_system(system, particle), 20) == fault);
    }
}

TEST_CASE("sparks without colours stop the game only where they are drawn") {
    const auto fault = [](int detail) {
        return fault_of(a_system("BehavesLike=Spark SparkSpawnFrames=1", "BehavesLike=Spark MaxEC=9 MinZVelocity=40",
                                 text_of(R"("setup":{{"detail":{}}})", detail)),
                        20);
    };
    CHECK(fault(1) == "empty-colour-list in 1");
    CHECK(fault(0) == "none");
}

TEST_CASE("a lone particle without colours stops the game when it is drawn, which trace does only if asked") {
    CHECK(fault_of(a_particle("BehavesLike=Railgun"), 5) == "empty-colour-list in 0");
    CHECK(fault_of(a_particle("BehavesLike=Spark", R"("setup":{"detail":0})"), 5) == "none");
    Json scenario = Json::parse(R"({"version":1,"subject":{"kind":"particle","id":"BIT"},
        "files":{"rules.ini":"[Particles]\n0=BIT\n[BIT]\nBehavesLike=Railgun\n"}})");
    CHECK(fault_of(simulation_of(scenario), 5) == "none");
    scenario["setup"]["drawn"] = true;
    CHECK(fault_of(simulation_of(scenario), 5) == "empty-colour-list in 0");
}

TEST_CASE("a flame made as a successor stops the game when it first hurts an object") {
    const std::string flame = "BehavesLike=Fire Velocity=9 MaxEC=9 Damage=2 MaxDC=3";
    const std::string parent = "MaxEC=1 Velocity=9 NextParticle=NEXT [NEXT] " + flame;
    const std::string occupied = R"("setup":{"occupied":true})";
    // It is made in turn 1, and first acts in turn 2.
    CHECK(fault_of(a_system("BehavesLike=Gas", parent, occupied), 20) == "missing-owner in 4");
    CHECK(fault_of(a_system("BehavesLike=Gas", parent), 20) == "none");
    CHECK(fault_of(a_system("BehavesLike=Gas", flame, occupied), 20) == "none");
}

TEST_CASE("smoke whose successors loop doubles until the object limit") {
    // Turn n holds 2 to the power of n - 1, and 131,072 is the first above 100,000.
    CHECK(fault_of(a_system("BehavesLike=Smoke", "NextParticle=BIT Radius=8"), 50) == "object-limit in 18");
}

TEST_CASE("smoke rises by its speed, and the wind moves gas less than smoke toward the south-east") {
    const std::string wind = " MaxEC=99 EndStateAI=9 [General] WindDirection=3";
    CHECK(particle_offset_at(a_particle("BehavesLike=Gas WindEffect=10" + wind), 1) == Coord{1, 2, 0});
    const Coord smoke = particle_offset_at(a_particle("BehavesLike=Smoke Velocity=10 WindEffect=3" + wind), 1);
    CHECK(smoke.x == 6);
    CHECK(smoke.y == 6);
    CHECK((smoke.z >= 9 && smoke.z <= 11));
}

}  // namespace tickscope::testing
