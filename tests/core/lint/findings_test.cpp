// What a finding carries, and the ways of trusting or silencing it.
#include <doctest/doctest.h>

#include "analysis/lint/baseline.h"
#include "analysis/lint/fixes.h"
#include "analysis/lint/reproduction.h"
#include "art/art_support.h"
#include "base/format.h"
#include "kinds/anim/anim_type.h"
#include "lint/checked.h"
#include "reports/finding_reports.h"
#include "support/files.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

const std::string two_anims = "[Animations] / 0=A / 1=B / @art.ini / ";

Workspace corpus_mod(std::initializer_list<std::string> paths) {
    std::vector<Incoming> files;
    for (const std::string& path : paths) files.push_back({path, in_memory(corpus_file(path))});
    Workspace workspace;
    workspace.add(sort_incoming(files).value());
    return workspace;
}

}  // namespace

TEST_CASE("a finding points at the key, else the section, else the list entry") {
    const Checked checked(two_anims + "[A] /  Rate = 1000 / @shapes");
    CHECK(to_text(checked["rate-frozen"].place) == "art.ini:2:9");
    REQUIRE(checked.count("no-shp") == 2);
    CHECK(to_text(checked.findings[0].place) == "rules.ini:3:3");
    CHECK(to_text(checked.findings[1].place) == "art.ini:1:2");
}

TEST_CASE("a finding's range covers its text, counted in characters, in every format") {
    const Checked checked("[Animations] / 0=A / @art.ini / [A] / Rate=1000 ; é / Normalized = “sí🙂” ; no");
    CHECK(checked.text().contains("| Rate=1000 ; é\n       |      ^~~~\n"));
    CHECK(checked.text().contains("| Normalized = “sí🙂” ; no\n       |              ^~~~~\n"));

    const Findings one{checked["value-misread"]};
    Json json = findings_json(*checked.mod, one, Severity::Note)["findings"][0];
    CHECK(json["column"] == 14);
    CHECK(json["end_line"] == 3);
    CHECK(json["end_column"] == 19);
    Json result = findings_sarif(*checked.mod, one, Severity::Note, "0")["runs"][0]["results"][0];
    CHECK(result["locations"][0]["physicalLocation"]["region"].dump() ==
          Json{{"startLine", 3}, {"startColumn", 14}, {"endLine", 3}, {"endColumn", 19}}.dump());
}

TEST_CASE("a range starts after text that is not ASCII, and related places have one too") {
    const Checked checked("[Animations] / été=LOST / été=B");
    const Findings one{checked["list-key-reused"]};
    CHECK(findings_json(*checked.mod, one, Severity::Note)["findings"][0]["related"][0]["end_column"] == 4);
    const Place place = Checked("[Animations] / été=Bé / @shapes")["no-shp"].place;
    CHECK(place.column == 5);
    CHECK(place.end_column == 7);
}

TEST_CASE("an underline stops where a long line is cut, and a finding about a file has only a start") {
    const Checked cut(two_anims + "[A] / Rate=" + std::string(300, 'x'));
    CHECK(cut.text().contains("|      ^" + std::string(154, '~') + "\n"));

    const Checked whole("[Countries] / 0=X");
    const Findings one{whole["other-game"]};
    CHECK(findings_text(*whole.mod, one, Severity::Note).ends_with("| ^\n"));
    CHECK(findings_json(*whole.mod, one, Severity::Note)["findings"][0]["end_column"] == 1);
    CHECK_FALSE(findings_sarif(*whole.mod, one, Severity::Note, "0").dump().contains("endColumn"));
}

TEST_CASE("a snippet's findings point at the user's text, and its fixes edit it") {
    const Checked checked("@art.ini / [B] / AnimIdle=0,2,2 / Buildup=BMK / @shapes");
    for (const Finding& finding : checked.findings) CHECK(finding.place.file == "art.ini");
    CHECK(checked.after_fixing(checked["first-cycle-differs"]).count("first-cycle-differs") == 0);
}

