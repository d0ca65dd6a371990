// From a type to its SHP (docs/engine/art-files.md, section 3), and the counts assumed without one.
#include "kinds/anim/anim_type.h"
#include "kinds/building/building_type.h"
#include "kinds/particle/particle_type.h"
#include "play/load_mod.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

class NamedShapes final : public ShapeCatalog {
public:
    explicit NamedShapes(std::string names) : names_(std::move(names)) {}
    std::optional<int> frames_in(std::string_view name, Fetch /*fetch*/) const override {
        return std::ranges::contains(split(names_, ' '), name) ? std::optional(6) : std::nullopt;
    }

private:
    std::string names_;
};

ModPointer mod_with(const std::string& rules, const std::string& art, const ModOptions& options) {
    const GivenFiles layers{{IniFile::read("rules.ini", lines_of(rules)).value()},
                            {IniFile::read("art.ini", lines_of(art)).value()}};
    return load_mod(layers, options);
}

std::string building_files(const std::string& art, const std::string& theater = "TEMPERATE",
                           const std::string& rules = "") {
    const ModPointer mod = mod_with("[BuildingTypes] 0=GAPOWR [GAPOWR] Power=1 " + rules,
                                    "[GAPOWR] Buildup=GAMK " + art, {.theater = theater});
    return mod->type<BuildingType>(0).main_file.name + " " + mod->type<BuildingType>(0).buildup_file.name;
}

std::string anim_files_tried(const std::string& art, const std::string& present = "") {
    const NamedShapes shapes(present);
    return joined(mod_with("[Animations] 0=PUFF", "[PUFF] Image=GAS " + art, {.shapes = &shapes})
                      ->types<AnimType>()[0]
                      .file.tried,
                  " ");
}

}  // namespace

TEST_CASE("a building's files are re-lettered whether or not NewTheater is set") {
    CHECK(building_files("") == "GTPOWR.SHP GTMK.SHP");
    CHECK(building_files("", "snow") == "GAPOWR.SHP GAMK.SHP");
    CHECK(building_files("Image=MWAR") == "MWAR.SHP GTMK.SHP");
}

TEST_CASE("Theater=yes gives a building's files the theater's extension, unless they are demand-loaded") {
    CHECK(building_files("Theater=yes Image=NAX") == "GAPOWR.TEM GAMK.TEM");
    CHECK(building_files("Theater=yes", "SNOW") == "GAPOWR.SNO GAMK.SNO");
    CHECK(building_files("Theater=yes Image=NAX DemandLoad=yes DemandLoadBuildup=yes") == "NTX.TEM GTMK.SHP");
}

TEST_CASE("a [Theaters] list replaces the built-in pair") {
    const std::string rules = "[Theaters] 0=DESERT 1=SNOW [DESERT] Suffix=des ImageLetter=d";
    CHECK(building_files("Image=NTX", "DESERT", rules) == "NTX.SHP GDMK.SHP");
    CHECK(building_files("Theater=yes", "TEMPERATE", rules) == "GAPOWR.DES GAMK.DES");
}

TEST_CASE("an animation tries its files in the game's order") {
    CHECK(anim_files_tried("") == "GAS.SHP PUFF.SHP");
    CHECK(anim_files_tried("[GAS] Theater=yes NewTheater=yes") == "PUFF.TEM PUFF.SHP");
    CHECK(anim_files_tried("[GAS] NewTheater=yes") == "GTS.SHP PUFF.SHP GAS.SHP");
    CHECK(anim_files_tried("DemandLoad=yes [GAS] NewTheater=yes") == "GTS.SHP");
}

TEST_CASE("an animation's own theater keys count only if no picture has been found") {
    CHECK(anim_files_tried("NewTheater=yes", "GTS.SHP") == "GTS.SHP");
    CHECK(anim_files_tried("NewTheater=yes", "GTS.SHP GAS.SHP") == "GAS.SHP");
    CHECK(anim_files_tried("NewTheater=yes", "GTS.SHP PUFF.SHP") == "GAS.SHP PUFF.SHP");
}

TEST_CASE("a particle has one file, named by its image's art section") {
    const auto file = [](const std::string& art) {
        return joined(
            mod_with("[Particles] 0=P [P] Image=GAS", "[GAS] " + art, {})->types<ParticleType>()[0].file.tried, " ");
    };
    CHECK(file("") == "GAS.SHP");
    CHECK(file("NewTheater=yes") == "GTS.SHP");
    CHECK(file("Theater=yes") == "GAS.TEM");
}

TEST_CASE("an assumed count has room for every sequence, damaged frame, shadow and facing") {
    const ModPointer mod = mod_with(
        "[BuildingTypes] 0=SILO [SILO] Power=1 [Animations] 0=A [Particles] 0=P [P] BehavesLike=Fire EndStateAI=19",
        "[SILO] AnimActive=2,5,4 [A] Start=30 End=10", {.assume_missing_shapes = true});
    CHECK(mod->type<BuildingType>(0).main_file.frames >= 28);
    CHECK(mod->type<BuildingType>(0).main_file.assumed());
    CHECK_FALSE(mod->type<BuildingType>(0).buildup_file.exists());
    CHECK(mod->type<AnimType>(0).file.frames >= 40);
    CHECK(mod->type<ParticleType>(0).file.frames >= 4 * 19 + 1);
}

TEST_CASE("an assumed count can be changed, and is labelled in the result") {
    const ModPointer mod = mod_with("[BuildingTypes] 0=SILO [SILO] Power=1", "[SILO] Buildup=MK",
                                    {.assume_missing_shapes = true, .stand_ins = {{"MK", 18}, {"SILO", 0}}});
    const Calculation delay = calculation(simulation_of(mod, "SILO"), "buildup-delay");
    CHECK(delay.result == 5);
    CHECK(says(delay.summary_and_caveat(), "MK.SHP is assumed to have 18 pictures"));
    CHECK_FALSE(mod->type<BuildingType>(0).main_file.exists());
}

}  // namespace tickscope::testing
