#include <doctest/doctest.h>

#include "analysis/key_rows.h"
#include "art/art_support.h"
#include "base/loading_rules.h"
#include "formats/art/shp_writer.h"
#include "kinds/building/structure_sprites.h"
#include "page_state/page_state.h"
#include "support/files.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

std::string drawn_shp(int pictures, int shadows = 0) {
    std::vector<Picture> all(pictures, {-2, -2, 4, 4, std::vector<std::uint8_t>(16, 40)});
    all.resize(pictures + shadows, {0, 0, 2, 2, std::vector<std::uint8_t>(4, 1)});
    return write_shp(20, 20, all);
}

const std::string hut_rules =
    "[General]\r\nBuildupTime=.06\r\n\r\n[Animations]\r\n1=OLD\r\n7=TAKEN ; last\r\n\r\n"
    "[BuildingTypes]\r\n0=HUT\r\n\r\n[HUT]\r\nStrength=100\r\nImage=SHED\r\n";
const std::string hut_art = "[SHED]\r\nActiveAnim=OLD\r\n\r\n[OLD]\r\nLoopCount=-1\r\n\r\n[TAKEN]\r\nImage=OLD\r\n";

struct Modder {
    PageState state;

    explicit Modder(const Texts& files = {{"rules.ini", hut_rules}, {"art.ini", hut_art}}) {
        if (!files.empty()) drop(files);
    }

    void drop(const Texts& files) {
        std::vector<Incoming> incoming;
        for (const auto& [name, bytes] : files) incoming.push_back({name, in_memory(bytes)});
        state.apply(OpenFiles{incoming});
    }

    void wish(ArtWish wanted) {
        wanted.path = state.new_art().wish().path;
        if (wanted.structure.empty()) wanted.structure = state.new_art().wish().structure;
        state.apply(SetArtWish{wanted});
    }

    const ArtPlan& plan() const {
        REQUIRE(error_of(state.new_art().plan()) == "no error");
        return *state.new_art().plan();
    }

    std::string lines() const {
        std::string text;
        for (const NewLines& each : plan().lines) text += text_of("@{}\n{}\n", each.file, each.text);
        return text;
    }

    bool is_told(std::string_view words) const {
        return std::ranges::any_of(plan().notes, [&](const Diagnostic& note) { return note.message.contains(words); });
    }

    std::string saved(std::string_view file) const {
        return saved_bytes(*file_called(state.project().scenario().files, file));
    }
    const Simulation& playing() const { return state.player().selection()->playback.simulation(); }
};

}  // namespace

TEST_CASE("new art plays at once, and its lines are one edit that keeps every other byte") {
    Modder modder;
    modder.drop({{"boom.shp", drawn_shp(10)}});
    modder.state.apply(PassTime{0.2});
    CHECK(modder.state.new_art().playback()->world().frame == 6);
    CHECK(modder.saved("rules.ini") == hut_rules);

    // Ten pictures at 30 game frames a second take 2 s at a delay of 6, and 2.33 s at 7.
    modder.wish({.seconds = 2.1});
    CHECK(modder.plan().frames == 60);
    CHECK(modder.plan().seconds == 2);
    CHECK(modder.lines() == "@rules.ini\n[Animations]\n8=BOOM\n@art.ini\n[BOOM]\nRate=150\n");
    CHECK(modder.is_told("ECACHEnn.MIX"));
    modder.state.apply(AddNewArt{});
    CHECK(!modder.state.new_art().is_open());
    CHECK(modder.saved("rules.ini").contains("7=TAKEN ; last\r\n8=BOOM\r\n\r\n[BuildingTypes]"));
    CHECK(modder.saved("art.ini") == hut_art + "\r\n[BOOM]\r\nRate=150\r\n");
    CHECK(changes(modder.playing(), "shape", 70) == "0 1 2 3 4 5 6 7 8 9 -");

    modder.state.apply(Undo{});
    CHECK(modder.saved("rules.ini") == hut_rules);
    CHECK(modder.saved("art.ini") == hut_art);
    CHECK(!modder.state.project().can_undo());
    CHECK(modder.state.project().scenario().subject.id == "HUT");
}

