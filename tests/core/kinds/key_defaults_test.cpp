// What a type holds for each key that is not written. The values are those of the pages in docs/engine/.
#include <doctest/doctest.h>

#include "base/format.h"
#include "model/keys/global_keys.h"
#include "play/kinds.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

// Each word is KEY=DEFAULT. The pages give no default for a key after the bar: they only say what writing it does,
// so it is off, 0 or nothing. A default that is worked out from other things is *, and has tests of its own.
const std::map<TypeKind, std::string> page_defaults{
    {TypeKind::Anim,  // animations.md, sections 1 and 8; other-engines.md, section 2. A base delay of 1 is Rate=900.
     "Rate=900 RandomRate=none Normalized=no Start=0 End=* LoopStart=0 LoopEnd=* LoopCount=0 RandomLoopDelay=0,0 "
     "PingPong=no Reverse=no Next=none Translucent=no Translucency=0 TranslucencyDetailLevel=0 DetailLevel=0 Damage=0 "
     "TrailerAnim=none TrailerSeperation=0 AltPalette=no Surface=no Tiled=no ShouldUseCellDrawer=yes YDrawOffset=0 "
     "YSortAdjust=0 Bouncer=no IsMeteor=no Spawns=none MaxXYVel=15 MinZVel=3.5 Elasticity=0.8 "
     "SpawnCount=0 IsFlamingGuy=no RunningFrames=0 Flat=no Shadow=no DamageRate=-1 MiddleFrame=-1 ExplosionDamage=0 "
     "StartAnims=none StartAnimsCount=1 StartAnimsMinimum=1 StartAnimsMaximum=1 StartAnimsDelay=0 MiddleAnims=none "
     "MiddleAnimsCount=1 MiddleAnimsMinimum=1 MiddleAnimsMaximum=1 MiddleAnimsDelay=0 EndAnims=none EndAnimsCount=1 "
     "EndAnimsMinimum=1 EndAnimsMaximum=1 EndAnimsDelay=0 SpawnsParticle=none NumParticles=0 "
     "SpawnsParticleOffset=0,0,0 ZAdjust=0 Layer=none HideIfNoTiberium=no | "
     "Image=none Theater=no NewTheater=no DemandLoad=no BounceAnim=none ExpireAnim=none IsVeins=no Warhead=none"},
    {TypeKind::VoxelAnim,  // animations.md, section 8.
     "MaxXYVel=15 MinZVel=3.5 MaxZVel=5 Elasticity=0.8 Duration=30 MinAngularVelocity=-1 MaxAngularVelocity=-1 | "
     "Normalized=no IsMeteor=no BounceAnim=none ExpireAnim=none TrailerAnim=none Damage=0 Spawns=none SpawnCount=0"},
    {TypeKind::Building,  // structures.md, sections 1, 8 and 9.
     "AnimIdle=0,1,0 AnimActive=0,1,0 AnimAux1=0,1,0 AnimAux2=0,1,0 Normalized=no Buildup=none Theater=no "
     "DemandLoadBuildup=no GateStages=9 ChargeAnim=no Turret=no Gate=no NukeSilo=no Unsellable=no "
     "HasStupidGuardMode=yes UndeploysInto=none Strength=0 TurretChargeAnimRate=3 Foundation=1x1 TogglePower=yes | "
     "GateCloseDelay=0 DamagedDoor=no TurretAnimIsExclusive=no StartFacing=0 PowersUpToLevel=-1 Factory=none "
     "RoofDeployingAnim=none UnderRoofDoorAnim=none HideDuringSpecialAnim=no "
     "Image=none Name=none NewTheater=no DemandLoad=no TerrainPalette=no BibShape=none DeployTime=0 "
     "DeployingAnim=none DoorAnim=none DoorStages=0 UnderDoorAnim=none Primary=none Secondary=none Elite=none "
     "TurretAnimIsVoxel=no UnitReload=no "
     "UnitRepair=no ConstructionYard=no WeaponsFactory=no Refinery=no SensorArray=no SiloDamage=no Storage=0 "
     "Powered=no Power=0 Upgrades=0 PowersUpBuilding=none Wall=no LaserFence=no FirestormWall=no InvisibleInGame=no"},
    {TypeKind::Particle,  // particles.md, section 2.
     "BehavesLike=* Image=none MaxEC=1 StartStateAI=0 EndStateAI=0 StateAIAdvance=4 DeleteOnStateLimit=no "
     "Normalized=no FinalDamageState=* Velocity=0 Deacc=0 MaxDC=0 Damage=0 Warhead=none Translucency=0 "
     "Translucent25State=255 Translucent50State=255 WindEffect=0 NextParticle=none NextParticleOffset=0,0,0 Radius=0 "
     "XVelocity=1 YVelocity=1 ZVelocityRange=1 MinZVelocity=0 ColorList=none StartColor1=0,0,0 StartColor2=0,0,0 "
     "ColorSpeed=0 | Theater=no NewTheater=no"},
    {TypeKind::ParticleSystem,  // particle-systems.md, section 1.
     "BehavesLike=* HoldsWhat=* Lifetime=-1 SpawnFrames=1 Slowdown=0 SpawnCutoff=0 SpawnTranslucencyCutoff=0 "
     "SpawnRadius=0 ParticleCap=50 SparkSpawnFrames=0 SpawnSparkPercentage=0 SpawnDirection=0,0,0 "
     "ParticlesPerCoord=0.1 SpiralDeltaPerCoord=0.025 SpiralRadius=25 PositionPerturbationCoefficient=0 "
     "MovementPerturbationCoefficient=0 VelocityPerturbationCoefficient=0 Laser=no LaserColor=0,0,0"},
    {TypeKind::Weapon,  // particle-systems.md, section 5; weapons.md, section 1.
     "AttachedParticleSystem=none UseFireParticles=no UseSparkParticles=no IsRailgun=no Range=0 MinimumRange=0 ROF=0 "
     "Damage=0 Burst=1 BurstDelay0=-1 BurstDelay1=-1 BurstDelay2=-1 BurstDelay3=-1 Speed=0 Projectile=none "
     "Warhead=none Anim=none Lobber=no IsLaser=no IsSonic=no | Charges=no"},
    {TypeKind::Projectile,  // weapons.md, section 1.
     "Image=none ROT=0 Cluster=1 Acceleration=3 Inviso=no Arcing=no Floater=no Degenerates=no Elasticity=0.75 "
     "AnimLow=0 AnimHigh=0 AnimRate=0 Rotates=no AnimPalette=no Trailer=none | Bouncy=no Inaccurate=no Dropping=no "
     "Airburst=no Splits=no Ranged=no Voxel=no"},
    {TypeKind::Warhead, "AnimList=none Conventional=no EMEffect=no"},
    {TypeKind::Aircraft,
     "WalkRate=1 Primary=none | Secondary=none Elite=none VeteranAbilities=none EliteAbilities=none Normalized=no "
     "Image=none Name=none"},
    {TypeKind::Infantry,  // units.md, section 1. Every action is 0,0,0.
     "Sequence=none FireUp=0 FireProne=0 Fearless=no Doggie=no Cyborg=no JumpJet=no IsWebImmune=no WalkRate=1 "
     "Primary=none | Secondary=none Elite=none VeteranAbilities=none EliteAbilities=none Normalized=no Image=none "
     "Name=none"},
    {TypeKind::Vehicle,  // units.md, section 5.
     "Turret=no WalkFrames=12 FiringFrames=0 DeathFrames=0 StandingFrames=0 DeathFrameRate=1 Facings=1 "
     "TurretFacings=32 StartTurretFrame=-1 StartWalkFrame=0 StartStandFrame=12 StartFiringFrame=12 StartDeathFrame=13 "
     "MaxDeathCounter=13 FiringSyncFrame1=-1 FiringSyncFrame2=-1 WalkRate=1 Primary=none | Secondary=none Elite=none "
     "VeteranAbilities=none EliteAbilities=none Normalized=no Image=none Name=none Voxel=no IsLimpetDrone=no "
     "Jellyfish=no SmallVisceroid=no LargeVisceroid=no"},
    {TypeKind::Terrain,  // units.md, section 7.
     "IsAnimated=no SpawnsTiberium=no AnimationRate=0 AnimationProbability=0 | Theater=no Image=none Name=none"},
};

