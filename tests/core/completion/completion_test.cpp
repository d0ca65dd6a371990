#include "analysis/completion/completion.h"

#include <doctest/doctest.h>

#include <string>

#include "analysis/completion/page_key.h"
#include "play/subjects.h"
#include "support/mods.h"

namespace tickscope {
namespace {

using testing::Texts;

// A snippet as `tickscope example` prints it and `trace` then plays it.
struct Completed {
    explicit Completed(const Texts& texts, const SnippetPage& page = {}, const Profile& engine = default_profile()) {
        std::vector<IniFilePointer> files;
        for (const auto& [name, text] : texts) files.push_back(std::make_shared<const IniFile>(name, text));
        const auto made = complete_snippet({.engine = &engine, .files = assign_roles(files)}, page);
        REQUIRE(made.has_value());
        scenario = made->scenario;
        acts_in = made->key_acts_in;
        pin_stand_ins(scenario, *Workspace(scenario).load(MissingArt::IsAssumed));
        json = scenario_json(scenario);
        json["shapes"] = scenario.stand_ins;
        for (const IniLayer& layer : scenario.files) added += added_text(*layer.file);
        for (const auto& [name, text] : texts) {
            if (!engine.ini.sees_one_copy_of_repeats) CHECK(json["files"][name].get<std::string>().starts_with(text));
        }
    }

    Tick frames() const { return scenario.frames.value_or(default_trace_frames); }
    std::string changes(std::string_view column) const {
        return testing::changes(testing::simulation_of(json), column, frames());
    }
    std::string fault() const {
        const auto stop = trace(testing::simulation_of(json), frames()).fault;
        return stop ? std::string(halt_kind_names[stop->halt.kind]) : "none";
    }
    std::string subject() const {
        return text_of("{} {}", type_kind_names[scenario.subject.kind], scenario.subject.id);
    }

