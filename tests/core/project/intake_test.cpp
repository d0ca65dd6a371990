// Files and folders as users bring them.
#include "analysis/file_notes.h"
#include "analysis/shape_users.h"
#include "art/art_support.h"
#include "kinds/anim/anim_type.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

const std::string intake_rules = "[Animations]\n0=PUFF\n";
const std::string intake_art = "[PUFF]\nRate=300\n";

struct Brought {
    Workspace workspace;
    ModPointer mod;
    std::string said;

    void bring(const Texts& files, bool in_folder = false) {
        std::vector<Incoming> incoming;
        for (const auto& [path, bytes] : files) incoming.push_back({path, in_memory(bytes), in_folder});
        Intake intake = sort_incoming(incoming, workspace.art.listing()).value();
        for (const Diagnostic& problem : intake.problems) said += to_text(problem) + "\n";
        workspace.add(std::move(intake));
        mod = workspace.load(MissingArt::IsAssumed);
        for (const Diagnostic& note : file_notes(workspace, *mod)) said += to_text(note) + "\n";
    }

    std::string names() const {
        std::vector<std::string> all;
        for (const IniFile* file : mod->layers.files()) all.push_back(file->name());
        return joined(all, " ");
    }
};

Brought brought(const Texts& files, bool in_folder = false) {
    Brought result{Workspace()};
    result.bring(files, in_folder);
    return result;
}

}  // namespace

TEST_CASE("a damaged or foreign file names itself and the cause, and the rest still loads") {
    const Brought mod = brought({{"a.ini", "%PDF-1.4"},
                                 {"rules.ini", intake_rules},
                                 {"b.txt", "Dear modder"},
                                 {"c.json", "{"},
                                 {"art.ini", intake_art}});
    CHECK(mod.names() == "rules.ini art.ini");
    CHECK(says(mod.said, "a.ini: error: not an INI file: it is a PDF"));
    CHECK(says(mod.said, "b.txt: error: not a usable INI file"));
    CHECK(says(mod.said, "c.json:1:2: error: not valid JSON"));
}

TEST_CASE("an INI file over 64 MB is refused without being read") {
    const auto source = std::make_shared<SlowSource>("[A]", (64 << 20) + 1);
    const std::vector<Incoming> files{{"rules.ini", source}};
    CHECK(says(sort_incoming(files).value().problems.at(0).message, "64 MB"));
    CHECK(source->asked.empty());
}

TEST_CASE("a role that was guessed is said, and can be overridden") {
    Brought mod = brought({{"rules.ini", intake_rules}, {"x.txt", intake_art}});
    CHECK(mod.said == "x.txt: note: read as art, going by its content [file-role]\n");
    mod.workspace.set_role("x.txt", Role::Rules);
    mod.bring({{"firestrm.ini", ""}});
    CHECK(mod.mod->layers.art.empty());
}

TEST_CASE("a file brought again replaces the one of that name") {
    Brought mod = brought({{"rules.ini", intake_rules}, {"art.ini", intake_art}});
    mod.bring({{"new/ART.INI", "[PUFF]\nStart=1"}});
    CHECK(mod.names() == "rules.ini new/ART.INI");
}

TEST_CASE("a folder gives the game's own files, the shallower of two, and passes over the rest") {
    const Brought mod = brought({{"m/old/INI/rules.ini", "[Animations]\n0=OLD"},
                                 {"m/INI/Rules.ini", intake_rules},
                                 {"m/INI/Art.ini", intake_art},
                                 {"m/INI/._Art.ini", "x"},
                                 {"m/INI/ai.ini", "[A]\nStrength=1"},
                                 {"m/game.exe", "MZ"}},
                                true);
    CHECK(mod.names() == "m/INI/Rules.ini m/INI/Art.ini");
    CHECK(says(mod.said, "Passed over: m/old/INI/rules.ini [file-role]"));
    CHECK(std::ranges::count(mod.said, '\n') == 1);
}

