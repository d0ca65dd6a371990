// How retail, Vinifera and the CnCNet client read files (docs/engine/other-engines.md). Numbered cases are section 7's.
#include "analysis/compare.h"
#include "analysis/engine_difference.h"
#include "analysis/slim_scenario.h"
#include "base/format.h"
#include "base/random.h"
#include "kinds/anim/anim_type.h"
#include "lint/checked.h"
#include "project/editing.h"
#include "project/key_edits.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// `art` continues [A], a listed animation of four pictures.
Workspace listed_anim(std::string_view engine, std::string_view art) {
    Workspace workspace = workspace_of(text_of("@{} / @A=4 / [Animations] / 0=A / @art.ini / [A] / {}", engine, art));
    workspace.scenario.subject = {TypeKind::Anim, "A"};
    return workspace;
}

ModPointer loaded(Workspace workspace) { return workspace.load(MissingArt::StaysMissing); }

double delay_in(const ModPointer& mod) { return calculation(simulation_of(mod, "A"), "anim-delay").result.value(); }
double delay_under(std::string_view engine, std::string_view art) { return delay_in(loaded(listed_anim(engine, art))); }

std::string listed_anims(const std::string& text) {
    std::vector<std::string> ids;
    const ModPointer mod = loaded(workspace_of(text));
    for (const Registration& type : mod->registry.all(TypeKind::Anim)) ids.push_back(type.id);
    return joined(ids, " ");
}

std::string route_of_rate(const Mod& mod) {
    std::vector<std::string> hops;
    for (const Hop& hop : route_of(mod.type<AnimType>(0).rate)) hops.push_back(hop_text(hop));
    return joined(hops, "; ");
}

Workspace with_rate(Workspace workspace, bool in_parent) {
    const ModPointer mod = loaded(workspace);
    const KeyChange change{mod->type<AnimType>(0).rate.key, "450", {}, in_parent};
    REQUIRE(apply_edits(workspace.scenario, set_key(*mod, {TypeKind::Anim, 0}, change).value()));
    return workspace;
}

std::string text_in(const Workspace& workspace, std::string_view file) {
    return file_called(workspace.scenario.files, file)->text();
}

ModPointer through_link(const Workspace& workspace) {
    const Scenario slim = slim_scenario(workspace.scenario, *loaded(workspace)).value();
    Diagnostics warnings;
    return loaded(Workspace(read_scenario(scenario_json(slim), "link", warnings).value()));
}

}  // namespace

TEST_CASE("cases 1 and 2: retail loses a last line without LF, except in ARTFS.INI") {
    CHECK(delay_under("retail", "End=2 / Rate=300 / @no-lf") == 1);
    CHECK(delay_under("opents", "End=2 / Rate=300 / @no-lf") == 3);
    CHECK(delay_under("vinifera", "End=2 / Rate=300 / @no-lf") == 3);
    CHECK(delay_under("retail", "End=2 / @artfs.ini / [A] / End=2 / Rate=300 / @no-lf") == 3);
}

TEST_CASE("case 3: a byte order mark hides a header on line 1") {
    CHECK(delay_under("retail", "Rate=300 / @bom") == 1);
    CHECK(delay_under("vinifera", "Rate=300 / @bom") == 1);
    CHECK(delay_under("opents", "Rate=300 / @bom") == 3);
}

TEST_CASE("case 4: retail reads 511 bytes of a line") {
    CHECK(delay_under("retail", "Rate=450 / @blanks=504") == 20);
    CHECK(delay_under("opents", "Rate=450 / @blanks=504") == 2);
}

TEST_CASE("retail is previewed with the last copy of a section that has a key") {
    CHECK(delay_under("retail", "Rate=300 / [A] / End=2") == 1);
    CHECK(delay_under("retail", "Rate=300 / [A] / End=") == 3);
    CHECK(delay_under("retail", "Rate=100 / [A] / Rate=450 / [A] / Rate=300") == 3);
    CHECK(delay_under("vinifera", "Rate=300 / [A] / End=2") == 3);
}

