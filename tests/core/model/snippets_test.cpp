// Files of any name, and text without type lists.
#include "kinds/anim/anim_type.h"
#include "kinds/building/building_type.h"
#include "play/subjects.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

std::string roles_of(const Texts& texts) {
    std::vector<IniFilePointer> files;
    for (const auto& [name, text] : texts) files.push_back(IniFile::read(name, lines_of(text)).value());
    std::vector<std::string> roles;
    for (const IniLayer& layer : assign_roles(files))
        roles.push_back(text_of("{}: {}", layer.file->name(), role_names[layer.role]));
    return joined(roles, "; ");
}

ModPointer snippet_of(const std::string& text) { return mod_of(Texts{{"snippet.txt", lines_of(text)}}, {{"MK", 36}}); }

std::string kinds_in(const ModPointer& mod) {
    std::vector<std::string> types;
    for (const TypeId type : all_subjects(*mod))
        types.push_back(text_of("{} {}", type_kind_names[type.kind], mod->registry[type].id));
    return joined(types, ", ");
}

}  // namespace

TEST_CASE("a file's role goes by whole words of its name, else by its content") {
    CHECK(roles_of({{"art (1).ini", "[A] Strength=1"}}) == "art (1).ini: art");
    CHECK(roles_of({{"my rules.txt", "[A] Rate=1"}}) == "my rules.txt: rules");
    CHECK(roles_of({{"MyArt2.INI", "[A] Strength=1"}}) == "MyArt2.INI: art");
    CHECK(roles_of({{"start.ini", "[A] Strength=1"}}) == "start.ini: rules");
    CHECK(roles_of({{"art/particles.ini", "[A] BehavesLike=Fire"}}) == "art/particles.ini: rules");
    CHECK(roles_of({{"b.ini", "[A] AnimIdle=0,2,2"}, {"a.ini", "[BuildingTypes] 0=A"}}) == "b.ini: art; a.ini: rules");
    CHECK(roles_of({{"sun.ini", "[Options] GameSpeed=3"}}) == "sun.ini: not used");
}

TEST_CASE("rules load in the game's order, with a map and its companion last") {
    const std::string any = "[A] Strength=1";
    CHECK(roles_of({{"m.ini", any},
                    {"m.map", any},
                    {"MPLAYER.INI", any},
                    {"LangFS.ini", any},
                    {"Firestrm.ini", any},
                    {"langrule.ini", any},
                    {"RULES.INI", any}}) ==
          "RULES.INI: rules; langrule.ini: rules; Firestrm.ini: rules; LangFS.ini: rules; MPLAYER.INI: rules; m.map: "
          "rules; m.ini: rules");
}

TEST_CASE("OPENTS.INI renames the game's files, and the usual one is then not loaded") {
    CHECK(roles_of({{"OPENTS.INI", "[Files] Rules=ONE.INI Art=two.ini"},
                    {"one.ini", "[A] Rate=1"},
                    {"two.ini", "[A] Strength=1"},
                    {"rules.ini", "[A] Strength=1"}}) ==
          "OPENTS.INI: not used; one.ini: rules; two.ini: art; rules.ini: not used");
}

TEST_CASE("a snippet's sections get their kinds from their keys") {
    const std::pair<const char*, const char*> rows[]{
        {"[X] AnimIdle=0,2,2 Normalized=yes", "building X"},
        {"[X] animidle=0,2,2", "building X"},
        {"[X] Normalized=yes", "anim X"},
        {"[X] Image=Y", "anim X"},
        {"[X] Rate=180 Normalised=yes", "anim X"},
        {"[X] BehavesLike=Fire Normalized=yes", "particle X"},
        {"[X] Velocity=28 FinalDamageState=14", "particle X"},
        {"[X] BehavesLike=Fire HoldsWhat=Y [Y] MaxEC=9", "particle Y, particle-system X"},
        {"[X] Duration=9 MaxZVel=9 Elasticity=1 Normalized=yes", "voxel-anim X"},
        {"[X] Strength=9 Speed=5 [X] Normalized=yes", "vehicle X"},
        {"[X] Voxel=yes Normalized=yes", ""},
        {"[X] Damage=5 Warhead=W ROF=5 Range=4", "weapon X"},
        {"[X] Strength=9 Image=Y [Y] AnimIdle=0,2,2", "building X"},
        {"[X] Strength=9 Image=Y [Y] Normalized=yes", "building X"},
        {"[X] Strength=9 [x] Normalized=yes", "building X"},
        {"[X] ActiveAnim=Y [Y] LoopCount=-1", "building X, anim Y"},
    };
    for (const auto& [text, kinds] : rows) CHECK_MESSAGE(kinds_in(snippet_of(text)) == kinds, std::string(text));
}

TEST_CASE("an inferred structure gets Strength=100, and the assumption is listed") {
    const ModPointer mod = snippet_of("[X] AnimIdle=0,2,5");
    CHECK(*mod->type<BuildingType>(0).strength == 100);
    CHECK(origin_text(mod->type<BuildingType>(0).strength) == "assumed");
    REQUIRE(mod->assumptions.size() == 1);
    CHECK(says(to_text(mod->assumptions[0].note), "[BuildingTypes], with Strength=100"));
    CHECK(calculation(simulation_of(mod, "X"), "idle-delay").result == 10);
}

TEST_CASE("one text may hold a type's rules and art under the same header") {
    const ModPointer mod = snippet_of(";rules.ini [X] Strength=400 NukeSilo=yes ;art.ini [X] AnimIdle=0,2,5");
    CHECK(*mod->type<BuildingType>(0).strength == 400);
    CHECK(*mod->type<BuildingType>(0).idle.delay == 5);
}

TEST_CASE("a snippet's BuildupTime reaches its structure, and its Image hides the art under its ID") {
    CHECK(calculation(simulation_of(snippet_of("[General] BuildupTime=.1 [X] Buildup=MK"), "X"), "buildup-delay")
              .result == 5);
    const ModPointer mod = mod_of(lines_of("[X] Strength=5 Image=Y"), lines_of("[X] AnimIdle=0,2,5 [Y] Buildup=MK"));
    CHECK(*mod->type<BuildingType>(0).idle.delay == 0);
}

TEST_CASE("beside type lists only pasted text is inferred, and it overrides the mod") {
    const Texts mod{{"rules.ini", lines_of("[Animations] 0=A")}, {"art.ini", lines_of("[A] Rate=1 [B] Rate=1")}};
    CHECK(kinds_in(mod_of(mod)) == "anim A");
    Texts with_paste = mod;
    with_paste.emplace_back("pasted 1.ini", lines_of("[A] Rate=2 [C] Rate=3"));
    const ModPointer pasted = mod_of(with_paste);
    CHECK(kinds_in(pasted) == "anim C, anim A");
    CHECK(*pasted->types<AnimType>()[1].rate == 2);
}

}  // namespace tickscope::testing