TEST_CASE("the game looks in its own folder, then in INI, MIX and Maps, and nowhere else") {
    const std::string order[]{"m/rules.ini", "m/ini/rules.ini", "m/MIX/rules.ini", "m/Maps/rules.ini",
                              "m/Backup/rules.ini"};
    for (std::size_t first = 0; first + 1 < std::size(order); ++first) {
        Texts files;
        for (const std::string& path : std::span(order).subspan(first))
            files.emplace(files.begin(), path, intake_rules);
        const Brought mod = brought(files, true);
        CHECK(mod.names() == order[first]);
        CHECK(says(mod.said, "Passed over: " + joined(std::span(order).subspan(first + 1), ", ")));
    }
}

TEST_CASE("art comes from the game folder that the rules came from, and a file from elsewhere says so") {
    const Brought mod = brought({{"m/A/INI/rules.ini", intake_rules},
                                 {"m/A/INI/art.ini", intake_art},
                                 {"m/B/art.ini", intake_art},
                                 {"m/B/firestrm.ini", ""}},
                                true);
    CHECK(mod.names() == "m/A/INI/rules.ini m/B/firestrm.ini m/A/INI/art.ini");
    CHECK(says(mod.said, "m/B/firestrm.ini: note: read here, but a game that finds m/A/INI/art.ini does not look"));
}

TEST_CASE("a backup does not stand in for a damaged file") {
    const Brought mod = brought({{"m/INI/rules.ini", "%PDF-1.4"}, {"m/Backup/rules.ini", intake_rules}}, true);
    CHECK(mod.names() == "");
    CHECK(says(mod.said, "m/INI/rules.ini: error: not an INI file"));
}

TEST_CASE("a launcher's files are no layers, even where a key is one of the game's") {
    std::string window = "[lbMaps]\nImage=maps.png\n";
    for (int i = 0; i < 20; ++i) window += text_of("Column{}=x\n", i);
    const Texts launcher{{"m/Resources/OptionsWindow.ini", "[btnSave]\nImage=save.png\nRate=1\n"},
                         {"m/Resources/Theme/MainMenu.ini", "[General]\nRate=1\n"},
                         {"m/Client/Lobby.ini", window},
                         {"m/SUN.ini", "[General]\nGameSpeed=2\n"},
                         {"m/keyboard.ini", "[Hotkey]\nNext=78\n"}};
    for (const auto& [name, text] : Texts{{"m/rules.ini", intake_rules}, {"m/art.ini", intake_art}}) {
        Texts files = launcher;
        files.emplace_back(name, text);
        CHECK(brought(files, true).workspace.scenario.files.size() == 1);
    }
    const Brought named = brought({{"rules.ini", intake_rules}, launcher[3], launcher[4]});
    CHECK(named.names() == "rules.ini");
    CHECK(says(named.said, "m/SUN.ini: note: not used: it holds a player's options"));
}

TEST_CASE("empty or garbage art is refused by name, and the good file of that name stays") {
    const Texts good{{"puff.shp", shp_of(7)},
                     {"anim.pal", std::string(768, '\1')},
                     {"ecache01.mix", mix_of({{"other.shp", shp_of(9)}})}};
    for (const bool in_folder : {false, true}) {
        for (const auto& [name, bytes] : good) {
            for (const std::string& bad :
                 {std::string(), std::string("404: Not Found"), std::string(64, '\0'), bytes.substr(0, 30)}) {
                CAPTURE(name);
                CAPTURE(printable(bad));
                Brought mod = brought(good);
                mod.bring({{name, bad}}, in_folder);
                CHECK(says(mod.said, name + ": error: "));
                CHECK(mod.workspace.art.frames_in("PUFF.SHP", Fetch::AsFile) == 7);
                CHECK(mod.workspace.art.frames_in("OTHER.SHP", Fetch::FromCache) == 9);
                CHECK(mod.workspace.art.palette("ANIM.PAL").has_value());
            }
        }
    }
}

TEST_CASE("art whose bytes have yet to arrive is checked once they have") {
    const auto source = std::make_shared<SlowSource>(shp_of(3));
    const std::vector<Incoming> files{{"puff.shp", source}};
    CHECK(is_pending(sort_incoming(files)));
    source->deliver();
    CHECK(sort_incoming(files).value().art.size() == 1);
}

TEST_CASE("a RAR or 7-Zip archive says what to do, whatever its name") {
    for (const auto& file :
         Texts{{"mod.rar", ""}, {"MOD.7Z", "x"}, {"a.ini", "Rar!\x1A\x07"}, {"a.ini", "7z\xBC\xAF'"}})
        CHECK(says(brought({file}).said, "npack it, and open the folder"));
}