TEST_CASE("new art leaves an edited example as it is, and Undo goes back to it") {
    Modder modder(Texts{});
    const std::string edited = "; mine\n" + modder.saved("art.ini");
    modder.state.apply(SetFileText{"art.ini", edited});
    modder.drop({{"boom.shp", drawn_shp(4)}});
    modder.state.apply(CloseNewArt{});
    CHECK(modder.saved("art.ini") == edited);

    modder.drop({{"boom.shp", drawn_shp(4)}});
    modder.state.apply(AddNewArt{});
    CHECK(modder.saved("rules.ini") == "[Animations]\n0=BOOM\n");
    CHECK(modder.saved("art.ini") == "[BOOM]\nRate=450\n");
    CHECK(changes(modder.playing(), "shape", 20) == "0 1 2 3 -");
    modder.state.apply(Undo{});
    CHECK(modder.saved("art.ini") == edited);
}

TEST_CASE("new art waits for the mod that is dropped after it, and gives way if that mod names it") {
    Modder modder(Texts{});
    modder.drop({{"boom.shp", drawn_shp(4)}});
    modder.drop({{"rules.ini", hut_rules}, {"art.ini", hut_art}});
    CHECK(modder.lines().contains("8=BOOM"));
    CHECK(modder.state.new_art().wish().structure == "HUT");
    modder.drop({{"firestrm.ini", "[Animations]\n0=BOOM\n"}});
    CHECK(!modder.state.new_art().is_open());
    CHECK(changes(modder.playing(), "shape", 20) == "0 1 2 3 -");
}

TEST_CASE("new art that arrives in slices plays once it is all there") {
    Modder modder;
    const auto slow = std::make_shared<SlowSource>(drawn_shp(5));
    modder.state.apply(OpenFiles{{{"boom.shp", slow}}});
    for (int round = 0; round < 5; ++round) {
        slow->deliver();
        modder.state.apply(ResumeLoading{});
    }
    CHECK(modder.plan().frames == 10);
}

TEST_CASE("a new attachment takes a free slot in the Image section, and stays out of its shadow half") {
    Modder modder;
    modder.drop({{"lamp.shp", drawn_shp(3, 3)}});
    modder.wish({.use = ArtUse::Attachment, .seconds = 1});
    CHECK(modder.lines() ==
          "@rules.ini\n[Animations]\n8=LAMP\n@art.ini\n[SHED]\nActiveAnimTwo=LAMP\n\n"
          "[LAMP]\nRate=90\nEnd=3\nLoopEnd=3\nLoopCount=-1\n");
    modder.wish({.use = ArtUse::Attachment, .slot = 0});
    CHECK(modder.is_told("replaces ActiveAnim=OLD"));
    modder.state.apply(SetEngine{profile_called("vinifera")});
    CHECK(modder.lines().contains("Shadow=yes"));
    modder.wish({.use = ArtUse::Attachment, .structure = "HUTT"});
    CHECK(error_of(modder.state.new_art().plan()).contains("Did you mean HUT?"));
    CHECK(modder.state.new_art().playback());
}

TEST_CASE("new art takes no name that is in use, and none that the game would cut short") {
    Modder modder;
    modder.drop({{"shed.shp", drawn_shp(2)}});
    CHECK(!modder.state.new_art().is_open());

    modder.drop({{"hut.shp", drawn_shp(2)}});
    CHECK(modder.lines().contains("[HUT_2]\nImage=HUT\nRate=450\nEnd=2\n"));
    modder.wish({.id = "old"});
    CHECK(error_of(modder.state.new_art().plan()).contains("already use the name old"));

    modder.drop({{"a long name (final).shp", drawn_shp(2)}});
    modder.wish({.use = ArtUse::Attachment});
    CHECK(modder.lines().contains("ActiveAnimTwo=A_LONG_NAME_(FI\n"));
    CHECK(modder.lines().contains("Image=A LONG NAME (FINAL)\n"));
    modder.wish({.use = ArtUse::Buildup});
    CHECK(error_of(modder.state.new_art().plan()).contains("at most 15"));

    modder.drop({{"a;b.shp", drawn_shp(3)}});
    CHECK(error_of(modder.state.new_art().plan()).contains("no INI line can name this file"));
    CHECK(changes(modder.state.new_art().playback()->simulation(), "shape", 9) == "0 1 2 -");
}