TEST_CASE("a flame's crash gives the distances and the weapon that reaches them") {
    const std::string flame =
        "[Particles] / 0=P / [P] / BehavesLike=Fire / Normalized=yes / Velocity=4 / FinalDamageState=0 / EndStateAI=9";
    const Checked fired(flame +
                        " / [ParticleSystems] / 0=S / [S] / HoldsWhat=P / "
                        "[Weapons] / 0=Torch / [Torch] / UseFireParticles=yes / AttachedParticleSystem=S / Range=5");
    CHECK(fired["flame-distance-crash"].message.contains("1016 to 1023"));
    CHECK(fired["flame-distance-crash"].message.contains("Torch"));
    CHECK(Checked(flame)["flame-distance-crash"].severity == Severity::Warning);
}

TEST_CASE("a missing file is an error only when the art is known to be whole") {
    const std::string mod = two_anims + "[B] / End=-1";
    CHECK(Checked(mod).text() == "");
    CHECK(Checked(mod + " / @ECACHE00.MIX")["end-minus-one-no-shp"].severity == Severity::Note);
    CHECK(Checked(mod + " / @CONQUER.MIX / @TEMPERAT.MIX")["end-minus-one-no-shp"].severity == Severity::Error);

    std::string large = mod + " / @ECACHE00.MIX / @rules.ini";
    for (int i = 2; i < 30; ++i) large += text_of(" / {0}=C{0}", i);
    CHECK(Checked(large).text() == "");
    const Checked vouched(large, {.art_is_whole = true});
    const Finding& crash = vouched["end-minus-one-no-shp"];
    CHECK(crash.severity == Severity::Error);
    CHECK(vouched.play(crash).halt);

    // The page would otherwise give the file stand-in frames.
    Workspace page = vouched.workspace;
    page.scenario = *scenario_playing(page.scenario, *vouched.mod, crash);
    CHECK(simulation_of(page.load(MissingArt::IsAssumed), "B").start().halt);
}

TEST_CASE("a demand-loaded animation finds a loose file, and does not measure it") {
    const Checked checked(two_anims + "[A] / DemandLoad=yes / @A.SHP");
    const AnimType& anim = checked.mod->type<AnimType>(0);
    CHECK(anim.file.frames == 8);
    CHECK(anim.file.fetch == Fetch::AsFile);
    CHECK_FALSE(anim.measured.exists());
    CHECK(checked.workspace.art.diagnostics().empty());
    CHECK(Checked(two_anims + "[A] / DemandLoad=yes / @ECACHE00.MIX").mod->type<AnimType>(0).measured.frames == 8);
}

TEST_CASE("opents-0.3 leaves out the rules about the old counts") {
    for (const auto& [keys, rule] : {std::pair("End=-1 / @shapes", "end-minus-one-no-shp"),
                                     {"End=0 / @A=8", "end-zero"},
                                     {"Image=C / @A=6 / @C=3", "count-from-other-file"},
                                     {"End=2 / LoopCount=2 / @A=4", "loop-end-ignores-end"}}) {
        Workspace workspace = workspace_of(two_anims + "[A] / " + keys);
        CHECK(Checked(workspace).count(rule) == 1);
        workspace.scenario.engine = profile_called("opents-0.3");
        CHECK(Checked(workspace).count(rule) == 0);
    }
}

TEST_CASE("a turret's Rate=0 is no finding, and a still's is a note") {
    CHECK(Checked(
              "[Animations] / 0=A / [BuildingTypes] / 0=B / [B] / Turret=yes / TurretAnim=A / @art.ini / [A] / Rate=0")
              .count("rate-frozen") == 0);
    CHECK(Checked(two_anims + "[A] / Rate=0 / @A=1")["rate-frozen"].severity == Severity::Note);
}

TEST_CASE("an unknown attachment is a note when another rules key mentions it") {
    const std::string mod = "[BuildingTypes] / 0=B / [B] / Strength=1 / @art.ini / [B] / ActiveAnim=GLOW";
    CHECK(Checked(mod)["unknown-attachment"].severity == Severity::Warning);
    CHECK(Checked(mod + " / @rules.ini / [Powerups] / Money=5,glow")["unknown-attachment"].severity == Severity::Note);
}

