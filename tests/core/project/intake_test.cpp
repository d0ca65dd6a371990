// Files and folders as users bring them.
#include "analysis/file_notes.h"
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
        Intake intake = sort_incoming(incoming).value();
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
    CHECK(mod.said == "");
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