// A slot's keys (structures.md, section 8).
std::optional<std::string> slot_default(std::string_view key) {
    const auto ends_in = [&](std::initializer_list<std::string_view> ends) {
        return std::ranges::any_of(ends, [&](std::string_view end) { return key.ends_with(end); });
    };
    if (!key.contains("Anim") && !key.starts_with("PowerUp")) return std::nullopt;
    if (ends_in({"X", "Y", "ZAdjust", "ZZ", "YSort"})) return "0";
    if (ends_in({"Powered"})) return "yes";
    if (ends_in({"PoweredLight"})) return "no";
    return ends_in({"Anim", "Two", "Three", "Four", "Damaged"}) ? std::optional("none") : std::nullopt;
}

std::optional<std::string> page_default(TypeKind kind, const std::string& key) {
    const auto row = page_defaults.find(kind);
    for (const std::string_view word : split(row == page_defaults.end() ? std::string_view() : row->second, ' ')) {
        if (word.starts_with(key + "=")) return std::string(word.substr(key.size() + 1));
    }
    return kind == TypeKind::Building ? slot_default(key) : std::nullopt;
}

}  // namespace

TEST_CASE("a key that is not written has the default of its engine page") {
    for (const Kind* kind : all_kinds()) {
        const TypeKind id = kind->facts.id;
        // It reads every key that any engine does.
        const ModPointer mod =
            mod_of({{"rules.ini", list_of(id, {"A"}) + "[A]\nUnread=1\n"}, {"art.ini", "[A]\nUnread=1\n"}}, {},
                   *profile_called("vinifera"));
        CHECK(values_of(*mod, {id, 0}).size() == kind->keys.all().size());
        for (const Citation& value : values_of(*mod, {id, 0})) {
            INFO(type_kind_names[id], " ", value.key->name);
            const auto expected = value.key->home == Home::Actions ? "0,0,0" : page_default(id, value.key->name);
            REQUIRE_MESSAGE(expected.has_value(), "add it to page_defaults");
            if (expected != "*") CHECK(value.value == *expected);
        }
    }
}

TEST_CASE("a global key that is not written has the default of its engine page") {
    std::vector<std::string> lines;
    const ModPointer mod = mod_of("[General]\nUnread=1\n", "");
    for (const Citation& value : global_keys().values_in(mod->globals))
        lines.push_back(value.key->name + "=" + value.value);
    CHECK(joined(lines, " ") ==
          "BuildupTime=0.05 WindDirection=-1 WallTower=none ConditionYellow=0.5 Gravity=3 VeteranROF=1 VeteranCombat=1 "
          "IdleActionFrequency=0.083 WebbedInfantry=none InfantryExplode=none FlamingInfantry=none DeadBodies=none "
          "SplashList=none");
}

}  // namespace tickscope::testing