TEST_CASE("a new buildup changes BuildupTime only when asked, and is shown in the theater that its name is for") {
    Modder modder;
    modder.drop({{"gahutmk.shp", drawn_shp(10, 10)}});
    modder.wish({.seconds = 9});
    modder.wish({.use = ArtUse::Buildup, .seconds = 9});
    CHECK(modder.lines() == "@art.ini\n[SHED]\nBuildup=GAHUTMK\n");
    // 53 / 10 is a delay of 5, and the last picture is never shown.
    CHECK(modder.plan().frames == 45);
    CHECK(modder.is_told("In the theater TEMPERATE the game asks for GTHUTMK.SHP"));
    modder.wish({.use = ArtUse::Buildup, .seconds = 3});
    CHECK(modder.plan().frames == 90);
    CHECK(modder.is_told("every structure's buildup"));
    modder.state.apply(AddNewArt{});
    CHECK(modder.state.project().mod().theater.name == "SNOW");
    CHECK(changes(modder.playing(), "sequence", 200).ends_with("construction idle"));

    modder.drop({{"bare.shp", drawn_shp(10)}});
    modder.wish({.use = ArtUse::Buildup});
    CHECK(modder.is_told("add 10 shadows or blanks"));
}

TEST_CASE("new art in each theater's letter or extension gets the key for that") {
    Modder modder;
    modder.drop({{"gtfan.shp", drawn_shp(2)}});
    CHECK(!modder.lines().contains("Theater"));
    modder.drop({{"gafan.shp", drawn_shp(2)}});
    CHECK(modder.lines().contains("[GAFAN]\nNewTheater=yes"));
    modder.drop({{"drift.sno", drawn_shp(2)}});
    CHECK(modder.lines().contains("[DRIFT]\nTheater=yes"));
    CHECK(modder.is_told("asks for DRIFT.TEM"));
}

TEST_CASE("a new particle is listed, and lives to its last picture") {
    Modder modder;
    modder.drop({{"puff.shp", drawn_shp(8)}});
    for (const Behaviour behaviour : {Behaviour::Fire, Behaviour::Gas, Behaviour::Smoke}) {
        modder.wish({.use = ArtUse::Particle, .seconds = 0.8, .behaviour = behaviour});
        CHECK(modder.plan().frames == 24);
        CHECK(modder.lines().contains(behaviour == Behaviour::Fire ? "EndStateAI=2\nStateAIAdvance=12\n"
                                                                   : "EndStateAI=8\nStateAIAdvance=3\n"));
    }
    CHECK(modder.lines().starts_with("@rules.ini\n[Particles]\n0=PUFF\n\n[PUFF]\nImage=PUFF\nBehavesLike=Smoke\n"));
    modder.state.apply(AddNewArt{});
    CHECK(changes(modder.playing(), "shape", 60).ends_with("1 2 3 4 5 6 7 -"));
}

SLOW_CASE("the checker has nothing against the lines for new art, under any engine") {
    for (const Profile& engine : all_profiles()) {
        for (const ArtWish& wish :
             {ArtWish{.loops = true}, ArtWish{.id = "OTHER"}, ArtWish{.use = ArtUse::Attachment},
              ArtWish{.use = ArtUse::Particle}, ArtWish{.use = ArtUse::Particle, .behaviour = Behaviour::Fire}}) {
            Modder modder;
            modder.state.apply(SetEngine{&engine});
            modder.drop({{"lamp.shp", drawn_shp(8, 8)}});
            modder.wish(wish);
            const std::string lines = modder.lines();
            const std::string id = modder.plan().id;
            modder.state.apply(AddNewArt{});
            modder.state.apply(CheckMod{});
            std::string faults;
            for (const Finding& finding : modder.state.findings().all()) {
                if (finding.severity != Severity::Note && finding.rule != art_loading_rules.loose_art.id &&
                    finding.type_id == id)
                    faults += finding.message;
            }
            INFO(engine.name, lines);
            CHECK(faults == "");
        }
    }
}

