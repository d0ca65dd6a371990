// docs/engine/ini.md, sections 3 to 5: passes, resets, type lists, and where each value came from.
#include "kinds/building/building_type.h"
#include "kinds/particle_system/particle_system_type.h"
#include "kinds/voxel_anim/voxel_anim_type.h"
#include "kinds/weapon/weapon_type.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

// Each text is one pass.
ModPointer passes_of(const std::vector<std::string>& rules, const std::string& art = "",
                     const std::string& more_art = "") {
    constexpr const char* names[]{"rules.ini", "firestrm.ini", "mission.map"};
    Texts files{{"art.ini", lines_of(art)}, {"artfs.ini", lines_of(more_art)}};
    for (std::size_t i = 0; i < rules.size(); ++i) files.emplace_back(names[i], lines_of(rules[i]));
    return mod_of(files);
}

std::string ids_of(const ModPointer& mod, TypeKind kind) {
    std::vector<std::string> ids;
    for (const Registration& type : mod->registry.all(kind)) ids.push_back(type.listed ? type.id : "(" + type.id + ")");
    return joined(ids, " ");
}

std::string history_of(const Origin& origin) {
    std::vector<std::string> places;
    for (const Source* source = origin.source; source; source = source->overrode)
        places.push_back(to_text(source->place()));
    return joined(places, " ");
}

const std::string one_silo = "[BuildingTypes] 0=SILO [SILO] Strength=1 ";

}  // namespace

TEST_CASE("a key used twice in one list loses a type, but two files may share keys") {
    CHECK(ids_of(passes_of({"[Animations] 1=A 2=B 1=C 3=none 4=<NONE> 5=b", "[Animations] 1=D 2=c"}), TypeKind::Anim) ==
          "B C D");
}

TEST_CASE("an ID over 24 characters makes another type at each mention") {
    const std::string stored(24, 'X');
    CHECK(ids_of(passes_of({text_of("[Animations] 1={0}Y 2={0}Y 3={0}", stored)}), TypeKind::Anim) ==
          stored + " " + stored);
}

TEST_CASE("a section is looked up with the type's first spelling") {
    const ModPointer mod = passes_of({"[BuildingTypes] 0=gapowr 1=GAPOWR [GAPOWR] Strength=5"});
    CHECK(ids_of(mod, TypeKind::Building) == "gapowr");
    CHECK_FALSE(mod->type<BuildingType>(0).has_section);
}

TEST_CASE("art is one merged table, which no rules file overrides") {
    const ModPointer mod =
        passes_of({"[Animations] 0=A [A] Rate=1", "[A] Start=9"}, "[A] Rate=300 Start=2", "[A] Rate=450");
    CHECK(*mod->type<AnimType>(0).rate == 450);
    CHECK(*mod->type<AnimType>(0).start == 2);
}

TEST_CASE("a building without a rules section never reads its art") {
    CHECK(*passes_of({"[BuildingTypes] 0=SILO"}, "[SILO] AnimIdle=1,2,3")->types<BuildingType>()[0].idle.delay == 0);
}

TEST_CASE("an omitted, empty or unreadable key keeps the earlier layer's value") {
    const ModPointer mod = passes_of({one_silo + "Gate=yes Power=5 Storage=6 DeployTime=2 Primary=GUN",
                                      "[SILO] Gate=off Power= Storage=high DeployTime=x Strength=x Primary=None"});
    const BuildingType& silo = mod->type<BuildingType>(0);
    CHECK(*silo.gate);
    CHECK(*silo.power == 5);
    CHECK(*silo.storage == 6);
    CHECK(*silo.deploy_time == 2);
    CHECK(*silo.strength == 0);
    CHECK(silo.primary->name.empty());
}

TEST_CASE("after a change of Image, old art values stay, except the art section's own Image") {
    const ModPointer mod =
        passes_of({one_silo, "[SILO] Image=NEW"},
                  "[SILO] Image=PICTURE Buildup=MK AnimIdle=1,2,3 ActiveAnim=A [NEW] AnimIdle=5 ActiveAnim=B");
    const BuildingType& silo = mod->type<BuildingType>(0);
    CHECK(cite(silo.idle).value == "5,2,3");
    CHECK(*silo.buildup == "MK");
    CHECK(silo.attachment(Slot::Active).anim->name == "B");
    CHECK(silo.attachment(Slot::Active).damaged_anim->name == "A");
    CHECK(silo.main_file.name == "NEW.SHP");
}

