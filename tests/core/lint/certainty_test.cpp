// What the checker may claim: nothing above a note that rests on a guess, and each mistake once.
#include <doctest/doctest.h>

#include "analysis/lint/baseline.h"
#include "analysis/lint/fixes.h"
#include "analysis/subject_notes.h"
#include "base/format.h"
#include "kinds/building/building_type.h"
#include "lint/checked.h"
#include "reports/finding_reports.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

std::string above_notes(const Checked& checked) {
    return findings_text(*checked.mod, checked.findings, Severity::Warning);
}

std::string not_checked_in(const Checked& checked) {
    return joined(what_was_not_checked(checked.workspace, *checked.mod), "\n");
}

const std::string hut_listed = "[BuildingTypes] / 0=HUT / [HUT] / Strength=100 / ";

}  // namespace

TEST_CASE("an art file that was not given is unknown, and not empty") {
    const std::string charging = hut_listed + "Primary=ZAP / TurretAnim=T / [ZAP] / Charges=yes";
    CHECK(above_notes(Checked(charging + " / [Animations] / 0=T")) == "");

    CHECK(Checked(charging + " / ROF=9").count("weapon-no-projectile") == 1);
    CHECK(Checked(charging + " / [General] / Name=G").count("weapon-no-projectile") == 1);

    // A key of the art could create T.
    const Checked alone(charging);
    CHECK(above_notes(alone) == "");
    CHECK(alone["charge-crash"].message.contains("ART.INI was not given"));
    CHECK_FALSE(alone["charge-crash"].fix);
    CHECK(alone.count("no-buildup") == 0);
    CHECK(not_checked_in(alone).contains("ART.INI was not given"));

    const Checked whole(charging + " / @art.ini / [HUT] / ChargeAnim=yes");
    CHECK(whole["charge-crash"].severity == Severity::Error);
    CHECK(whole.count("unknown-attachment") == 0);
    CHECK(Checked(hut_listed + "Primary=ZAP / [ZAP] / Charges=yes")["charge-crash"].severity == Severity::Error);
}

TEST_CASE("a later layer says nothing of the rules beneath it") {
    const std::string patch = "[Weapons] / 0=W / [W] / IsRailgun=yes / [Particles] / 0=P / [P] / BehavesLike=Gas";
    CHECK(Checked(patch)["weapon-no-system"].severity == Severity::Error);
    for (const char* file : {"@firestrm.ini / ", "@duel.map / "}) {
        const Checked checked(file + patch);
        CHECK(above_notes(checked) == "");
        CHECK(not_checked_in(checked).contains("RULES.INI was not given"));
        CHECK(Checked(file + patch + " / Deacc=0,05")["value-misread"].severity == Severity::Warning);
    }
}

TEST_CASE("an included file that was not given may hold what seems to be omitted") {
    const std::string mod = "@vinifera / [Animations] / 0=A / @art.ini / [A] / TrailerAnim=B";
    Workspace workspace = workspace_of(mod + " / [$Include] / 0=more.ini");
    const Checked checked(workspace);
    CHECK(checked["trailer-no-separation"].severity == Severity::Note);
    CHECK(not_checked_in(checked).contains("more.ini was not given"));
}

TEST_CASE("an SHP that is not among a mod's own may be in the game's archives") {
    const std::string mod = "[Animations] / 0=A / 1=B / @art.ini / [B] / End=2 / @ECACHE00.MIX";
    CHECK(Checked(mod)["no-shp"].severity == Severity::Note);
    CHECK(Checked(mod, {.art_is_whole = true})["no-shp"].severity == Severity::Warning);
}

TEST_CASE("a guessed kind gives no warning that rests on the guess") {
    const Checked gun("[GUN] / Damage=6 / Range=20 / Projectile=SHELL / Warhead=HE");
    CHECK(gun.mod->registry.find(TypeKind::Weapon, "GUN"));
    CHECK(above_notes(gun) == "");
    for (const char* snippet : {"[X] / Damage=6", "[HE] / Spread=4 / Verses=100% / Wall=yes", "[Harvest] / Rate=.016",
                                "[SHELL] / Image=120MM / Arcing=yes", "@art.ini / [HUT] / ActiveAnim=GLOW",
                                "[P] / BehavesLike=Gas / EndStateAI=9"})
        CHECK(above_notes(Checked(snippet)) == "");
    // Only an animation has that key in the art.
    CHECK(Checked("@art.ini / [A] / Rate=1000")["rate-frozen"].severity == Severity::Warning);
}

