// What holds for every mod: tried on seeded random ones, and on the extreme values of every key.
#include "analysis/slips/slips.h"
#include "kinds/anim/anim_script.h"
#include "kinds/building/building_script.h"
#include "kinds/particle/particle_script.h"
#include "play/kinds.h"
#include "play/load_mod.h"
#include "support/files.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

constexpr std::array played_kinds{TypeKind::Building, TypeKind::Anim, TypeKind::Particle, TypeKind::ParticleSystem,
                                  TypeKind::VoxelAnim};

// Types are called after their kind: ANIM0, ANIM1. A section is found by whether it is art, and its name.
struct MadeMod {
    std::map<std::pair<bool, std::string>, std::string> sections;

    static std::string id_of(TypeKind kind, int number) {
        return text_of("{}{}", upper(type_kind_names[kind]), number);
    }

    void set(TypeKind kind, int number, const Key& key, std::string_view value) {
        sections[{is_in_art(key.home), id_of(kind, number)}] += text_of("{}={}\n", key.name, value);
    }

    ModPointer load(int types_of_each_kind, const std::string& globals = "") const {
        std::array<std::string, 2> texts{globals};
        for (const TypeKind kind : played_kinds) {
            texts[0] += text_of("\n[{}]\n", type_list_names[kind]);
            for (int i = 0; i < types_of_each_kind; ++i) texts[0] += text_of("{}={}\n", i, id_of(kind, i));
        }
        for (const auto& [where, lines] : sections)
            texts[where.first ? 1 : 0] += text_of("[{}]\n{}\n", where.second, lines);
        const GivenFiles layers{{IniFile::read("rules.ini", texts[0]).value()},
                                {IniFile::read("art.ini", texts[1]).value()}};
        return load_mod(layers, ModOptions{.assume_missing_shapes = true});
    }
};

std::string ordinary_value(const Key& key, Random& random) {
    const auto small = [&] { return random.between(1, 9); };
    switch (key.format.reader) {
    case Reader::Boolean: return random.between(0, 2) == 0 ? "yes" : "no";
    case Reader::Behaviour: return std::string(behaviour_names.words[random.between(1, 7)]);
    case Reader::TypeName:
    case Reader::StrictTypeName: return MadeMod::id_of(key.format.names, random.between(0, 2));
    case Reader::Text: return "PICTURE";
    case Reader::ColourList: return "(1,2,3),(4,5,6),(7,8,9)";
    case Reader::Decimal:
    case Reader::Single: return text_of("{}", small() * (key.name == "ParticlesPerCoord" ? 0.002 : 0.7));
    case Reader::Integer:
        return text_of("{}", key.name == "Rate" || key.name == "Strength"  ? 100 * small()
                             : key.name == "Radius" || key.name == "MaxEC" ? 8 * small()
                                                                           : small());
    case Reader::SignedByte:
    case Reader::UnsignedByte: return text_of("{}", small());
    default: return joined(std::array{std::to_string(small()), std::to_string(small()), std::to_string(small())}, ",");
    }
}

ModPointer random_mod(Random& random) {
    MadeMod made;
    for (const TypeKind kind : played_kinds) {
        for (int number = 0; number < 3; ++number) {
            for (const Key* key : keys_of(kind).all()) {
                const bool is_wanted = key->format.reader == Reader::Behaviour || key->name == "MaxEC" ||
                                       key->name == "Radius" || key->name == "ColorList" ||
                                       key->name == "TrailerSeperation" || random.between(0, 1) == 0;
                // Only the first animation trails and leaves others, which keeps the crowd small.
                const bool breeds =
                    kind == TypeKind::Anim && key->format.reader == Reader::TypeName && key->name != "Next";
                if (!is_wanted || key->name == "Image" || (breeds && number > 0)) continue;
                const bool names_anim = key->format.reader == Reader::TypeName && kind == TypeKind::Anim;
                made.set(kind, number, *key,
                         names_anim ? MadeMod::id_of(kind, random.between(1, 2)) : ordinary_value(*key, random));
            }
        }
    }
    return made.load(3);
}

// Every action once, in a random order.
Script random_script(Random& random, Tick frames) {
    Script script{.speed = random.between(0, 6), .seed = random.between(0, 999)};
    script.setup.set(start_field, static_cast<Start>(random.between(0, 1)));
    script.setup.set(clock_field, random.between(0, 99));
    Actions actions{&speed_action};
    for (const Kind* kind : all_kinds()) actions.append_range(kind->actions());
    for (const Action* action : actions) {
        Event& event = script.events.emplace_back(random.between(1, frames), *action);
        for (const ScriptField* field : action->fields) {
            if (field->form == ScriptField::Form::Flag) continue;
            const int number = field->words.empty() ? std::min(random.between(1, 6), field->most)
                                                    : random.between(field->least, field->most);
            event.fields.set_value(*field, field->form == ScriptField::Form::Text ? FieldValue("BUILDING0") : number);
        }
    }
    return script;
}