TEST_CASE("an animation that gets none of its timing is one finding") {
    for (const char* keys :
         {"@rules.ini / [A] / Rate=450 / End=4", "[a] / Rate=450", "[A] / Image=C / [C] / Rate=450"}) {
        const Checked checked(two_anims + keys);
        CHECK_MESSAGE(checked.findings.size() == 1, checked.text());
        CHECK(checked.count("section-not-read") == 1);
    }
    const Checked misspelt(two_anims + "[a] / Rate=450");
    CHECK(misspelt.after_fixing(misspelt["section-not-read"]).text() == "");
    CHECK(Checked(two_anims + "[A] / End=4 / @rules.ini / [A] / Rate=450").count("key-misplaced") == 1);
}

TEST_CASE("a comment silences a line, a section or a file") {
    const auto frozen = [](const std::string& art) { return Checked(two_anims + art).count("rate-frozen"); };
    CHECK(frozen("[A] / Rate=0 / [B] / Rate=0") == 2);
    CHECK(frozen("[A] / Rate=0 ; a still ; tickscope: ignore rate-frozen / [B] / Rate=0") == 1);
    CHECK(frozen("[A] / ;Tickscope: Ignore no-shp, rate-frozen -- a still / Rate=0 / [B] / Rate=0") == 1);
    CHECK(frozen("[A] / End=2 ; tickscope: ignore rate-frozen / Rate=0 / [B] / Rate=0") == 2);
    CHECK(frozen("[A] ; tickscope: ignore rate-frozen / End=2 / Rate=0 / [B] / Rate=0") == 1);
    CHECK(frozen("[A] / Rate=0 / ; tickscope: ignore rate-frozen / [B] / End=2 / Rate=0") == 1);
    CHECK(frozen("[A] / Rate=0 / [B] / Rate=0 / ; tickscope: ignore-file rate-frozen") == 0);
    CHECK(frozen("[A] / Rate=0 ; tickscope: ignore no-shp / [B] / Rate=0") == 2);
}

TEST_CASE("a switch turns a rule off or changes its severity") {
    const std::string mod = two_anims + "[A] / Rate=1000";
    CHECK(Checked(mod, {{{"rate-frozen"}}}).findings.empty());
    CHECK(Checked(mod, {{{"rate-frozen"}, {"rate-frozen", Severity::Error}}})["rate-frozen"].severity ==
          Severity::Error);
}

TEST_CASE("a baseline survives moved lines, and lets new findings through") {
    const std::string text = baseline_text(Checked(two_anims + "[A] / Rate=1000").findings);
    CHECK(text.ends_with("\nrate-frozen anim A Rate\n"));
    for (const std::string& saved : {text, std::string("\xEF\xBB\xBF\r\n Rate-Frozen\tanim  a Rate ; a still\r\n")}) {
        Findings later = Checked(two_anims + "[B] / Rate=1000 / [A] / End=4 / Rate=2000").findings;
        CHECK(remove_accepted(later, read_baseline("accepted.txt", saved).value()).empty());
        REQUIRE(later.size() == 1);
        CHECK(later[0].type_id == "B");
    }
    CHECK(read_baseline("accepted.txt", "\n{\"findings\":[]}").error().place.line == 2);
    CHECK(read_baseline("accepted.txt", "rate-frozn anim A").error().message.contains("Did you mean rate-frozen?"));
}

TEST_CASE("a fix is previewed, keeps comments and line ends, and is refused once the text has gone") {
    Workspace workspace = workspace_of("[Animations] / 0=A / @art.ini / [A]\r / Rate=1000 ; é\r / TrailerAnim=B\r");
    const Checked checked(workspace);
    const auto previews = preview_fix(workspace.scenario, *checked["rate-frozen"].fix);
    REQUIRE(previews.size() == 1);
    CHECK(previews[0].line == 2);
    CHECK(previews[0].before == "Rate=1000 ; é");
    CHECK(previews[0].after == "Rate=900 ; é");

    const Finding& crash = checked["trailer-no-separation"];
    CHECK(preview_fix(workspace.scenario, *crash.fix).at(0).after == "TrailerAnim=B\nTrailerSeperation=1");
    CHECK(checked.after_fixing(crash).mod->layers.art[0]->text().ends_with("B\r\nTrailerSeperation=1\r\n"));
    workspace.remove("art.ini");
    CHECK_FALSE(apply_edits(workspace.scenario, crash.fix->edits));
}

