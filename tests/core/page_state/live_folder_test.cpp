#include <doctest/doctest.h>

#include "art/art_support.h"
#include "formats/art/mix_writer.h"
#include "page_state/page_state.h"
#include "project/two_versions.h"

namespace tickscope::testing {
namespace {

const std::string live_rules = "[Animations]\r\n0=FIRST\r\n1=PUFF\r\n";
const std::string live_art_path = "Mod/art.ini";

std::string live_art(int first, int puff) {
    return text_of("; caf\xE9\r\n[FIRST]\r\nRate={}\r\n\r\n[PUFF]\r\nRate={}\r\nLoopCount=-1\r\n", first, puff);
}

struct LiveMod {
    using Files = std::map<std::string, std::string>;

    PageState state;
    std::vector<std::shared_ptr<SlowSource>> sources;

    explicit LiveMod(const Files& files = {{"Mod/rules.ini", live_rules}, {live_art_path, live_art(100, 300)}}) {
        state.apply(OpenFiles{incoming(files), {"key", "Mod"}});
        settle();
        state.apply(SelectType{{TypeKind::Anim, 1}});
    }

    std::vector<Incoming> incoming(const Files& files) {
        std::vector<Incoming> all;
        for (const auto& [path, bytes] : files)
            all.push_back({path, sources.emplace_back(std::make_shared<SlowSource>(bytes)), true});
        return all;
    }
    void settle() {
        for (int round = 0; round < 12; ++round) {
            for (const auto& source : sources) source->deliver();
            state.apply(ResumeLoading{});
        }
    }
    void change(const Files& files, std::vector<std::string> gone = {}) {
        state.apply(FilesChanged{incoming(files), std::move(gone)});
        settle();
    }
    void write_art(const std::string& bytes) { change({{live_art_path, bytes}}); }
    void type_art(const std::string& bytes, const std::string& path = live_art_path) {
        state.apply(SetFileText{path, editor_text(**IniFile::read(path, bytes))});
    }
    std::string bytes(const std::string& path = live_art_path) const {
        const IniFilePointer file = file_called(state.project().scenario().files, path);
        return file ? saved_bytes(*file) : "(absent)";
    }
    const FollowedIni& ini(const std::string& path = live_art_path) const { return state.disk().inis().at(path); }
    bool has_unsaved() const { return !state.disk().unsaved().empty(); }
    std::optional<int> frames() {
        const auto ask = [&] { return state.project().workspace().art.frames_in("PUFF.SHP", Fetch::AsFile); };
        ask();
        settle();
        return ask();
    }