TEST_CASE("a guessed role gives no warning about the wrong file") {
    const std::string keys = "[HUT] / Strength=5 / Power=5 / Buildup=MK";
    const std::string mod = hut_listed + "@art.ini / [HUT] / Foundation=2x2 / ";
    CHECK(Checked(mod + "@firestrm.ini / " + keys)["key-misplaced"].severity == Severity::Warning);
    const Checked guessed(mod + "@extra.ini / " + keys);
    CHECK(guessed["key-misplaced"].severity == Severity::Note);
    const Slips notes =
        subject_notes(guessed.workspace, *guessed.mod, SlipFinder(*guessed.mod), {TypeKind::Building, 0});
    CHECK(notes.at(0).diagnostic.message == guessed["key-misplaced"].message);
}

TEST_CASE("a key that an earlier pass read is not misplaced") {
    const std::string art = "[Animations] / 0=A / @art.ini / [HUT] / ActiveAnimTwo=A";
    const Checked later(hut_listed + art + " / @firestrm.ini / [HUT] / Image=SHED");
    CHECK(later.mod->type<BuildingType>(0).attachment(Slot::ActiveTwo).anim->name == "A");
    CHECK(later.count("key-misplaced") == 0);
    CHECK(Checked(hut_listed + "Image=SHED / " + art).count("key-misplaced") == 1);
}

TEST_CASE("a map is checked in its own theater") {
    const Checked checked(hut_listed + "Image=GTHUT / @duel.map / [Map] / Theater=Snow");
    CHECK(checked.mod->theater.name == "SNOW");
    CHECK(checked.mod->type<BuildingType>(0).main_file.name == "GAHUT.SHP");
}

TEST_CASE("no file is invented for the name none") {
    const Checked checked(hut_listed + "@art.ini / [HUT] / Buildup=none / BibShape=<none> / @ECACHE00.MIX");
    CHECK(calculation(simulation_of(checked.mod, "HUT"), "buildup-delay").summary.contains("there is no buildup"));
    CHECK_FALSE(upper(checked.text()).contains("NONE"));
    // The game would find this one.
    CHECK(Checked(hut_listed + "@art.ini / [HUT] / Buildup=none / @NONE=40")
              .mod->type<BuildingType>(0)
              .buildup_file.frames == 40);
}

TEST_CASE("a file that cannot be read is one warning") {
    const std::string mod = "[Animations] / 0=A / @art.ini / [A] / End=2 / ";
    CHECK(Checked(mod + "@ecache02.mix empty")["file-unreadable"].severity == Severity::Warning);
    const Checked damaged(mod + "DemandLoad=yes / @A.SHP empty");
    CHECK(damaged["file-unreadable"].place.file == "A.SHP");
    CHECK(damaged.count("no-shp") == 0);
    CHECK_FALSE(has_anything_to_check(*Checked("[Sounds] / 0=BANG").mod));
}

TEST_CASE("in a whole game, a type that nothing uses gets only notes") {
    const auto level = [](const std::string& hut_art, const char* keys, const char* rule) {
        return Checked(hut_listed +
                       "[General] / Name=G / [AudioVisual] / Gravity=6 / [CombatDamage] / Scorches=X / [Animations] / "
                       "0=A / "
                       "1=B / @art.ini / [B] / Next=A / [HUT] / " +
                       hut_art + " / [A] / " + keys)[rule]
            .severity;
    };
    CHECK(level("Foundation=1x1", "Rate=1000", "rate-frozen") == Severity::Note);
    CHECK(level("Buildup=A", "Rate=1000", "rate-frozen") == Severity::Note);
    CHECK(level("DeploysInto=A", "Rate=1000", "rate-frozen") == Severity::Note);
    CHECK(level("ActiveAnim=A", "Rate=1000", "rate-frozen") == Severity::Warning);
    CHECK(level("ActiveAnim=B", "Rate=1000", "rate-frozen") == Severity::Warning);
    CHECK(level("Foundation=1x1", "TrailerAnim=C", "trailer-no-separation") == Severity::Note);
    CHECK(level("ActiveAnim=B", "TrailerAnim=C", "trailer-no-separation") == Severity::Error);
}