TEST_CASE("a fix keeps the file's encoding") {
    const Checked checked(two_anims + "; caf\xE9 / [A] / Rate=1000");
    const Checked fixed = checked.after_fixing(checked["rate-frozen"]);
    CHECK(saved_bytes(*fixed.mod->layers.art[0]) == "; caf\xE9\n[A]\nRate=900\n");
}

TEST_CASE("extreme numbers in any key overflow nothing") {
    for (const char* number : {"2147483647", "-2147483648"}) {
        std::string rules =
            "[Animations] / 0=A / [BuildingTypes] / 0=B / [Particles] / 0=P / [VoxelAnims] / 0=V / "
            "[ParticleSystems] / 0=S / [Weapons] / 0=W";
        const auto add = [&](std::string_view start, std::string_view keys) {
            rules += text_of(" / {}", start);
            for (const std::string_view key : split(keys, ' ')) rules += text_of(" / {0}={1},{1},{1}", key, number);
        };
        add("[B] / NukeSilo=yes / UndeploysInto=X", "Strength Storage Upgrades");
        add("[P] / BehavesLike=Fire / Normalized=yes / NextParticle=P / Velocity=1 / EndStateAI=9",
            "MaxEC MaxDC Damage Radius Translucency");
        add("[S] / BehavesLike=Smoke / HoldsWhat=P", "SpawnFrames Slowdown Lifetime SpawnRadius");
        add("[V]", "MinZVel MaxXYVel Duration");
        add("[W] / AttachedParticleSystem=S / IsRailgun=yes", "Range");
        add("@art.ini / [A] / Next=A / Bouncer=yes", "Start End LoopStart LoopEnd LoopCount Rate RandomLoopDelay");
        add("[B] / Buildup=A / SiloDamage=yes", "AnimIdle AnimActive AnimAux1 GateStages DoorStages");
        CHECK_FALSE(Checked(rules + " / @A=8 / @B=8 / @P=8").text().empty());
    }
}

TEST_CASE("docs/rules.md is what the rules generate") {
    CHECK_MESSAGE(project_file("docs/rules.md") == rules_markdown(),
                  "run: tickscope lint --list-rules > docs/rules.md");
}

TEST_CASE("with a made-up part of the art, stand-ins change nothing and no file is called missing") {
    std::string text = "@rules.ini / [Animations] / 0=A";
    for (int number = 1; number <= 30; ++number) text += text_of(" / {0}=B{0}", number);
    const Workspace partial =
        workspace_of(text + " / @art.ini / [A] / End=9 / [B1] / End=-1 / [B2] / Start=99 / @ECACHE00.MIX");
    const Checked assumed(partial);
    CHECK(assumed.text() == Checked(partial, {}, MissingArt::StaysMissing).text());
    CHECK(assumed.count("runs-past-art") == 1);
    CHECK(assumed.count("no-shp") + assumed.count("start-outside-art") +
              count_with(assumed.findings, Severity::Error) ==
          0);
}

CORPUS_CASE("the retail files have no errors") {
    const Checked retail(
        corpus_mod({"ts-retail/RULES.INI", "ts-retail/ART.INI", "ts-retail/FIRESTRM.INI", "ts-retail/ARTFS.INI"}));
    CHECK(count_with(retail.findings, Severity::Error) == 0);
}

CORPUS_CASE("all 29 uses of RandomRate in ts-client are in the wrong order") {
    const Checked client(corpus_mod({"ts-client/INI/Rules.ini", "ts-client/INI/Art.ini"}));
    CHECK(client.count("random-rate-order") == 29);
    CHECK(count_with(client.findings, Severity::Error) == 0);
}

CORPUS_CASE("with part of the art, stand-ins change nothing and no file is called missing") {
    const Workspace tse = corpus_mod({"tse/INI/rules.ini", "tse/INI/art.ini", "tse/MIX/ECache00.mix"});
    const Checked assumed(tse);
    CHECK(assumed.text() == Checked(tse, {}, MissingArt::StaysMissing).text());
    CHECK(assumed.count("no-shp") + assumed.count("art-missing") + count_with(assumed.findings, Severity::Error) == 0);
}

}  // namespace tickscope::testing