TEST_CASE("a later section resets a particle's BehavesLike, FinalDamageState and ColorList") {
    const ModPointer mod =
        passes_of({"[Particles] 0=P [P] BehavesLike=Fire FinalDamageState=3 EndStateAI=9 ColorList=1,2,3 MaxEC=7",
                   "[P] EndStateAI=12"});
    const ParticleType& particle = mod->type<ParticleType>(0);
    CHECK(*particle.behaviour == Behaviour::None);
    CHECK(*particle.final_damage_state == 12);
    CHECK(particle.colours->empty());
    CHECK(*particle.max_ec == 7);
    CHECK(origin_text(particle.behaviour) == "reset by firestrm.ini:1");
}

TEST_CASE("a later section resets a system's BehavesLike and HoldsWhat, and a voxel's spin") {
    const std::string base =
        "[ParticleSystems] 0=S [VoxelAnims] 0=V [S] BehavesLike=Fire HoldsWhat=P Lifetime=4 [V] MinAngularVelocity=3 "
        "MaxAngularVelocity=5";
    const ModPointer mod = passes_of({base, "[S] Laser=no [V] Duration=5"});
    CHECK(*mod->type<ParticleSystemType>(0).behaviour == Behaviour::None);
    CHECK(mod->type<ParticleType>(particle_held_by(*mod, mod->type<ParticleSystemType>(0)).value()).id.empty());
    CHECK(*mod->type<ParticleSystemType>(0).lifetime == 4);
    CHECK(*mod->type<VoxelAnimType>(0).min_spin == -1);
    CHECK(*mod->type<VoxelAnimType>(0).max_spin == -1);
    CHECK(*passes_of({base, "[OTHER] Laser=no"})->types<ParticleSystemType>()[0].behaviour == Behaviour::Fire);
}

TEST_CASE("AttachedParticleSystem is cut to 19 characters, and <none> leaves the earlier choice") {
    const auto system_after = [](const std::string& later) {
        return passes_of({"[Weapons] 0=W [W] AttachedParticleSystem=S", "[W] AttachedParticleSystem=" + later})
            ->types<WeaponType>()[0]
            .system->name;
    };
    CHECK(system_after("<none>") == "S");
    CHECK(system_after("none") == "none");
    CHECK(system_after(std::string(20, 'X')) == std::string(19, 'X'));
}

TEST_CASE("a system's SpawnDirection takes no hex") {
    const auto direction = [](const std::string& text) {
        return *passes_of({"[ParticleSystems] 0=S [S] SpawnDirection=" + text})
                    ->types<ParticleSystemType>()[0]
                    .spawn_direction;
    };
    CHECK(direction("0x10,1,1") == Singles{0, 0, 0});
    CHECK(direction(".5,-1,2x") == Singles{0.5, -1, 2});
}

TEST_CASE("naming an animation creates it, except in an attachment; list items are not trimmed") {
    const ModPointer mod = mod_of(lines_of("[Animations] 0=A " + one_silo) + "Explosion=C,, D,none",
                                  lines_of("[A] Next=B [B] Rate=300 [SILO] ActiveAnim=E"));
    CHECK(ids_of(mod, TypeKind::Anim) == "A (B) (C) ( D)");
    CHECK(*mod->type<AnimType>(1).rate == 300);
}

TEST_CASE("an animation named late reads its art in the next pass, so never if the map names it") {
    const std::string names_it = one_silo + "[AudioVisual] Wake=A";
    CHECK(*passes_of({names_it}, "[A] Start=3")->types<AnimType>()[0].start == 3);
    CHECK(*passes_of({"", "", names_it}, "[A] Start=3")->types<AnimType>()[0].start == 0);
    CHECK(*passes_of({"", "", "[Animations] 0=A"}, "[A] Start=3")->types<AnimType>()[0].start == 3);
}

TEST_CASE("a particle named only by HoldsWhat reads only a later file; one named by NextParticle reads at once") {
    const std::string held = "[ParticleSystems] 0=S [S] HoldsWhat=P [P] MaxEC=9 MaxDC=9";
    CHECK(*passes_of({held})->types<ParticleType>()[0].max_ec == 1);
    const ModPointer later = passes_of({held, "[P] MaxEC=5"});
    CHECK(*later->types<ParticleType>()[0].max_ec == 5);
    CHECK(*later->types<ParticleType>()[0].max_dc == 0);
    const ModPointer chain = passes_of({"[Particles] 0=P [P] NextParticle=Q [Q] MaxEC=9 NextParticle=none"});
    CHECK(*chain->types<ParticleType>()[1].max_ec == 9);
    CHECK(ids_of(chain, TypeKind::Particle) == "P (Q) (none)");
}

TEST_CASE("[General] and earlier kinds name a type in time for the same pass, and [CombatDamage] does not") {
    const ModPointer mod = passes_of(
        {"[General] TireVoxelDebris=V [V] Duration=7 " + one_silo +
         "Primary=W [W] AttachedParticleSystem=S [S] Lifetime=7 [CombatDamage] DefaultSparkSystem=T [T] Lifetime=7"});
    CHECK(*mod->type<VoxelAnimType>(0).duration == 7);
    CHECK(*mod->type<ParticleSystemType>(0).lifetime == 7);
    CHECK(*mod->type<ParticleSystemType>(1).lifetime == -1);
}