    // As a reload of the page does.
    void reopen_with(const Files& files) {
        ResumeFollowing resume{state.disk().folders(), incoming(files)};
        for (const auto& [path, each] : state.disk().inis()) resume.agreed[path] = each.fingerprint;
        state.apply(RestoreWork{saved_work_of(state.project().workspace())});
        REQUIRE(state.disk().folders().empty());
        state.apply(std::move(resume));
        settle();
    }
};

}  // namespace

TEST_CASE("Changes compares with what the page last wrote to the folder") {
    LiveMod mod;
    const auto compared_with = [&] {
        return saved_bytes(*file_called(mod.state.saved_files().workspace().scenario.files, live_art_path));
    };
    mod.write_art(live_art(100, 450));
    mod.type_art(live_art(150, 450));
    for (const bool written : {false, true}) {
        mod.state.apply(StartSaving{});
        mod.state.apply(FinishSaving{live_art_path, written});
        CHECK(compared_with() == (written ? live_art(150, 450) : live_art(100, 300)));
    }
}

TEST_CASE("what is still being typed counts as an edit when the disk changes") {
    LiveMod mod;
    mod.state.apply(TypeLines{live_art_path, 3, 3, "Rate=150"});
    mod.write_art(live_art(100, 450));
    CHECK(mod.bytes() == live_art(150, 300));
    CHECK(mod.ini().doubt == Doubt::BothChanged);
}

TEST_CASE("a file saved in a followed folder shows, and keeps the selection, speed and place") {
    LiveMod mod;
    mod.state.apply(SetSpeed{5});
    mod.state.apply(PauseAt{17});
    mod.write_art(live_art(100, 450));
    CHECK(mod.bytes() == live_art(100, 450));
    CHECK(mod.state.project().scenario().subject.id == "PUFF");
    CHECK(mod.state.project().scenario().script.speed == 5);
    CHECK(mod.state.player().frame() == 17);
    CHECK_FALSE(mod.state.player().transport().playing);
    CHECK_FALSE(mod.has_unsaved());

    SUBCASE("Undo brings back the earlier text, which is not saved over the disk's unasked") {
        mod.state.apply(Undo{});
        CHECK(mod.bytes() == live_art(100, 300));
        mod.type_art(live_art(150, 300));
        mod.state.apply(StartSaving{});
        CHECK_FALSE(mod.state.disk().is_saving());
        mod.state.apply(SettleFile{live_art_path, Keep::Both});
        CHECK(mod.bytes() == live_art(150, 450));
    }
    SUBCASE("Redo ends the question that Undo raised") {
        mod.state.apply(Undo{});
        CHECK(mod.ini().doubt == Doubt::Undone);
        mod.state.apply(Redo{});
        CHECK(mod.ini().doubt == Doubt::None);
        CHECK_FALSE(mod.has_unsaved());
    }
    SUBCASE("a file that is only touched is not loaded again") {
        const Revision before = mod.state.project().mod_revision();
        mod.change({{live_art_path, live_art(100, 450)}, {"Mod/sun.ini", "[Options]\nGameSpeed=1\n"}});
        CHECK(mod.state.project().mod_revision() == before);
    }
    SUBCASE("opening something else ends the following") {
        mod.state.apply(OpenExample{0});
        mod.write_art(live_art(1, 2));
        CHECK(mod.state.disk().folders().empty());
        CHECK(mod.bytes() == "(absent)");
    }
}

TEST_CASE("a followed file that changed on both sides is replaced on neither") {
    LiveMod mod;
    mod.type_art(live_art(100, 600));
    mod.write_art(live_art(150, 300));
    REQUIRE(mod.ini().doubt == Doubt::BothChanged);
    CHECK(mod.bytes() == live_art(100, 600));
    mod.state.apply(StartSaving{});
    CHECK_FALSE(mod.state.disk().is_saving());

    SUBCASE("the disk's is taken, and Undo has the page's") {
        mod.state.apply(SettleFile{live_art_path, Keep::Disk});
        CHECK(mod.bytes() == live_art(150, 300));
        CHECK_FALSE(mod.has_unsaved());
        mod.state.apply(Undo{});
        CHECK(mod.bytes() == live_art(100, 600));
        mod.state.apply(Redo{});
    }
    SUBCASE("the page's is kept, and Undo has the disk's") {
        mod.state.apply(SettleFile{live_art_path, Keep::Page});
        CHECK(mod.bytes() == live_art(100, 600));
        CHECK(saved_bytes(*mod.ini().agreed) == live_art(150, 300));
        mod.state.apply(Undo{});
        CHECK(mod.bytes() == live_art(150, 300));
    }
    SUBCASE("both changes are kept") {
        mod.state.apply(SettleFile{live_art_path, Keep::Both});
        CHECK(mod.bytes() == live_art(150, 600));
        CHECK(mod.has_unsaved());
    }
    SUBCASE("the disk goes back to what it was") { mod.write_art(live_art(100, 300)); }
    SUBCASE("the disk gets the same edit") { mod.write_art(live_art(100, 600)); }
    SUBCASE("the page gets the same edit") { mod.type_art(live_art(150, 300)); }
    CHECK(mod.ini().doubt == Doubt::None);
}

TEST_CASE("saving to a followed folder writes only edited files, and is not taken for a change on disk") {
    LiveMod mod;
    mod.type_art(live_art(100, 600));
    mod.state.apply(StartSaving{});
    REQUIRE(mod.ini().saving);
    CHECK(saved_bytes(*mod.ini().saving) == live_art(100, 600));
    CHECK_FALSE(mod.ini("Mod/rules.ini").saving);
    mod.type_art(live_art(100, 601));
    std::string agreed = live_art(100, 600);
    SUBCASE("the answer comes first") {
        mod.state.apply(FinishSaving{live_art_path, true});
        mod.write_art(live_art(100, 600));
    }
    SUBCASE("the change comes first") {
        mod.write_art(live_art(100, 600));
        mod.state.apply(FinishSaving{live_art_path, true});
    }
    SUBCASE("it fails") {
        mod.state.apply(FinishSaving{live_art_path, false});
        agreed = live_art(100, 300);
    }
    CHECK(mod.ini().doubt == Doubt::None);
    CHECK(saved_bytes(*mod.ini().agreed) == agreed);
    CHECK(mod.bytes() == live_art(100, 601));
    CHECK(mod.has_unsaved());
}

TEST_CASE("a followed file that is half written or missing loses nothing") {
    const std::string whole = live_art(100, 300) + std::string(3000, ';');
    LiveMod mod({{"Mod/rules.ini", live_rules}, {live_art_path, whole}});
    Doubt doubt = Doubt::CutShort;
    SUBCASE("empty") { mod.write_art(""); }
    SUBCASE("much shorter") { mod.write_art(live_art(100, 450)); }
    SUBCASE("ending within a line") { mod.write_art(whole.substr(0, 2048)); }
    SUBCASE("missing") {
        mod.change({}, {live_art_path});
        doubt = Doubt::Unreadable;
    }
    CHECK(mod.ini().doubt == doubt);
    CHECK(mod.bytes() == whole);
    mod.write_art(whole + "\r\n");
    CHECK(mod.ini().doubt == Doubt::None);
    CHECK(mod.bytes() == whole + "\r\n");
}

TEST_CASE("a followed folder's new, named and renamed files are found") {
    LiveMod mod;
    const std::string more = "[PUFF]\nEnd=3\n";
    SUBCASE("a new layer") {
        mod.change({{"Mod/ArtFS.INI", more}});
        CHECK(mod.bytes("Mod/ArtFS.INI") == more);
    }
    SUBCASE("a file comes and goes with the line that names it") {
        mod.change({{"Mod/Puffs.ini", more}});
        CHECK(mod.bytes("Mod/Puffs.ini") == "(absent)");
        mod.write_art(live_art(100, 300) + "[$Include]\r\n0=puffs.ini\r\n");
        CHECK(mod.bytes("Mod/Puffs.ini") == more);
        mod.change({{"Mod/Puffs.ini", more + "Start=1\n"}});
        CHECK(mod.bytes("Mod/Puffs.ini") == more + "Start=1\n");
        mod.write_art(live_art(100, 300));
        CHECK(mod.bytes("Mod/Puffs.ini") == "(absent)");
    }
    SUBCASE("edits follow a file to another letter case") {
        mod.type_art(live_art(100, 600));
        mod.change({{"Mod/ART.INI", live_art(100, 300)}}, {live_art_path});
        CHECK(mod.bytes() == "(absent)");
        CHECK(mod.bytes("Mod/ART.INI") == live_art(100, 600));
        CHECK(mod.state.disk().unsaved() == std::vector<std::string>{"Mod/ART.INI"});
    }
}

TEST_CASE("a followed folder's art and archives are read again") {
    const auto archive = [](int rate, int frames) {
        return write_mix(std::vector<NamedBytes>{{"art.ini", live_art(100, rate)}, {"puff.shp", shp_of(frames)}});
    };
    LiveMod mod({{"Mod/rules.ini", live_rules}, {"Mod/ecache01.mix", archive(300, 4)}});
    const std::string inside = "Mod/ecache01.mix/ART.INI";
    REQUIRE(mod.bytes(inside) == live_art(100, 300));
    mod.state.apply(PauseAt{17});
    mod.change({{"Mod/ecache01.mix", archive(450, 6)}});
    CHECK(mod.bytes(inside) == live_art(100, 450));
    CHECK(mod.frames() == 6);
    mod.change({{"Mod/puff.shp", shp_of(9)}});
    CHECK(mod.frames() == 9);
    mod.change({{"Mod/puff.shp", ""}});
    CHECK(mod.frames() == 9);
    mod.change({}, {"Mod/puff.shp"});
    CHECK(mod.frames() == 6);
    CHECK(mod.state.player().frame() == 17);
}

TEST_CASE("restored work is compared with what its folder holds by now") {
    LiveMod mod;
    const auto reopen = [&](int first) {
        mod.reopen_with({{"Mod/rules.ini", live_rules}, {live_art_path, live_art(first, 300)}});
    };
    SUBCASE("only the disk changed") {
        reopen(150);
        CHECK(mod.bytes() == live_art(150, 300));
        CHECK_FALSE(mod.has_unsaved());
    }
    SUBCASE("only the page changed") {
        mod.type_art(live_art(100, 600));
        reopen(100);
        CHECK(mod.ini().doubt == Doubt::None);
        CHECK(mod.bytes() == live_art(100, 600));
        CHECK(mod.has_unsaved());
    }
    SUBCASE("both changed, and a second reload still asks") {
        mod.type_art(live_art(100, 600));
        reopen(150);
        reopen(150);
        CHECK(mod.ini().doubt == Doubt::BothChanged);
        CHECK(mod.bytes() == live_art(100, 600));
    }
    CHECK(mod.state.project().scenario().subject.id == "PUFF");
}

TEST_CASE("two versions of a file are joined only where they changed different lines") {
    const auto both = [](const char* mine, const char* theirs) {
        const IniFilePointer file =
            with_changes_of_both(IniFile("a", "a\nb\nc\n"), IniFile("a", mine), IniFile("a", theirs));
        return file ? saved_bytes(*file) : "(none)";
    };
    CHECK(both("A\nb\nc\n", "a\nB\nc\n") == "A\nB\nc\n");
    CHECK(both("a\nb\nc\nd\n", "b\nc\n") == "b\nc\nd\n");
    CHECK(both("A\nb\nc\n", "A\nb\nC") == "A\nb\nC");
    CHECK(both("a\nB\nc\n", "a\nX\nc\n") == "(none)");
    CHECK(both("a\nB\nc\n", "c\n") == "(none)");
    CHECK(both("a\nx\nb\nc\n", "a\ny\nb\nc\n") == "(none)");

    const auto found = differing_lines(IniFile("a", "[A] ; x\nk=1\n"), IniFile("a", "[A] ; x\nk=2\nj=3\n"));
    REQUIRE(found.size() == 1);
    CHECK(found[0].line == 2);
    CHECK(found[0].section == "[A]");
    CHECK(found[0].first == std::vector<std::string>{"k=1"});
    CHECK(found[0].second == std::vector<std::string>{"k=2", "j=3"});
}

}  // namespace tickscope::testing
