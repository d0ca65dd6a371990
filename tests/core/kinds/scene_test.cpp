#include <doctest/doctest.h>

#include "page_state/examples.h"
#include "reports/film.h"
#include "support/files.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

// kinds.shp has an 8 × 6 canvas. Frames 0 to 3 hold one 5 × 3 picture at 2,1.
struct Staged {
    Workspace workspace;
    ModPointer mod;
    std::optional<SpriteArt> art;

    Staged(const std::string& rules, const std::string& art_text, std::string_view engine = "opents") {
        workspace.choose_engine(profile_called(engine));
        workspace.add({.inis = {std::make_shared<const IniFile>("rules.ini", rules),
                                std::make_shared<const IniFile>("art.ini", art_text)}});
        workspace.art.add("kinds.shp", std::make_shared<MemorySource>(project_file("tests/data/made/kinds.shp")));
        add_sample_art(workspace);
        mod = workspace.load(MissingArt::IsAssumed);
        art.emplace(workspace.art, *mod, "Gold");
    }

    Scene scene(std::string_view id) {
        const Simulation simulation = simulation_of(mod, id);
        return scene_of(simulation, simulation.start(), *art);
    }
};

}  // namespace

TEST_CASE("a structure is drawn over its shadow, and an attachment at its offset in the owner's colours") {
    Staged staged(
        "[Colors]\nRed=0,235,255\nGold=34,160,255\n[BuildingTypes]\n0=B\n[Animations]\n0=KINDS\n[B]\nStrength=9\n",
        "[B]\nImage=KINDS\nActiveAnim=KINDS\nActiveAnimX=10\nActiveAnimY=-7\n[KINDS]\nTranslucency=25\nYDrawOffset="
        "2\n");
    const Scene scene = staged.scene("B");
    REQUIRE(scene.size() == 3);
    CHECK(scene[0].colour == Rgb{});
    CHECK(scene[0].translucency == 50);
    CHECK(area_of(scene[1]).least == Pixel{2 - 4, 1 - 3});
    CHECK(area_of(scene[2]).least == Pixel{10 + 2 - 4, -7 + 2 + 1 - 3});
    CHECK(scene[2].translucency == 25);
    CHECK(scene[2].palette == PaletteId::Unit);
    CHECK(staged.art->palettes()[static_cast<int>(PaletteId::Unit)][16] == Rgb{250, 226, 130});
}

TEST_CASE("YSort orders only attachments with Surface=yes, and the others follow, oldest first") {
    const auto order = [](const std::string& a, const std::string& b) {
        Staged staged("[BuildingTypes]\n0=S\n[Animations]\n0=A\n1=B\n[S]\nStrength=9\n",
                      "[S]\nImage=KINDS\nActiveAnim=A\nActiveAnimYSort=5\nActiveAnimTwo=B\n"
                      "[A]\nImage=KINDS\nTranslucency=25\n" +
                          a + "\n[B]\nImage=KINDS\nYSortAdjust=99\n" + b + "\n");
        return std::string(staged.scene("S").back().translucency == 25 ? "BA" : "AB");
    };
    CHECK(order("Surface=yes", "Surface=yes") == "BA");
    CHECK(order("Surface=no", "Surface=no") == "AB");
    CHECK(order("Surface=no", "Surface=yes") == "BA");
    CHECK(order("Surface=yes", "Surface=no") == "AB");
}

TEST_CASE("a turret without its art gets a stand-in for every facing") {
    Staged staged("[BuildingTypes]\n0=S\n[Animations]\n0=GUN\n[S]\nStrength=9\nTurret=yes\nTurretAnim=GUN\n", "");
    CHECK(changes(simulation_of(staged.mod, "S"), "TurretAnim", 9) == "GUN:28");
}

TEST_CASE("an animation's keys choose its palette") {
    Staged staged("[Animations]\n0=A\n1=B\n2=C\n",
                  "[A]\nImage=KINDS\n[B]\nImage=KINDS\nAltPalette=yes\n[C]\nImage=KINDS\nAltPalette=yes\nTiled=yes\n");
    CHECK(staged.scene("A").front().palette == PaletteId::Anim);
    CHECK(staged.scene("B").front().palette == PaletteId::FirstHouse);
    const Scene tiled = staged.scene("C");
    CHECK(tiled[0].palette == PaletteId::Anim);
    CHECK(tiled[0].at.y == -1);
    CHECK(tiled[1].at.y == tiled[0].at.y - 3);
}

TEST_CASE("a bouncer's shadow moves with YDrawOffset, and Vinifera's Shadow does not") {
    Staged staged(
        "[Animations]\n0=A\n1=B\n",
        "[A]\nImage=KINDS\nBouncer=yes\nYDrawOffset=7\n[B]\nImage=KINDS\nShadow=yes\nYDrawOffset=7\nTranslucency=25\n",
        "vinifera");
    CHECK(staged.scene("A").front().at == Pixel{0, 7});
    const Scene shaded = staged.scene("B");
    REQUIRE(shaded.size() == 2);
    CHECK(shaded[0].at == Pixel{0, 7});
    CHECK(shaded[1].at == Pixel{0, 0});
    CHECK(shaded[1].colour == Rgb{});
    CHECK(shaded[1].translucency == 50);
    CHECK(shaded[1].picture != shaded[0].picture);
}

TEST_CASE("index 0 is clear, a shadow halves, and translucency is the share of background") {
    const Picture picture{0, 0, 2, 1, {1, 0}};
    const Picture floor{0, 0, 2, 1, {2, 2}};
    Palettes palettes{};
    palettes[static_cast<int>(PaletteId::StandIn)] = {{{}, {200, 0, 40}, {100, 80, 0}}};
    const auto over_floor = [&](const Sprite& sprite) {
        return rasterise({{&floor}, sprite}, palettes, {{}, {2, 1}}, 1);
    };
    CHECK(over_floor({&picture}) == std::vector<Rgb>{{200, 0, 40}, {100, 80, 0}});
    CHECK(over_floor(shadow_sprite(&picture, {}))[0] == Rgb{50, 40, 0});
    CHECK(over_floor({.picture = &picture, .translucency = 25})[0] == Rgb{175, 20, 30});
    CHECK(over_floor({.picture = &picture, .translucency = 75})[0] == Rgb{125, 60, 10});
}

TEST_CASE("a film lasts as long as the animation does in the game") {
    Staged staged("[Animations]\n0=MYBOOM\n", "[MYBOOM]\nRate=300\n");
    const auto film = make_film(simulation_of(staged.mod, "MYBOOM", {.speed = 4}), *staged.art, {.zoom = 1});
    // 16 stages of 3 game frames, and the creation, at 20 frames a second.
    CHECK(film.value().frames == 49);
    CHECK(film->seconds == doctest::Approx(49.0 / 20));
}

}  // namespace tickscope::testing