TEST_CASE("lines between those for new art keep their encoding and their ends") {
    const std::string between = "; caf\xE9\n[OLD]\r\nRate=1 ; \xC3\xA9\r\n";
    Modder modder({{"rules.ini", hut_rules}, {"art.ini", "\xEF\xBB\xBF[SHED]\r\nFoundation=1x1\r\n" + between}});
    modder.drop({{"lamp.shp", drawn_shp(2)}});
    modder.wish({.use = ArtUse::Attachment});
    modder.state.apply(AddNewArt{});
    CHECK(modder.saved("art.ini") == "\xEF\xBB\xBF[SHED]\r\nFoundation=1x1\r\nActiveAnim=LAMP\r\n" + between +
                                         "\r\n[LAMP]\r\nRate=450\r\nLoopCount=-1\r\n");
}

TEST_CASE("new art on a link's structure keeps the link's frame counts") {
    Modder modder(Texts{});
    modder.state.apply(tickscope::OpenScenario{"link", R"({"version": 1, "shapes": {"HUT": 14},
        "files": {"rules.ini": "[BuildingTypes]\n0=HUT\n[HUT]\nStrength=9\n", "art.ini": "[HUT]\nFoundation=1x1\n"},
        "subject": {"kind": "building", "id": "HUT"}})"});
    modder.drop({{"lamp.shp", drawn_shp(2)}});
    modder.wish({.use = ArtUse::Attachment});
    modder.state.apply(AddNewArt{});
    CHECK(modder.saved("art.ini").contains("ActiveAnim=LAMP"));
    CHECK(modder.state.project().scenario().shapes == FrameCounts{{"HUT", 14}, {"LAMP", 2}});
    modder.state.apply(Undo{});
    CHECK(modder.state.project().scenario().shapes == FrameCounts{{"HUT", 14}});
}

CORPUS_CASE("new art of each use goes into the original game's files") {
    Texts files;
    for (const char* name : {"RULES.INI", "ART.INI", "FIRESTRM.INI", "ARTFS.INI"})
        files.emplace_back(name, corpus_file(std::string("ts-retail/") + name));
    Modder modder(files);
    for (const ArtUse use : {ArtUse::Animation, ArtUse::Buildup, ArtUse::Attachment, ArtUse::Particle}) {
        modder.drop({{"xyzzy.shp", drawn_shp(11, 11)}});
        modder.wish({.use = use, .structure = "GAPOWR"});
        modder.wish({.use = use, .seconds = 11});
        CHECK(modder.plan().frames == 330);
        modder.state.apply(AddNewArt{});
        modder.state.apply(Undo{});
        for (const auto& [name, bytes] : files) CHECK(modder.saved(name) == bytes);
    }
}

TEST_CASE("new art goes into the client's sources, under a key that none of them uses") {
    Modder modder({{"INI/Base/Rules.ini", "[INISystem]\nBasedOn=Lists.ini\n[Animations]\n2=B\n[HUT]\nStrength=9\n"},
                   {"INI/Base/Lists.ini", "[Animations]\n9=A\n[BuildingTypes]\n0=HUT\n"},
                   {"INI/Base/Art.ini", "[PARENT]\nActiveAnim=A\n[HUT]\nBaseSection=PARENT\n"}});
    modder.drop({{"lamp.shp", drawn_shp(2)}});
    modder.wish({.use = ArtUse::Attachment});
    CHECK(modder.lines().contains("@INI/Base/Rules.ini\n[Animations]\n10=LAMP\n"));
    CHECK(modder.lines().contains("[HUT]\nActiveAnimTwo=LAMP\n"));
}