TEST_CASE("Vinifera cuts comments before it looks for a header, and trims its name") {
    CHECK(delay_under("vinifera", "End=2 / [B;C] / Rate=300") == 3);
    CHECK(delay_under("vinifera", "End=2 / [B] / End=2 / [ A ] / Rate=300") == 3);
    CHECK(delay_under("vinifera", "End=2 / [ ] / Rate=300") == 1);
}

TEST_CASE("cases 12 and 13: a key is sought in a parent and all its ancestors before the next parent") {
    const std::string family = "$Inherits=P,Q / [P] / $Inherits=G / [Q] / Rate=100 / [G] / Rate=300";
    CHECK(delay_under("vinifera", family) == 3);
    CHECK(delay_under("opents", family) == 1);
    CHECK(route_of_rate(*loaded(listed_anim("vinifera", family))) ==
          "[A] inherits from [P] by $Inherits; [P] inherits from [G] by $Inherits");
    CHECK(delay_under("vinifera", "$Inherits=P / Rate= / [P] / Rate=300") == 3);
}

TEST_CASE("parents come from the merged art, or from one rules layer") {
    CHECK(delay_under("vinifera", "$Inherits=P / @artfs.ini / [P] / Rate=300") == 3);
    const Checked checked("@vinifera / [VoxelAnims] / 0=V / [P] / Duration=9 / @firestrm.ini / [V] / $Inherits=P");
    CHECK(checked.count("parent-unknown") == 1);
}

TEST_CASE("case 14: an included file wins, and an inherited one fills gaps") {
    CHECK(delay_under("vinifera", "Rate=100 / [$Include] / 0=x.ini / @x.ini / [A] / Rate=300") == 3);
    CHECK(delay_under("vinifera", "Rate=100 / [$Inherit] / 0=x.ini / @x.ini / [A] / Rate=300") == 9);
    const std::string two = " / 0=x.ini / 1=y.ini / 2=x.ini / @x.ini / [A] / Rate=300 / @y.ini / [A] / Rate=450";
    CHECK(delay_under("vinifera", "End=2 / [$Include]" + two) == 2);
    CHECK(delay_under("vinifera", "End=2 / [$Inherit]" + two) == 3);
    CHECK(delay_under("opents", "Rate=100 / [$Include] / 0=x.ini / @x.ini / [A] / Rate=300") == 9);
}

TEST_CASE("Vinifera merges lists by key, and $Inherits in one is one more entry") {
    CHECK(listed_anims("[Animations] / 0=A / 1=B / [$Include] / 0=x.ini / [$Inherit] / 0=y.ini / "
                       "@x.ini / [Animations] / 0=X / @y.ini / [Animations] / 1=Y / 2=Z") == "B Z X");
    CHECK(listed_anims("[Animations] / 0=A / $Inherits=P / [P] / 1=B") == "A P");
}

TEST_CASE("case 25: an empty value blocks what BaseSection would give") {
    for (const char* engine : {"retail", "vinifera"}) {
        const ModPointer mod = loaded(listed_anim(engine, "BaseSection=P / Rate= / [P] / Rate=300 / End=2"));
        CHECK(delay_in(mod) == 1);
        CHECK(*mod->type<AnimType>(0).end == 2);
    }
    CHECK(delay_under("retail", "BaseSection=P / Rate / [P] / Rate=300") == 1);
    CHECK(delay_under("retail", "Rate=300 / @artfs.ini / [A] / BaseSection=P / Rate= / [P] / Rate=100") == 3);
    CHECK(delay_under("opents", "BaseSection=P / [P] / Rate=300") == 1);
}

TEST_CASE("case 26: a key keeps its place when a source writes over its base") {
    CHECK(listed_anims("[INISystem] / BasedOn=b.ini / [Animations] / 0=X / 2=Y / @b.ini / [Animations] / 0=A / 1=B") ==
          "X B Y");
}