template <class Check>
void for_random_simulations(int mods, Tick frames, Check check) {
    for (int seed = 0; seed < mods; ++seed) {
        Random random(seed);
        const ModPointer mod = random_mod(random);
        for (const TypeKind kind : played_kinds) {
            INFO("seed ", seed, ", ", type_kind_names[kind]);
            check(Simulation(mod, {kind, 0}, random_script(random, frames)), random);
        }
    }
}

std::vector<std::string> extreme_values(const Key& key) {
    const bool is_narrowed =
        key.format.reader != Reader::Integer || key.name == "LoopCount" || key.name.starts_with("Max");
    std::vector<std::string> integers{"0", "-1", "2147483647", "-2147483648"};
    if (is_narrowed) integers.insert(integers.end(), {"127", "-128", "255", "32767", "-32768", "65535"});
    switch (key.format.reader) {
    case Reader::Boolean: return {"yes"};
    case Reader::Behaviour:
    case Reader::ColourList: return {"nan", "(-1,2147483647,-2147483648)"};
    case Reader::Text:
    case Reader::TypeName:
    case Reader::StrictTypeName: return {"<none>", std::string(70, 'T')};
    case Reader::Decimal:
    case Reader::Single: return {"0", "-1", "nan", "1e38", "-1e38", "1e-44", "2147483648"};
    case Reader::Integer:
    case Reader::SignedByte:
    case Reader::UnsignedByte: return integers;
    default:
        return {
            "0,0,0",      "-1,-1,-1",       "2147483647,2147483647,2147483647", "-2147483648,2147483647,-2147483648",
            "1e38,nan,1", "1e38,1e38,-1e38"};
    }
}

// The sanitizers do most of the checking.
void run_everything(const ModPointer& mod, TypeKind kind, const Script& script) {
    Playback playback(Simulation(mod, {kind, 0}, script));
    playback.seek(8);
    Calculations all = explain(playback.simulation(), RateTable::Campaign);
    std::ranges::move(explain_moment(playback, RateTable::Campaign), std::back_inserter(all));
    REQUIRE(std::ranges::none_of(all, [](const Calculation& each) { return each.summary.empty(); }));
}

struct Base {
    TypeKind kind;
    const char* keys;
};

// Each is short-lived, and uses as many of its keys as it can.
constexpr Base bases[]{
    {TypeKind::Building,
     "Strength=9 NukeSilo=yes AnimIdle=0,2,1 AnimActive=2,2,1 Buildup=MK ActiveAnim=ANIM0 SiloDamage=yes Storage=8 "
     "SpecialAnim=ANIM0 ChargeAnim=yes TurretAnim=ANIM0"},
    {TypeKind::Building, "Strength=9 Gate=yes Buildup=MK DeployTime=1%"},
    {TypeKind::Anim, "End=2 LoopEnd=2 LoopCount=2 Damage=1 Translucent=yes Normalized=yes Bouncer=yes"},
    {TypeKind::Particle,
     "BehavesLike=Fire Normalized=yes Velocity=9 EndStateAI=3 MaxEC=9 Damage=1 DeleteOnStateLimit=yes"},
    {TypeKind::Particle, "BehavesLike=Smoke Velocity=9 EndStateAI=3 MaxEC=9 WindEffect=1 DeleteOnStateLimit=yes"},
    {TypeKind::Particle, "BehavesLike=Gas EndStateAI=3 MaxEC=9 WindEffect=1 DeleteOnStateLimit=yes"},
    {TypeKind::ParticleSystem, "BehavesLike=Fire Lifetime=2 HoldsWhat=PARTICLE0"},
    {TypeKind::ParticleSystem, "BehavesLike=Smoke Lifetime=2 SpawnCutoff=3 Slowdown=1 HoldsWhat=PARTICLE0"},
    {TypeKind::ParticleSystem, "BehavesLike=Spark SparkSpawnFrames=2 ParticleCap=4 HoldsWhat=PARTICLE0"},
    {TypeKind::ParticleSystem, "BehavesLike=Railgun ParticlesPerCoord=.003 HoldsWhat=PARTICLE0"},
    {TypeKind::VoxelAnim, "Duration=9"},
};

MadeMod mod_from(const Base& base) {
    MadeMod made;
    if (base.kind == TypeKind::ParticleSystem) {
        const std::string_view behaviour = split(base.keys, ' ')[0];
        made.sections[{false, "PARTICLE0"}] =
            lines_of(text_of("{} MaxEC=3 Velocity=5 ColorList=1,2,3,4,5,6 ", behaviour));
    }
    for (const std::string_view line : split(base.keys, ' ')) {
        const std::vector<std::string_view> halves = split(line, '=');
        made.set(base.kind, 0, *keys_of(base.kind).meant_by(halves[0]), halves[1]);
    }
    return made;
}

