// A type's calculations cover all that it brings to the screen, and set aside what it has no use for.
#include <doctest/doctest.h>

#include "lint/checked.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

Simulation subject_in(const std::string& mod, std::string_view id) { return simulation_of(Checked(mod).mod, id); }

std::string all_words(const Simulation& simulation) { return words_of(explain(simulation, RateTable::Campaign)); }

const std::string hut_and_t = "[Animations] / 0=T / [BuildingTypes] / 0=HUT / [HUT] / Strength=100 / ";

}  // namespace

TEST_CASE("a voxel animation's trailer, and what follows from that, are explained") {
    const Simulation debris = subject_in(
        "[VoxelAnims] / 0=V / [V] / TrailerAnim=A / @art.ini / [A] / Rate=300 / Next=B / [B] / Rate=100", "V");
    CHECK(calculation(debris, "traileranim-delay").result == 3);
    CHECK(calculation(debris, "next-delay").result == 9);
    CHECK(all_words(debris).contains("every second game frame"));
    CHECK(calculation(debris, "palette").summary == "ANIM.PAL");
}

TEST_CASE("a damaged attachment and a particle's successor are explained") {
    CHECK(calculation(
              subject_in(
                  hut_and_t +
                      "[Animations] / 1=D / @art.ini / [HUT] / ActiveAnim=T / ActiveAnimDamaged=D / [D] / Rate=180",
                  "HUT"),
              "activeanimdamaged-delay")
              .result == 5);
    CHECK(calculation(subject_in("[ParticleSystems] / 0=S / [S] / BehavesLike=Gas / HoldsWhat=P / "
                                 "[Particles] / 0=P / [P] / BehavesLike=Gas / NextParticle=Q / [Q] / BehavesLike=Gas / "
                                 "EndStateAI=5 / StateAIAdvance=7",
                                 "S"),
                      "nextparticle-interval")
              .result == 7);
}

TEST_CASE("the palette is named, with the key that chose it") {
    const auto palette = [](const std::string& art, std::string_view id) {
        return words_of({calculation(subject_in(hut_and_t + "@art.ini / " + art, id), "palette")});
    };
    CHECK(palette("[HUT] / TerrainPalette=yes", "HUT").contains("HUT is drawn with ISOTEM.PAL"));
    CHECK(palette("[HUT] / ActiveAnim=T", "HUT").contains("T is drawn with UNITTEM.PAL"));
    CHECK(palette("[HUT] / ActiveAnim=T / [T] / ShouldUseCellDrawer=no", "HUT")
              .contains("ANIM.PAL. ShouldUseCellDrawer=no"));
    CHECK(palette("[T] / AltPalette=yes", "T").contains("first colour of [Colors]. AltPalette=yes"));
}

TEST_CASE("a turret is explained as its structure drives it") {
    const std::string charging =
        hut_and_t +
        "Primary=ZAP / TurretAnim=T / TurretChargeAnimRate=5 / [ZAP] / Charges=yes / @art.ini / "
        "[HUT] / ChargeAnim=yes / [T] / LoopEnd=12 / Rate=0";
    for (const char* id : {"HUT", "T"}) {
        CHECK(calculation(subject_in(charging, id), "charge-length").result == 60);
        CHECK_FALSE(all_words(subject_in(charging, id)).contains("holds its first picture"));
    }
    CHECK(calculation(subject_in(charging, "HUT"), "turretanim-delay").result == 5);
    CHECK(calculation(subject_in(hut_and_t + "Turret=yes / TurretAnim=T / @art.ini / [T] / Rate=0", "HUT"),
                      "turretanim-delay")
              .summary.contains("facing"));
}

TEST_CASE("of a six-frame structure, picture 2 is never drawn") {
    CHECK(calculation(subject_in(hut_and_t + "@HUT=6", "HUT"), "unused-pictures").summary ==
          "Picture 2 of HUT.SHP is never drawn");
    CHECK_FALSE(all_words(subject_in(hut_and_t + "Name=Hut", "HUT")).contains("never drawn"));
}

TEST_CASE("a looping animation picks its random rate once") {
    const std::string random = hut_and_t + "@art.ini / [T] / RandomRate=450,150";
    CHECK(all_words(subject_in(random + " / LoopCount=4", "T")).contains("every loop keeps it"));
    CHECK_FALSE(all_words(subject_in(random, "T")).contains("every loop keeps it"));
}

TEST_CASE("calculations on keys that a structure does not have are set aside, and keep their ids") {
    const Simulation plain = subject_in(hut_and_t + "@art.ini / [HUT] / ActiveAnim=T", "HUT");
    const Simulation busy =
        subject_in(hut_and_t + "@art.ini / [HUT] / AnimIdle=0,2,2 / AnimActive=2,2,2 / Buildup=MK", "HUT");
    for (const char* id : {"idle-delay", "first-idle-delay", "buildup-delay", "damage-offset"}) {
        CHECK(calculation(plain, id).is_aside);
        CHECK_FALSE(calculation(busy, id).is_aside);
    }
    CHECK_FALSE(calculation(plain, "activeanim-delay").is_aside);
}

}  // namespace tickscope::testing