TEST_CASE("to the client an indented header is a key, so the keys below it can overwrite those above") {
    CHECK(delay_under("retail", "BaseSection=P / Rate=100 /  [B] / Rate=300 / [P] / End=2") == 3);
}

TEST_CASE("retail does not load the multiplayer rules") {
    const std::string files = " / [Animations] / 0=A / @mplayer.ini / [Animations] / 0=B";
    CHECK(listed_anims("@retail" + files) == "A");
    CHECK(listed_anims("@vinifera" + files) == "A B");
}

TEST_CASE("Vinifera's theaters add to the usual two, and the rules' list is not read") {
    const std::string files =
        " / [Theaters] / 0=MOON / @theaters.ini / [TheaterTypes] / 0=DESERT / 1=SNOW / "
        "[DESERT] / Suffix=DES / ImageLetter=D / [SNOW] / ImageLetter=W";
    const ModPointer mod = loaded(workspace_of("@vinifera" + files));
    REQUIRE(mod->theaters.size() == 3);
    CHECK(mod->theaters[1].letter == 'W');
    CHECK(mod->theaters[2].suffix == "DES");
    CHECK(loaded(workspace_of("@retail" + files))->theaters.size() == 2);
}

TEST_CASE("a cycle stops the game with its chain named, unless nothing reads it") {
    const ModPointer mod = loaded(listed_anim("vinifera", "$Inherits=P / [P] / $Inherits=Q / [Q] / $Inherits=P"));
    CHECK(fault_of(simulation_of(mod, "A"), 5) == "loading in 0");
    CHECK(says(mod->stop_at_loading()->message, "P → Q → P"));
    CHECK_FALSE(loaded(listed_anim("vinifera", "End=2 / [P] / $Inherits=P"))->stop_at_loading());
    CHECK(loaded(listed_anim("retail", "End=2 / [P] / BaseSection=P"))->stop_at_loading());
}

TEST_CASE("a long chain of parents, and a lattice with a million routes, give their far end's value") {
    for (const char* key : {"$Inherits", "BaseSection"}) {
        std::string chain = text_of("{}=P0", key);
        for (int i = 0; i < 3000; ++i) chain += text_of(" / [P{0}] / Own{0}=1 / {1}=P{2}", i, key, i + 1);
        CHECK(delay_under("vinifera", chain + " / [P3000] / Rate=300") == 3);
    }
    std::string lattice = "$Inherits=P0,Q0,R";
    for (int i = 0; i < 60; ++i)
        lattice += text_of(" / [P{0}] / $Inherits=P{1},Q{1} / [Q{0}] / $Inherits=P{1},Q{1}", i, i + 1);
    CHECK(delay_under("vinifera", lattice + " / [R] / Rate=300") == 3);
}

TEST_CASE("in random families a key comes from where a plain recursive search finds it, in a link too") {
    Random random(13);
    for (int round = 0; round < 40; ++round) {
        constexpr int sections = 40;
        std::vector<std::vector<int>> parents(sections);
        std::vector<int> rates(sections);
        std::string art = "$Inherits=S0";
        for (int i = 0; i < sections; ++i) {
            for (int count = random.between(1, 4) / 4 + 1; count > 0 && i + 1 < sections; --count)
                parents[i].push_back(std::min(i + random.between(1, 3), sections - 1));
            art += text_of(" / [S{}] / Other=1 / $Inherits=", i);
            for (const int parent : parents[i]) art += text_of("S{},", parent);
            rates[i] = random.between(0, 25) == 0 ? i + 1 : 0;
            if (rates[i] != 0) art += text_of(" / Rate={}", rates[i]);
        }
        const std::function<int(int)> search = [&](int section) {
            int found = rates[section];
            for (const int parent : parents[section]) found = found != 0 ? found : search(parent);
            return found;
        };
        const int expected = search(0) == 0 ? 900 : search(0);
        const Workspace workspace = listed_anim("vinifera", art);
        CHECK(*loaded(workspace)->type<AnimType>(0).rate == expected);
        CHECK(*through_link(workspace)->type<AnimType>(0).rate == expected);
    }
}