Script every_event() {
    return script_of(R"("seed":1,"events":[{"frame":1,"do":"charge"},{"frame":1,"do":"open"},{"frame":2,"do":"launch"},
        {"frame":2,"do":"storage","stored":2147483647},{"frame":3,"do":"health","strength":1},{"frame":4,"do":"close"},
        {"frame":5,"do":"upgrade","id":"BUILDING0"},{"frame":5,"do":"power","power":"low"},{"frame":7,"do":"sell"}])");
}

}  // namespace

TEST_CASE("recording a game frame does not change it") {
    for_random_simulations(25, 60, [](const Simulation& simulation, Random& /*random*/) {
        std::vector<Step> steps;
        World silent = simulation.start();
        World recorded = simulation.start(Calc(steps));
        for (int frame = 0; frame < 80; ++frame) {
            REQUIRE(silent == recorded);
            simulation.step(silent);
            simulation.step(recorded, Calc(steps));
        }
    });
}

TEST_CASE("seeking equals playing") {
    for_random_simulations(15, 150, [](const Simulation& simulation, Random& random) {
        std::vector<World> played{simulation.start()};
        while (played.size() <= 200 && played.back().live_objects() < 200) {
            played.push_back(played.back());
            simulation.step(played.back());
        }
        Playback playback(simulation);
        for (int seek = 0; seek < 8; ++seek) {
            const int frame = random.between(0, std::ssize(played) - 1);
            playback.seek(frame);
            REQUIRE(playback.world() == played[frame]);
        }
    });
}

TEST_CASE("seeking equals playing after checkpoints are thinned") {
    // A checkpoint is kept every 64 game frames, until there are over 1024.
    const Simulation puff = an_anim("RandomLoopDelay=0,9 LoopCount=-1", 5, R"("seed":3)");
    Playback playback(puff);
    playback.seek(70000);
    for (const Tick frame : {35001, 2333, 64, 0, 69999}) {
        playback.seek(frame);
        REQUIRE(playback.world() == world_at(puff, frame));
    }
}

SLOW_CASE("extreme values in any key can be loaded, played and explained") {
    const Script script = every_event();
    for (const Base& base : bases) {
        const MadeMod usual = mod_from(base);
        for (const Key* key : keys_of(base.kind).all()) {
            // The slots share their code, and their offsets only place a picture.
            if (key->name.contains("Anim") && key->name.size() > 11 && !key->name.starts_with("ActiveAnimZ") &&
                key->name != "TurretChargeAnimRate")
                continue;
            for (const std::string& value : extreme_values(*key)) {
                INFO(std::string(base.keys), " with ", key->name, "=", value);
                MadeMod made = usual;
                made.set(base.kind, 0, *key, value);
                const ModPointer mod = made.load(1);
                SlipFinder(*mod).affecting({base.kind, 0});
                run_everything(mod, base.kind, script);
            }
        }
    }
}

TEST_CASE("extreme values in a system's particle, and in the global keys, can be played and explained") {
    const Script script = every_event();
    for (const Base& base : bases) {
        for (const std::string value : {"0", "-1", "2147483647", "-2147483648", "1e38", "nan"}) {
            INFO(std::string(base.keys), " with ", value);
            MadeMod made = mod_from(base);
            const std::string globals = lines_of(text_of(
                "[General] BuildupTime={0} WindDirection={0} [AudioVisual] ConditionYellow={0} Gravity={0}", value));
            run_everything(made.load(1, globals), base.kind, script);
            if (base.kind != TypeKind::ParticleSystem) continue;
            made.sections[{false, "PARTICLE0"}] +=
                lines_of(text_of("NextParticle=LAST Radius={0} Velocity={0} Deacc={0} ColorSpeed={0} XVelocity={0} "
                                 "YVelocity={0} ZVelocityRange={0} MinZVelocity={0} WindEffect={0}",
                                 value));
            run_everything(made.load(1), base.kind, script);
        }
    }
}

SLOW_CASE("extreme values in any setup field can be played and explained") {
    for (const Base& base : bases) {
        const ModPointer mod = mod_from(base).load(1);
        for (const int value :
             {0, -1, -2, 8, 255, 65535, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()}) {
            std::vector<Script> scripts(9, every_event());
            scripts[0].speed = value;
            scripts[1].setup.set(strength_field, std::max(value, 1));
            scripts[1].setup.set(start_delay_field, value);
            scripts[2].setup.set(loop_multiplier_field, value);
            scripts[3].setup.set(clock_field, value);
            scripts[4].setup.set(origin_field, {value, value, value});
            scripts[5].setup.set(target_field, {value, ~value, value});
            scripts[6].setup.set(object_id_field, value);
            scripts[7].setup.set(lifetime_bonus_field, value);
            scripts[8].setup.set(velocity_field, {value * 1.0, 0, value * 1.0});
            for (const Script& script : scripts) {
                INFO(std::string(base.keys), " with ", value, " in script ", &script - scripts.data());
                run_everything(mod, base.kind, script);
            }
        }
    }
}

}  // namespace tickscope::testing