TEST_CASE("a first list does not make a snippet's types vanish") {
    for (const char* name : {"art.ini", "pasted 1.ini"}) {
        Modder modder({{name, "[SILO]\nAnimIdle=0,2,3\n[PUFF]\nRate=300\n"}});
        modder.drop({{"lamp.shp", drawn_shp(3)}});
        modder.wish({.use = ArtUse::Attachment});
        CHECK(modder.lines().contains("[SILO]\nActiveAnim=LAMP\n"));
        modder.state.apply(AddNewArt{});
        const Registry& registry = modder.state.project().mod().registry;
        CHECK(registry.find(TypeKind::Anim, "PUFF"));
        CHECK(registry.find(TypeKind::Anim, "LAMP"));
        CHECK(modder.state.project().mod().object(*modder.state.project().subject()).has_section);
    }
}

TEST_CASE("an attachment's offsets go where the game reads them, and a drag is one step to undo") {
    const std::string rules =
        "[Animations]\n0=A\n[BuildingTypes]\n0=HUT\n[HUT]\nStrength=9\nImage=SHED\nTurret=yes\nTurretAnim=A\n";
    const std::string art =
        "[A]\nLoopCount=-1\n[SHED]\nActiveAnim=A\nSpecialAnim=A\nSpecialAnimPowered=no\n"
        "[HUT]\nSpecialAnimPowered=no\nSpecialAnimPoweredLight=yes\n";
    Modder modder({{"rules.ini", rules}, {"art.ini", art}, {"a.shp", drawn_shp(32)}});
    modder.state.apply(PauseAt{5});
    const auto parts = [&] {
        return movable_parts(modder.state.project().mod(),
                             *modder.state.player().selection()->playback.world().subject.get(),
                             modder.state.pictures().art());
    };
    REQUIRE(parts().size() == 3);
    for (int x = 1; x <= 6; ++x) {
        const auto edits = set_key(modder.state.project().mod(), *modder.state.project().subject(),
                                   {parts()[x % 3].x->key, value_text(x)});
        modder.state.apply(ApplyEdits{edits.value(), "drag"});
    }
    CHECK(modder.saved("art.ini").contains("ActiveAnimX=6\n[HUT]"));
    CHECK(modder.saved("art.ini").ends_with("SpecialAnimPoweredLight=yes\nSpecialAnimX=4\n"));
    CHECK(modder.saved("rules.ini") == rules + "TurretAnimX=5\n");
    CHECK(parts().front().area.least == Pixel{4, -2});
    modder.state.apply(Undo{});
    CHECK(modder.saved("art.ini") == art);
    CHECK(modder.saved("rules.ini") == rules);
}

TEST_CASE("written keys come first, and keep their rows while values are typed and cleared") {
    OpenScenario open = open_anim("LoopCount=2\nTranslucent=yes\n");
    KeyRows rows;
    const auto listed = [&](std::string_view filter = "") {
        const ModPointer mod = open.mod();
        const auto [written, others] = rows.arrange(*mod, {TypeKind::Anim, 0}, filter, KeyChoice::Timing);
        std::string names;
        for (const Citation& value : written) names += value.key->name + " ";
        names += "|";
        for (const Citation& value : others) names += " " + value.key->name;
        return names;
    };
    const std::string at_first = listed();
    CHECK(at_first.starts_with("LoopCount Translucent | Rate RandomRate Normalized"));
    open.set("Rate", "300");
    open.apply(remove_key(*open.mod(), {TypeKind::Anim, 0}, open.key("LoopCount")));
    CHECK(listed() == at_first);
    CHECK(listed(" RATE") == "Rate | RandomRate");
    CHECK(listed("yes") == "Translucent |");
    CHECK(listed().starts_with("Rate Translucent | RandomRate"));
}

}  // namespace tickscope::testing