TEST_CASE("the idioms for a still and for an endless loop are notes") {
    const std::string start = "[Animations] / 0=A / @art.ini / [A] / ";
    for (const char* idiom : {"Rate=0", "Rate=0 / LoopCount=-1 / @A=8", "LoopCount=255"})
        CHECK(above_notes(Checked(start + idiom)) == "");
    CHECK(Checked(start + "Rate=0 / @A=8")["rate-frozen"].severity == Severity::Warning);
    CHECK(count_with(Checked(start + "Rate=1000 / Next=B").findings, Severity::Warning) == 1);
}

TEST_CASE("an inherited mistake is one finding, and is fixed in the parent") {
    const std::string heirs =
        "@vinifera / [Animations] / 0=A / 1=B / @art.ini / [A] / $Inherits=P / [B] / $Inherits=P / ";
    const Checked checked(heirs + "[P] / Rate=1000");
    REQUIRE(checked.count("rate-frozen") == 1);
    const Finding& finding = checked["rate-frozen"];
    CHECK(finding.place.line == 6);
    CHECK(finding.shared_with == std::vector<std::string>{"B"});
    CHECK(checked.after_fixing(finding).mod->layers.art[0]->text() ==
          "[A]\n$Inherits=P\n[B]\n$Inherits=P\n[P]\nRate=900\n");

    // A baseline may know it by either heir, or by both.
    for (const char* lines : {"rate-frozen anim B Rate", "rate-frozen anim A Rate\nrate-frozen anim B Rate"}) {
        Findings left{finding};
        CHECK(remove_accepted(left, read_baseline("", lines).value()).empty());
        CHECK(left.empty());
    }

    // The parent's End suits B's file.
    const Checked one(heirs + "[P] / End=8 / @A=4 / @B=8");
    CHECK(one.after_fixing(one["runs-past-art"]).mod->layers.art[0]->text().starts_with("[A]\n$Inherits=P\nEnd=4\n"));
}

TEST_CASE("a mistake in a shared art section is one finding") {
    const Checked checked(
        hut_listed + "[BuildingTypes] / 1=SHED / [SHED] / Strength=1 / Image=HUT / @art.ini / [HUT] / ActiveAnim=X");
    CHECK(checked.count("unknown-attachment") == 1);
    CHECK(checked["unknown-attachment"].message.contains("affects SHED"));
}

TEST_CASE("text groups findings by rule, the worst first") {
    const std::string text =
        above_notes(Checked("[Animations] / 0=A / 1=B / @art.ini / [A] / Rate=1000 / [B] / Rate=2000 / TrailerAnim=C"));
    CHECK(text.starts_with("art.ini:5:13: error: "));
    CHECK(text.contains("\n\nRate never advances (rate-frozen): 2 warnings."));
}

TEST_CASE("a finding of the original is left out until its line changes, or it gets worse") {
    const std::string start = "[Animations] / 0=A / 1=B / @art.ini / ";
    const OriginalFindings original(Checked(start + "[A] / Rate=1000 / [B] / Rate=0").findings);
    const auto fresh = [&](const char* art) {
        Findings findings = Checked(start + art).findings;
        original.remove_from(findings);
        return findings.size();
    };
    CHECK(fresh("[B] / Rate=0 / ; moved / [A] / End=2 / Rate=1000") == 0);
    CHECK(fresh("[A] / Rate=2000 / [B] / Rate=0") == 1);
    CHECK(fresh("[A] / Rate=1000 / [B] / Rate=0 / End=9") == 1);
}

TEST_CASE("fixes that clash are not made together") {
    EditGatherer gatherer;
    CHECK(gatherer.add({{"a", 5, 4, "900"}, {"a", 9, 0, "\nEnd=4"}}));
    CHECK(gatherer.add({{"a", 9, 0, "\nEnd=4"}, {"a", 9, 0, "\nLoopEnd=4"}, {"b", 6, 1, "1"}}));
    CHECK_FALSE(gatherer.add({{"a", 0, 1, "x"}, {"a", 9, 0, "\nEnd=5"}}));
    CHECK_FALSE(gatherer.add({{"a", 6, 1, "1"}}));
    CHECK_FALSE(gatherer.add({{"a", 3, 3, "1"}}));
    CHECK(gatherer.edits().size() == 4);
}

}  // namespace tickscope::testing