TEST_CASE("an SHP says which types use it, or why none does") {
    const auto said_of = [](const Texts& shapes) {
        Brought mod =
            brought({{"rules.ini", "[Animations]\n0=PUFF\n1=TWIN\n[BuildingTypes]\n0=GAHUT\n[GAHUT]\nStrength=1"},
                     {"art.ini", "[TWIN]\nImage=PUFF\n[LOST]\nRate=1\n"}});
        mod.bring(shapes);
        std::vector<std::string> paths;
        for (const auto& [path, bytes] : shapes) paths.push_back(path);
        std::string said;
        for (const Diagnostic& note : shape_use_notes(mod.workspace, *mod.mod, paths)) said += to_text(note) + "\n";
        return said;
    };
    const std::string shp = shp_of(4);
    CHECK(said_of({{"puff.shp", shp}}) == "puff.shp: note: used by PUFF (anim), TWIN (anim).\n");
    CHECK(says(said_of({{"gthut.shp", shp}}), "used by GAHUT (building)"));
    CHECK(says(said_of({{"gahut.shp", shp}}), "in the theater TEMPERATE, GAHUT (building) asks for GTHUT.SHP"));
    CHECK(says(said_of({{"lost.shp", shp}}), "the art has a section [LOST], but no type"));
    CHECK(says(said_of({{"x.shp", shp}}), "x.shp: warning: no type uses this file"));
    CHECK(says(said_of({{"puff.shp", shp}, {"ecache01.mix", mix_of({{"puff.shp", shp}})}}),
               "the game finds ecache01.mix!PUFF.SHP first"));
    CHECK(says(said_of({{"puff.shp", shp}, {"a.shp", shp}, {"b.shp", shp}, {"c.shp", shp}, {"d.shp", shp}}),
               "No type uses 4 of the 5 SHP files: a.shp, b.shp, c.shp, d.shp."));
}

TEST_CASE("a folder without the game's names is searched by content") {
    CHECK(brought({{"m/a.ini", intake_art},
                   {"m/my rules.txt", intake_rules},
                   {"m/readme.txt", intake_art},
                   {"m/sun.ini", "[Video]\nWidth=1"}},
                  true)
              .names() == "m/my rules.txt m/a.ini");
}

TEST_CASE("INI files are found inside archives, and a loose one wins") {
    const std::string archive = mix_of({{"rules.ini", intake_rules}, {"art.ini", intake_art}});
    CHECK(*brought({{"m/expand01.mix", archive}}, true).mod->types<AnimType>().at(0).rate == 300);
    CHECK(*brought({{"m/expand01.mix", archive}, {"m/art.ini", "[PUFF]\nRate=5"}}, true)
               .mod->types<AnimType>()
               .at(0)
               .rate == 5);
}

TEST_CASE("a file that OPENTS.INI names is found in the folder or an archive, and replaces the usual one") {
    const Brought mod = brought({{"m/OPENTS.INI", "[Files]\nRules=mine.ini\nArt=pictures.ini"},
                                 {"m/mine.ini", intake_rules},
                                 {"m/rules.ini", "[Animations]\n0=OLD"},
                                 {"m/expand01.mix", mix_of({{"pictures.ini", intake_art}})}},
                                true);
    REQUIRE(mod.mod->types<AnimType>().size() == 1);
    CHECK(*mod.mod->type<AnimType>(0).rate == 300);
    CHECK(says(mod.said, "m/rules.ini: note: not used: OPENTS.INI gives its role"));
}

TEST_CASE("layers that the game applies only sometimes say so") {
    const Brought mod =
        brought({{"rules.ini", intake_rules}, {"langrule.ini", ""}, {"mplayer.ini", ""}, {"artfs.ini", intake_art}});
    CHECK(says(mod.said, "only outside the campaign"));
    CHECK(says(mod.said, "only together with FIRESTRM.INI"));
    CHECK(brought({{"rules.ini", intake_rules}, {"firestrm.ini", ""}, {"artfs.ini", intake_art}}).said == "");
}

}  // namespace tickscope::testing