    Scenario scenario;
    std::optional<Tick> acts_in;
    Json json;
    std::string added;
};

Completed art_block(const std::string& text, const std::string& key = "", const std::string& scope = "") {
    return Completed({{"art.ini", text}}, {key, scope});
}

Completed rules_block(const std::string& text, const std::string& key = "", const std::string& scope = "") {
    return Completed({{"rules.ini", text}}, {key, scope});
}

}  // namespace

TEST_CASE("completion defines and lists what a snippet only names") {
    const Completed hut = art_block("[HUT]\nActiveAnim=FLAG\n", "ActiveAnim");
    CHECK(hut.subject() == "building HUT");
    CHECK(hut.changes("ActiveAnim").starts_with("FLAG:0 FLAG:1 FLAG:2"));
    CHECK(hut.added.contains("[Animations]\n0=FLAG\n"));

    CHECK(rules_block("[JET]\nBehavesLike=Fire\nHoldsWhat=BLAZE\n").added.contains("[BLAZE]\nBehavesLike=Fire\n"));
    CHECK(rules_block("[GUN]\nAttachedParticleSystem=JET\n", "AttachedParticleSystem").fault() == "none");
    CHECK(art_block("[MAN]\nSequence=MOVES\n", "Sequence").changes("action").contains("Walk"));
    CHECK(art_block("[ROCK]\nExpireAnim=DUST\n", "ExpireAnim").acts_in);
    // A name of the table's own is not taken from the reader.
    CHECK(art_block("[MYPUFF]\nTrailerSeperation=4\n").added.contains("TrailerAnim=MYPUFF2\n"));
}

TEST_CASE("a section's kind follows from its keys, the page's scope, a comment, or what names it") {
    CHECK(Completed({{"block.ini", "[A]\nNormalized=yes\n"}}).subject() == "anim A");
    CHECK(Completed({{"block.ini", "[A]\nNormalized=yes\n"}}, {"Normalized", "ParticleType"}).subject() ==
          "particle A");
    CHECK(Completed({{"block.ini", "; a structure\n[A]\nNormalized=yes\n"}}).subject() == "building A");
    CHECK(rules_block("[A] ; a particle system\nBehavesLike=Smoke\n").subject() == "particle-system A");
    CHECK(rules_block("[S]\nHoldsWhat=P\n[P]\nDamage=4\n", "Damage").subject() == "particle P");
    CHECK(rules_block("[T]\nStrength=300\nPrimary=GUN\nWalkRate=2\n").subject() == "vehicle T");
    CHECK(rules_block("[HE]\nWall=yes\nConventional=yes\n", "Conventional").subject() == "weapon MYGUN");
    CHECK(art_block("[MOVES]\nWalk=8,6,6\n", "Walk").subject() == "infantry MYSOLDIER");
}

TEST_CASE("completion gives a spark a system, a vehicle a weapon, and a warhead something to fire it") {
    const Completed spark = rules_block("[EMBER]\nBehavesLike=Spark\n");
    CHECK(spark.subject() == "particle-system MYSYSTEM");
    CHECK(spark.fault() == "none");
    CHECK(spark.changes("emitted") != "0");
    CHECK(art_block("[CRAB]\nFiringFrames=3\n", "FiringFrames").changes("shots").starts_with("0 1 2"));
    CHECK(rules_block("[HE]\nAnimList=POP,BANG\n", "AnimList").changes("explosion").contains("POP"));
}

TEST_CASE("completion sets the flag and scripts the event that a key waits for") {
    const Completed bay = art_block("[BAY]\nSpecialAnim=ARM\n", "SpecialAnim");
    CHECK(bay.added.contains("UnitRepair=yes"));
    CHECK(bay.changes("SpecialAnim").contains("ARM:3"));
    CHECK(!art_block("[BIN]\nSpecialAnim=FILL\nSiloDamage=yes\n", "SpecialAnim").added.contains("UnitRepair"));
    CHECK(art_block("[SILO]\nAnimAux1=6,1,0\n", "AnimAux1").changes("sequence").contains("active aux1 aux2"));
    CHECK(art_block("[HUT]\nBuildup=HUTMK\n").changes("sequence").ends_with("construction idle"));
    CHECK(art_block("[CRAB]\nDeathFrames=5\n", "DeathFrames").changes("shape").ends_with("-"));
    // Without a page's key each gets its turn, and a death comes last.
    CHECK(art_block("[M]\nDie1=30,4,0\nWalk=8,2,2\nIdle1=40,3,0\n")
              .changes("action")
              .contains("Walk Ready Idle1 Ready Die1"));
}

TEST_CASE("completion supplies the keys whose default would spoil the example") {
    CHECK(rules_block("[WISP]\nEndStateAI=6\n", "EndStateAI").changes("state").starts_with("0 1 2 3 4 5"));
    CHECK(rules_block("[PLUME]\nBehavesLike=Smoke\nSpawnFrames=10\n").changes("emitted").starts_with("0 1 2 3 4 5"));
    CHECK(art_block("[GATE]\nGateStages=4\n", "GateStages").changes("shape").starts_with("0 1 2 3"));
    CHECK(art_block("[YARD]\nDoorAnim=DOOR\nDoorStages=4\n", "DoorStages").acts_in);
}

TEST_CASE("a comment gives a length or a flag, and a time is not taken for a length") {
    const auto pictures = [](const std::string& lines) {
        return art_block("[GLOW]" + lines).scenario.stand_ins["GLOW"];
    };
    CHECK(pictures("\nLoopStart=4 ; 30 pictures\n") == 30);
    CHECK(pictures(" ; a 12-frame animation\nRate=300\n") == 12);
    CHECK(pictures("\n; GLOW.SHP holds nine frames\nRate=300\n") == 9);
    CHECK(pictures("\nRate=300 ; 3 frames per picture\n") == pictures("\nRate=300\n"));
    CHECK(pictures("\nRate=300 ; lasts 48 frames\n") == pictures("\nRate=300\n"));
    CHECK(art_block("[HUT]\nBuildup=HUTMK ; 24 frames\n").scenario.stand_ins["HUTMK"] == 24);

    const Completed yard = art_block("[YARD] ; a ConstructionYard, with Strength=900\nProductionAnim=CRANE\n");
    CHECK(yard.added.contains("Strength=900\nConstructionYard=yes\n"));
    CHECK(!yard.added.contains("Refinery"));
    CHECK(!art_block("[A]\nRate=300\n;Normalized=yes\n").added.contains("Normalized"));
}

TEST_CASE("rules and art are joined in either order, with or without titles") {
    const std::string rules = "[SILO]\nImage=SILOART\nStrength=400\n";
    const std::string art = "[SILOART]\nAnimIdle=2,3,1\n";
    for (const Texts& texts : {Texts{{"rules.ini", rules}, {"art.ini", art}},
                               Texts{{"one.ini", art}, {"two.ini", rules}}, Texts{{"block.ini", art + rules}},
                               Texts{{"rules.ini", text_of("; rules.ini\n{}; art.ini\n{}", rules, art)}}}) {
        const Completed silo(texts, {"AnimIdle"});
        CHECK(silo.subject() == "building SILO");
        CHECK(silo.changes("shape").starts_with("2 3 4 2"));
    }
}

TEST_CASE("a section with only an Image is the rules' if it names a structure's art") {
    CHECK(Completed({{"block.ini", "[BAY]\nImage=BAYART\n[BAYART]\nAnimIdle=0,2,2\n"}}).subject() == "building BAY");
    CHECK(Completed({{"block.ini", "[POP]\nImage=BANG\n[BANG]\nRate=300\n"}}).subject() == "anim POP");
}

TEST_CASE("the page's key picks the subject, the calculation and how long to play") {
    const std::string both = "[HUT]\nActiveAnim=FLAG\nAnimIdle=3,1,0\n[FLAG]\nRate=100\nLoopCount=-1\n";
    CHECK(art_block(both, "Rate").subject() == "anim FLAG");
    CHECK(art_block(both, "Rate").scenario.view == "anim-delay");
    CHECK(art_block(both, "AnimIdle").changes("shape") == "3");

    const Completed late = rules_block("[FUME]\nMaxEC=700\nNextParticle=HAZE\n", "NextParticle");
    REQUIRE(late.acts_in);
    CHECK(*late.acts_in >= 700);
    CHECK(late.frames() > *late.acts_in);
}

TEST_CASE("a snippet that fails in the game still fails") {
    CHECK(art_block("[A]\nTrailerAnim=B\nTrailerSeperation=0\n", "TrailerAnim").fault() == "divide-by-zero");
    CHECK(art_block("[A]\nTrailerAnim=B\n", "TrailerSeperation").fault() == "divide-by-zero");
    CHECK(art_block("[A]\nTrailerAnim=B ; TrailerSeperation is omitted\n").fault() == "divide-by-zero");
    CHECK(art_block("[A]\nTrailerAnim=B\nTrailerSeparation=4\n").fault() == "divide-by-zero");
    CHECK(art_block("[A]\nTrailerAnim=B\n", "TrailerAnim").fault() == "none");
    CHECK(rules_block("[E]\nBehavesLike=Spark\n", "ColorList").fault() == "empty-colour-list");
    CHECK(rules_block("[E]\nXVelocity=0\n", "XVelocity").fault() == "divide-by-zero");
    CHECK(rules_block("[P]\nStateAIAdvance=0\n", "StateAIAdvance").fault() == "divide-by-zero");
    CHECK(rules_block("[S]\nSpawnFrames=0\n", "SpawnFrames").fault() == "divide-by-zero");
    CHECK(rules_block("[T]\nWalkRate=0\n", "WalkRate").fault() == "divide-by-zero");
    CHECK(rules_block("[GUN]\nROF=20\n", "Projectile").fault() == "missing-projectile");
    CHECK(art_block("[HUT]\nActiveAnim=FLAG ; FLAG is not listed\n").added.contains("FLAG") == false);
}

TEST_CASE("an engine that sees one copy of a repeated header gets the lines under the first") {
    const Completed wisp({{"rules.ini", "[WISP]\nEndStateAI=6\n[OTHER]\nCost=1\n"}}, {}, *profile_called("retail"));
    CHECK(wisp.changes("state").starts_with("0 1 2 3"));
    CHECK(wisp.added.contains("BehavesLike="));
}

TEST_CASE("text with nothing to play, and an unknown key, are refused with the cause") {
    const std::array files{std::make_shared<const IniFile>("block.ini", "[Options]\nVolume=3\n")};
    CHECK(complete_snippet({.files = assign_roles(files)}, {}).error().message.starts_with("there is nothing to play"));
    CHECK(key_example({"Normalised"}).error().message.ends_with("Did you mean Normalized?"));
}

}  // namespace tickscope