TEST_CASE("a projectile's Trailer is read only if its rules section has Image") {
    const std::string rules = "[Weapons] 0=W [W] Projectile=P [P] ";
    CHECK(ids_of(passes_of({rules + "Image=P"}, "[P] Trailer=A"), TypeKind::Anim) == "(A)");
    CHECK(ids_of(passes_of({rules + "Arm=1"}, "[P] Trailer=A"), TypeKind::Anim).empty());
}

TEST_CASE("a later BuildupTime reaches only the types that are timed again") {
    const auto minutes = [](const std::string& later, const std::string& art) {
        return *passes_of({one_silo + "[General] BuildupTime=1", "[General] BuildupTime=2", later}, "[SILO] " + art)
                    ->types<BuildingType>()[0]
                    .buildup_time;
    };
    CHECK(minutes("", "") == 1);
    CHECK(minutes("[SILO] Power=1", "") == 2);
    CHECK(minutes("", "NewTheater=yes") == 2);
    CHECK(minutes("", "DemandLoadBuildup=yes") == 2);
}

TEST_CASE("each slot reads its numbers from its own section, and only if it has a name") {
    const ModPointer mod = passes_of(
        {one_silo + "Image=ART TurretAnim=A TurretAnimX=4 Upgrades=1"},
        "[ART] ActiveAnim=A ActiveAnimX=1 ActiveAnimZAdjust=200 ActiveAnimTwoX=9 SpecialAnim=SIXTEEN_LETTERS_X "
        "SpecialAnimX=9 PowerUp1Anim=A PowerUp1LocXX=5 PowerUp2Anim=A [SILO] SpecialAnimX=2");
    const BuildingType& silo = mod->type<BuildingType>(0);
    CHECK(*silo.attachment(Slot::Active).x == 1);
    CHECK(*silo.attachment(Slot::Active).z_adjust == -56);
    CHECK(*silo.attachment(Slot::ActiveTwo).x == 0);
    CHECK(*silo.attachment(Slot::Special).x == 2);
    CHECK(silo.attachment(Slot::Special).anim->name == "SIXTEEN_LETTERS");
    CHECK(*silo.attachment(Slot::Turret).x == 4);
    CHECK(*silo.attachment(Slot::PowerUp1).x == 5);
    CHECK(silo.attachment(Slot::PowerUp1).damaged_anim->name.empty());
    CHECK(silo.attachment(Slot::PowerUp2).anim->name.empty());
}

TEST_CASE("a Foundation other than 1x1 under the type's own ID overrides the Image section's") {
    CHECK(passes_of({one_silo + "Image=ART"}, "[ART] Foundation=2x3 [SILO] Foundation=1x1")
              ->types<BuildingType>()[0]
              .footprint() == Footprint{2, 3});
    CHECK(passes_of({one_silo + "Image=ART"}, "[ART] Foundation=2x3 [SILO] Foundation=4x2")
              ->types<BuildingType>()[0]
              .footprint() == Footprint{4, 2});
}

TEST_CASE("each field of a sequence knows its file, line, column and the Image that led there") {
    const ModPointer mod = mod_of(lines_of(one_silo + "Image=ART"), "\n[ART]\n AnimIdle = 10, 2 ; slow");
    const SequenceSetting& idle = mod->type<BuildingType>(0).idle;
    CHECK(history_of(idle.first) == "art.ini:3:13");
    CHECK(history_of(idle.count) == "art.ini:3:17");
    CHECK(origin_text(idle.delay) == "default");
    CHECK(to_text(idle.first.source->via->place()) == "rules.ini:5:7");
}

TEST_CASE("a value knows everything that it overrode") {
    CHECK(history_of(passes_of({one_silo + "Strength=2", "[SILO] Strength=3"})->types<BuildingType>()[0].strength) ==
          "firestrm.ini:2:10 rules.ini:5:10 rules.ini:4:10");
}

TEST_CASE("art that a later pass reads again does not override itself") {
    const std::string art = "[SILO] Buildup=A Buildup=B [NEW] Buildup=C";
    CHECK(history_of(passes_of({one_silo, "[SILO] Power=1"}, art)->types<BuildingType>()[0].buildup) ==
          "art.ini:3:9 art.ini:2:9");
    CHECK(history_of(
              passes_of({one_silo, "[SILO] Image=NEW", "[SILO] Image=SILO"}, art)->types<BuildingType>()[0].buildup) ==
          "art.ini:3:9 art.ini:5:9 art.ini:3:9 art.ini:2:9");
}

}  // namespace tickscope::testing