TEST_CASE("a link keeps an inherited value with its route, whatever the files' folders") {
    Workspace workspace = workspace_of(
        "@opents / @Mod/INI/Base/rules.ini / [INISystem] / BasedOn=Stock/rules.ini / "
        "@Mod/INI/Base/Stock/rules.ini / [Animations] / 0=A / "
        "@Mod/INI/Base/art.ini / [INISystem] / BasedOn=Stock/art.ini / [A] / BaseSection=P / End= / "
        "@Mod/INI/Base/Stock/art.ini / [P] / Rate=300 / End=2 / [Unrelated] / Rate=1");
    workspace.scenario.subject = {TypeKind::Anim, "A"};
    const ModPointer linked = through_link(workspace);
    CHECK(delay_in(linked) == 3);
    CHECK_FALSE(linked->type<AnimType>(0).end.written());
    CHECK(route_of_rate(*linked) == "[A] inherits from [P] by BaseSection; art.ini takes in other art.ini by BasedOn");
    CHECK_FALSE(SectionView(linked->layers.art, "Unrelated").exists());
}

TEST_CASE("an inherited value is edited in the type's own section, or in the parent if that is asked for") {
    const Workspace family = listed_anim("vinifera", "$Inherits=P / [$Inherit] / 0=x.ini / @x.ini / [P] / Rate=300");
    const Workspace own = with_rate(family, false);
    CHECK(text_in(own, "art.ini") == "[A]\n$Inherits=P\nRate=450\n[$Inherit]\n0=x.ini\n");
    CHECK(text_in(own, "x.ini") == "[P]\nRate=300\n");
    const Workspace parent = with_rate(family, true);
    CHECK(text_in(parent, "art.ini") == text_in(family, "art.ini"));
    CHECK(text_in(parent, "x.ini") == "[P]\nRate=450\n");

    CHECK(text_in(with_rate(listed_anim("retail", "BaseSection=P / Rate= / [P] / Rate=300"), false), "art.ini") ==
          "[A]\nBaseSection=P\nRate=450\n[P]\nRate=300\n");
    CHECK(delay_in(loaded(with_rate(
              listed_anim("retail", "Rate=100 / @artfs.ini / [A] / BaseSection=P / [P] / Rate=300"), false))) == 2);
    CHECK(delay_in(loaded(with_rate(listed_anim("retail", "BaseSection=P / Rate / [P] / Rate=300"), false))) == 2);
}

TEST_CASE("a line that is added for retail is not lost as the last, and a generated file is not edited") {
    CHECK(delay_in(loaded(with_rate(listed_anim("retail", "[B] / End=2 / ; end / @no-lf"), false))) == 2);
    Workspace generated =
        workspace_of("[Animations] / 0=A / @art.ini / ; generated by DTA CnCNet client / [A] / Rate=300");
    const ModPointer mod = loaded(generated);
    const Edits edits = set_key(*mod, {TypeKind::Anim, 0}, {mod->type<AnimType>(0).rate.key, "450"}).value();
    CHECK(says(apply_edits(generated.scenario, edits).error().message, "INI/Base/art.ini"));
}

TEST_CASE("the calculation says what OpenTS would do otherwise, and is silent where it would do the same") {
    const auto difference = [](std::string_view art) {
        Workspace workspace = listed_anim("vinifera", art);
        const ModPointer mod = workspace.load(MissingArt::StaysMissing);
        const ModPointer usual = workspace.load_under(default_profile(), MissingArt::StaysMissing);
        const auto found = engine_difference(simulation_of(mod, "A"), usual, RateTable::Campaign);
        return found ? words_of({*found}) : "";
    };
    CHECK(says(difference("$Inherits=P / [P] / Rate=300"), "1 game frame. Here it is 3 game frames"));
    CHECK(difference("Rate=300").empty());
}

}  // namespace tickscope::testing
