// Every rule, with a case that fires and a near miss that does not. The conditions are those of the trap tables.
#include <doctest/doctest.h>

#include "base/format.h"
#include "lint/checked.h"
#include "support/files.h"

namespace tickscope::testing {
namespace rule_cases {
namespace {

// Each case continues one of these, in its last section.
constexpr std::string_view nothing = "; nothing";
constexpr std::string_view anim = "[Animations] / 0=A / @art.ini / [A] / Surface=yes";
constexpr std::string_view voxel = "[VoxelAnims] / 0=V / [V] / Duration=30";
constexpr std::string_view building =
    "[Animations] / 0=A / [BuildingTypes] / 0=B / [B] / Strength=100 / @art.ini / [B] / Foundation=2x2";
constexpr std::string_view timed =
    "[General] / BuildupTime=.06 / [BuildingTypes] / 0=B / [B] / Strength=100 / @art.ini / [B] / Foundation=2x2";
constexpr std::string_view silo =
    "[BuildingTypes] / 0=B / [B] / Strength=100 / NukeSilo=yes / @art.ini / [B] / Foundation=2x2";
constexpr std::string_view flame =
    "[Weapons] / 0=W / [W] / UseFireParticles=yes / AttachedParticleSystem=S / Range=4.25 / "
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Fire / HoldsWhat=P / SpawnFrames=4 / Lifetime=30 / "
    "[Particles] / 0=P / [P] / BehavesLike=Fire / Velocity=28 / MaxEC=500 / StartStateAI=1 / EndStateAI=19 / "
    "FinalDamageState=14 / Normalized=yes / DeleteOnStateLimit=yes";
constexpr std::string_view smoke =
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Smoke / HoldsWhat=P / SpawnFrames=10 / Slowdown=.0025 / "
    "SpawnCutoff=15 / SpawnTranslucencyCutoff=13 / "
    "[Particles] / 0=P / [P] / BehavesLike=Smoke / MaxEC=80 / EndStateAI=20 / DeleteOnStateLimit=yes";
constexpr std::string_view gas =
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Gas / HoldsWhat=P / "
    "[Particles] / 0=P / [P] / BehavesLike=Gas / MaxEC=80 / EndStateAI=20";
constexpr std::string_view spark =
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Spark / HoldsWhat=P / SparkSpawnFrames=5 / "
    "[Particles] / 0=P / [P] / BehavesLike=Spark / MaxEC=80 / ColorList=(255,255,255),(0,0,0)";

struct RuleCase {
    std::string_view rule, start, fires, misses;

    Checked firing() const { return Checked(std::string(start).append(" / ").append(fires)); }
    Checked missing() const { return Checked(std::string(start).append(" / ").append(misses)); }
};

// clang-format off
constexpr RuleCase cases[]{
    // Reading the files
    {"value-misread", anim, "Rate=450 // fast", "Rate=450 ; fast"},
    {"value-misread", anim, "Normalized=on", "Normalized=true"},
    {"value-misread", anim, R"(Rate="450")", "Rate=450"},
    {"value-misread", smoke, "Deacc=0,05", "Deacc=.05"},
    {"value-misread", building, "AnimIdle=4 ,3,1", "AnimIdle=4, 3, 1"},
    {"key-case", anim, "rate=450", "Rate=450"},
    {"key-misspelt", anim, "Normalised=yes", "Normalized=yes"},
    {"key-misspelt", building, "Buildups=BMK", "Build.Up=BMK"},
    {"key-misplaced", building, "@rules.ini / AnimIdle=0,2,2", "AnimIdle=0,2,2"},
    {"key-repeated", anim, "Rate=300 / Rate=450", "Rate=450 / Rate=450"},
    {"empty-value", anim, "Next=A / @artfs.ini / [A] / Next=", "Next=A / @artfs.ini / [A] / Next=none"},
    {"colour-list-misread", spark, "ColorList=(9,9,9), (5,5,5)", "ColorList=(9, 9, 9),(5, 5, 5)"},
    {"colour-list-misread", spark, "ColorList=(9,9,9),(5,5,5),(1,1)", "ColorList=(9,9,9),(5,5,5),(1,1,1)"},
    {"line-ignored", anim, "Rate 450", "Rate=450"},
    {"header-unclosed", anim, "[B / Rate=450", "[B] / Rate=450"},
    {"section-case", anim, "[a] / Rate=450", "[A] / Rate=450"},
    {"list-misplaced", anim, "[Animations] / 1=B", "@rules.ini / 1=B"},
    {"list-key-reused", anim, "@rules.ini / 0=B", "@rules.ini / 0=A"},
    {"name-cut-short", anim, "@rules.ini / 1=ABCDEFGHIJKLMNOPQRSTUVWXY", "@rules.ini / 1=ABCDEFGHIJKLMNOPQRSTUVWX"},
    {"name-has-space", building, "@rules.ini / Explosion=A, B", "@rules.ini / Explosion=A,B"},
    {"no-section", nothing, "[BuildingTypes] / 0=B / @art.ini / [B] / Foundation=2x2", "[Animations] / 0=B"},
    {"named-too-late", smoke, "[AudioVisual] / BarrelParticle=T / [T] / BehavesLike=Gas",
        "[AudioVisual] / BarrelParticle=S"},
    {"not-a-type", smoke, "[Q] / BehavesLike=Gas", "NextParticle=Q / [Q] / BehavesLike=Gas"},
    {"layer-resets-key", flame, "@firestrm.ini / [P] / Velocity=20",
        "@firestrm.ini / [P] / BehavesLike=Fire / FinalDamageState=14"},
    {"layer-resets-key", smoke, "@firestrm.ini / [S] / BehavesLike=Smoke",
        "@firestrm.ini / [S] / BehavesLike=Smoke / HoldsWhat=P"},
    {"foreign-syntax", anim, "$Inherits=B", ";$Inherits=B"},
    {"other-game", anim, "@rules.ini / [Countries] / 0=A", "@rules.ini / [Houses] / 0=A"},
    {"utf-16", anim, "Rate=450 / @utf-16", "Rate=450"},
    {"cr-line-ends", anim, "Rate=450 / @cr", "Rate=450"},
    {"file-role", anim, "@sound.ini / [Sounds] / 0=BANG", "@artfs.ini / [A] / Rate=450 / @firestrm.ini / [A] / Name=A"},
    {"kind-assumed", nothing, "@art.ini / [A] / Rate=450 / LoopCount=2",
        "[Animations] / 0=A / @art.ini / [A] / Rate=450"},
    {"suppression-unknown", anim, "Rate=0 ; tickscope: ignore rate-frozn", "Rate=0 ; tickscope: ignore rate-frozen"},

    // Finding the art
    {"no-shp", anim, "@shapes", "Rate=450"},
    {"no-shp", anim, "Image=B / @C=8", "Image=B / @A=8"},
    {"art-missing", building, "@shapes", "@B=6"},
    {"art-missing", flame, "@shapes", "@P=76"},
    {"loose-art", anim, "@A.SHP", "DemandLoad=yes / @A.SHP"},
    {"uncached-art", anim, "@EXPAND01.MIX", "@ECACHE01.MIX"},
    {"unmounted-archive", anim, "@MINE.MIX", "@ECACHE01.MIX"},
    {"archive-digest", anim, "@ECACHE01.MIX digest", "@EXPAND01.MIX digest"},
    {"unsorted-archive", anim, "@ECACHE01.MIX unsorted", "@ECACHE01.MIX"},

    // Structures
    {"silo-crash", building, "SiloDamage=yes / SpecialAnim=C / @rules.ini / Storage=8",
        "SiloDamage=yes / SpecialAnim=A / @rules.ini / Storage=8"},
    {"silo-crash", building, "SiloDamage=yes / @rules.ini / Storage=1", "SiloDamage=yes / @rules.ini / Storage=0"},
    {"charge-crash", building, "@rules.ini / Primary=W / TurretAnim=A / [W] / Charges=yes",
        "@rules.ini / Primary=W / TurretAnim=A / Turret=yes / [W] / Charges=yes"},
    {"idle-blocks-buildup", building, "AnimIdle=0,1,2", "AnimIdle=0,2,2"},
    {"idle-delays-buildup", building, "AnimIdle=0,2,2 / Buildup=BMK",
        "AnimIdle=0,2,2 / Buildup=BMK / @rules.ini / TechLevel=-1"},
    {"buildup-one-step", building, "Buildup=BMK / @BMK=3", "Buildup=BMK / @BMK=4"},
    {"buildup-skipped", timed, "Buildup=BMK / @BMK=108", "Buildup=BMK / @BMK=106"},
    {"buildup-rounding", timed, "Buildup=BMK / @BMK=54", "Buildup=BMK / @BMK=52"},
    {"buildup-rounding", timed, "Buildup=BMK / @BMK=54", "Buildup=BMK / Theater=yes / @BMK=54"},
    {"no-buildup", building, "Buildup=BMK / @B=6", "Buildup=BMK"},
    {"no-buildup", building, "Foundation=2x2", "Buildup=BMK / @BMK=40"},
    {"theater-buildup", building, "Buildup=BMK / Theater=yes", "Buildup=BMK / Theater=yes / DemandLoadBuildup=yes"},
    {"long-undeploy", building, "Buildup=BMK / @BMK=50 / @rules.ini / UndeploysInto=V",
        "Buildup=BMK / @BMK=48 / @rules.ini / UndeploysInto=V"},
    {"silo-never-fires", silo, "AnimActive=2,1,3", "AnimActive=2,2,3"},
    {"silo-never-fires", silo, "ChargeAnim=yes", "ChargeAnim=no"},
    {"aux-cut-short", silo, "AnimAux1=2,4,4", "AnimAux1=2,5,3"},
    {"aux-cut-short", silo, "AnimAux2=2,7,1", "AnimAux2=2,6,1"},
    {"runaway-stage", building, "AnimIdle=0,2,2 / ChargeAnim=yes", "AnimIdle=0,1,0 / ChargeAnim=yes"},
    {"sequence-frozen", building, "AnimIdle=0,2", "AnimIdle=0,1"},
    {"sequence-negative-delay", building, "AnimIdle=0,2,-1", "AnimIdle=0,2,1"},
    {"sequence-bad-range", building, "AnimIdle=-1,1,0", "AnimIdle=0,1,0"},
    {"sequence-bad-range", building, "AnimIdle=0,0,0", "AnimActive=0,0,0"},
    {"sequence-never-plays", building, "AnimActive=2,5,4", "AnimActive=2,5,4 / @rules.ini / UnitReload=yes"},
    {"idle-damage-overlap", building, "AnimIdle=0,2,2", "AnimIdle=0,2"},
    {"idle-damage-collision", silo, "AnimActive=1,5,4", "AnimActive=2,5,4"},
    {"art-too-short", silo, "AnimActive=2,5,4 / @B=26", "AnimActive=2,5,4 / @B=28"},
    {"art-too-short", building, "@B=2", "@B=4"},
    {"art-too-short", building, "@B=36 / @rules.ini / Gate=yes", "@B=40 / @rules.ini / Gate=yes"},
    {"art-too-short", building, "DoorAnim=D / DoorStages=9 / @D=8", "DoorAnim=D / DoorStages=9 / @D=18"},
    {"odd-frame-count", building, "@B=7", "@B=6"},
    {"rescale-cliff", building, "AnimIdle=0,2,5", "AnimIdle=0,2,4"},
    {"first-cycle-differs", building, "AnimIdle=0,2,2", "AnimIdle=0,2,2 / Normalized=yes"},
    {"normalized-unused", building, "Normalized=yes", "Normalized=yes / AnimIdle=0,2,2"},
    {"normalized-unused", nothing, "[VehicleTypes] / 0=V / [V] / Name=V / @art.ini / [V] / Normalized=yes",
        "[VehicleTypes] / 0=V / [V] / Name=V"},
    {"threshold-precision", building, "@rules.ini / [AudioVisual] / ConditionYellow=.7",
        "@rules.ini / [AudioVisual] / ConditionYellow=.5"},
    {"strength-zero", building, "@rules.ini / Strength=0", "@rules.ini / Strength=1"},
    {"unknown-attachment", building, "ActiveAnim=C / [C] / Rate=450", "ActiveAnim=a"},
    {"unknown-attachment", building, "@rules.ini / PowersUpBuilding=B", "@rules.ini / PowersUpBuilding=B / Image=A"},
    {"damaged-name-only", building, "ActiveAnimDamaged=A", "ActiveAnim=A"},
    {"bias-wraps", building, "ActiveAnim=A / ActiveAnimYSort=128", "ActiveAnim=A / ActiveAnimYSort=127"},
    {"light-flag-ignored", building, "ActiveAnim=A / ActiveAnimPoweredLight=yes",
        "ActiveAnim=A / ActiveAnimPoweredLight=yes / ActiveAnimPowered=no"},
    {"too-many-upgrades", building, "@rules.ini / Upgrades=4", "@rules.ini / Upgrades=3"},

    // Animations and debris
    {"trailer-no-separation", anim, "TrailerAnim=B", "TrailerAnim=B / TrailerSeperation=-1"},
    {"trailer-cycle", anim, "TrailerAnim=A / TrailerSeperation=2", "TrailerAnim=B / TrailerSeperation=2"},
    {"end-minus-one-no-shp", anim, "End=-1 / @shapes", "End=-1 / @A=8"},
    {"launch-xy-zero", anim, "Bouncer=yes / MaxXYVel=0.4", "Bouncer=yes / MaxXYVel=0.5"},
    {"launch-xy-zero", voxel, "MaxXYVel=0", "MaxXYVel=-0.5"},
    {"launch-z-zero", anim, "Bouncer=yes / MinZVel=5.4", "IsMeteor=yes / MinZVel=5.4"},
    {"launch-z-zero", voxel, "MinZVel=6", "MinZVel=7"},
    {"voxel-spin-zero", voxel, "MinAngularVelocity=12", "MinAngularVelocity=114"},
    {"rate-frozen", anim, "Rate=901", "Rate=900"},
    {"rate-frozen", anim, "Rate=0", "Rate=0 / RandomRate=600,220"},
    {"rate-frozen", anim, "Rate=-2", "Rate=-1"},
    {"random-rate-can-freeze", anim, "RandomRate=1000,300", "RandomRate=900,300"},
    {"random-rate-order", anim, "RandomRate=220,600", "RandomRate=500,600"},
    {"random-rate-ignored", anim, "RandomRate=300,1000", "RandomRate=900,900"},
    {"pair-incomplete", anim, "RandomRate=300", "RandomRate=300,300"},
    {"rate-rounded", anim, "Rate=451", "Rate=450"},
    {"normalized-no-effect", anim, "Normalized=yes", "Normalized=yes / Rate=450"},
    {"normalized-slows", anim, "Normalized=yes / Rate=180", "Normalized=yes / Rate=181"},
    {"section-not-read", anim, "@rules.ini / [A] / Rate=450", "Rate=450"},
    {"section-not-read", anim, "Image=B / [B] / Rate=450", "Image=B / Rate=300 / [B] / Rate=450"},
    {"section-not-read", nothing, "[Animations] / 0=A / @art.ini / [a] / Rate=450",
        "[Animations] / 0=a / @art.ini / [a] / Rate=450"},
    {"not-listed", anim, "Next=B", "Next=a"},
    {"end-zero", anim, "End=0 / @A=8", "End=0 / NewTheater=yes / @A=8"},
    {"count-from-other-file", anim, "Image=B / @A=6 / @B=3", "Image=B / @B=3"},
    {"loop-end-ignores-end", anim, "End=2 / LoopCount=2 / @A=4", "End=4 / LoopCount=2 / @A=4"},
    {"plays-differently-in-0-3", anim, "End=2 / LoopCount=2 / @A=4", "End=2 / @A=4"},
    {"runs-past-art", anim, "Start=2 / @A=4", "Start=2 / End=2 / @A=4"},
    {"loop-past-art", anim, "LoopEnd=5 / LoopCount=2 / @A=4", "LoopEnd=4 / LoopCount=2 / @A=4"},
    {"start-outside-art", anim, "Start=4 / @A=4", "Start=3 / @A=4"},
    {"loop-skips-last-shape", anim, "LoopEnd=3 / LoopCount=-1 / @A=4", "LoopEnd=4 / LoopCount=-1 / @A=4"},
    {"loop-start-before-start", anim, "Start=2 / LoopCount=2", "Start=2 / LoopStart=2 / LoopCount=2"},
    {"loop-empty", anim, "LoopEnd=0 / LoopCount=3 / @A=4", "LoopEnd=1 / LoopCount=3 / @A=4"},
    {"loop-count-wraps", anim, "LoopCount=256", "LoopCount=254"},
    {"loop-count-wraps", anim, "LoopCount=-2", "LoopCount=-1"},
    {"loop-keys-unused", anim, "LoopEnd=3", "LoopEnd=3 / Reverse=yes"},
    {"loop-pause-negative", anim, "LoopCount=2 / RandomLoopDelay=-1,5", "LoopCount=2 / RandomLoopDelay=5,0"},
    {"ping-pong-endless", anim, "PingPong=yes", "PingPong=yes / Reverse=yes"},
    {"ping-pong-blink", anim, "PingPong=yes / @A=3", "PingPong=yes / End=2 / @A=3"},
    {"ping-pong-runaway", anim, "PingPong=yes / LoopCount=-1 / Start=1 / LoopEnd=6",
        "PingPong=yes / LoopCount=-1 / LoopEnd=6"},
    {"reverse-blank-first", anim, "Reverse=yes / @A=3", "Reverse=yes / LoopEnd=2 / @A=3"},
    {"reverse-cut-short", anim, "Reverse=yes / End=3 / @A=8", "Reverse=yes / End=3 / LoopEnd=3 / @A=8"},
    {"reverse-with-start", anim, "Reverse=yes / Start=1", "Reverse=yes / Start=0"},
    {"next-unreachable", anim, "Next=B / LoopCount=-1", "Next=B / LoopCount=254"},
    {"next-start-doubled", anim, "Next=B / [B] / Start=1", "Next=B / Start=1"},
    {"next-reverse", anim, "Next=B / [B] / Reverse=yes", "Next=B / [B] / PingPong=yes"},
    {"next-cycle", anim, "Next=B / [B] / Next=A", "Next=B / [B] / Next=C"},
    {"detail-level-hides", anim, "DetailLevel=3", "DetailLevel=2"},
    {"translucency-ignored", anim, "Translucency=40", "Translucency=50"},
    {"translucency-ignored", anim, "Translucency=50 / Translucent=yes", "Translucent=yes"},
    {"damage-first-point", anim, "Damage=.5", "Damage=1"},
    {"bouncer-keys-unused", anim, "MaxZVel=30", "MinZVel=30"},
    {"bouncer-keys-unused", anim, "Bouncer=yes / Elasticity=.5", "Bouncer=yes"},
    {"bouncer-ends-in-air", anim, "Bouncer=yes / MinZVel=25 / End=8", "Bouncer=yes / MinZVel=25 / End=80"},
    {"voxel-normalized", voxel, "Normalized=yes", "Duration=60"},

    // Particles
    {"max-ec-zero", smoke, "MaxEC=0", "MaxEC=0 / BehavesLike=Railgun"},
    {"state-advance-zero", smoke, "StateAIAdvance=256", "StateAIAdvance=0 / EndStateAI=0"},
    {"state-advance-zero", smoke, "StateAIAdvance=-1", "StateAIAdvance=-2"},
    {"state-advance-zero", flame, "Normalized=no / StateAIAdvance=0", "StateAIAdvance=0"},
    {"flame-interval-zero", flame, "FinalDamageState=255", "FinalDamageState=-1 / Normalized=no"},
    {"flame-distance-crash", flame, "Velocity=4 / FinalDamageState=0",
        "Velocity=4 / FinalDamageState=0 / [W] / Range=3.9"},
    {"gas-wind-crash", gas, "WindEffect=11", "WindEffect=10"},
    {"colour-list-empty", spark, "@firestrm.ini / [P] / BehavesLike=Spark", "MaxEC=20"},
    {"smoke-radius-zero", smoke, "NextParticle=Q / Radius=7", "NextParticle=Q / Radius=8"},
    {"smoke-radius-zero", smoke, "NextParticle=Q / MaxEC=400 / EndStateAI=0", "NextParticle=Q / [S] / BehavesLike=Gas"},
    {"spark-velocity-zero", spark, "YVelocity=0", "YVelocity=0 / [S] / BehavesLike=Railgun"},
    {"flame-successor-crash", gas,
        "Velocity=9 / NextParticle=Q / [Q] / BehavesLike=Fire / MaxEC=9 / Damage=2 / MaxDC=3",
        "Velocity=9 / NextParticle=Q / [Q] / BehavesLike=Fire / MaxEC=9 / MaxDC=3"},
    {"particle-byte-wraps", smoke, "EndStateAI=128", "EndStateAI=127"},
    {"flame-interval-wraps", flame, "Velocity=8 / FinalDamageState=0", "Velocity=9 / FinalDamageState=0"},
    {"particle-life-wraps", smoke, "MaxEC=32769", "MaxEC=32768"},
    {"particle-life-wraps", smoke, "MaxEC=-1", "MaxEC=2"},
    {"particle-life-one", smoke, "MaxEC=1", "MaxEC=2"},
    {"particle-never-damages", gas, "Damage=5", "Damage=5 / MaxDC=1"},
    {"particle-never-damages", flame, "Damage=5 / MaxDC=1 / FinalDamageState=0",
        "Damage=5 / MaxDC=1 / FinalDamageState=1"},
    {"flame-no-velocity", flame, "Velocity=0", "Velocity=0.1"},
    {"states-never-advance", smoke, "StartStateAI=20", "StartStateAI=19"},
    {"states-overshoot", gas, "StartStateAI=20", "StartStateAI=19"},
    {"flame-rests-in-next-bank", flame, "DeleteOnStateLimit=no", "DeleteOnStateLimit=no / MaxEC=10"},
    {"particle-art-too-short", flame, "@P=75", "@P=76"},
    {"particle-art-too-short", smoke, "DeleteOnStateLimit=no / @P=20", "@P=20"},
    {"no-behaviour", nothing, "[Particles] / 0=P / [P] / MaxEC=9", "[Particles] / 0=P / [P] / BehavesLike=web"},
    {"fade-never-happens", flame, "Translucent25State=1", "Translucent25State=2"},
    {"fade-never-happens", flame, "Translucent25State=9 / Translucent50State=5",
        "Translucent25State=5 / Translucent50State=19"},
    {"particle-translucency-ignored", smoke, "Translucency=74", "Translucency=76"},
    {"wind-direction-invalid", smoke, "WindEffect=1 / [General] / WindDirection=8",
        "WindEffect=1 / [General] / WindDirection=7"},
    {"state-advance-ignored", flame, "StateAIAdvance=6", "StateAIAdvance=6 / Normalized=no"},
    {"particle-key-unused", smoke, "Normalized=yes", "Deacc=.05"},
    {"particle-key-unused", gas, "StartFrame=0", "Damage=5"},
    {"flame-expires-early", flame, "MaxEC=40", "MaxEC=80"},

    // Particle systems and weapons
    {"spawn-frames-zero", flame, "[S] / SpawnFrames=0", "[S] / SpawnFrames=0 / BehavesLike=Gas"},
    {"smoke-gap-zero", smoke, "[S] / Slowdown=-.01", "[S] / Slowdown=-.01 / Lifetime=800"},
    {"spawn-radius-crash", smoke, "[S] / SpawnRadius=-1", "[S] / SpawnRadius=-2"},
    {"spark-cap-zero", spark, "[S] / ParticleCap=1", "[S] / ParticleCap=2"},
    {"holds-nothing-crash", spark, "[S] / HoldsWhat=<none>", "[S] / HoldsWhat=<none> / BehavesLike=Smoke"},
    {"weapon-no-system", nothing, "[Weapons] / 0=W / [W] / IsRailgun=yes",
        "[Weapons] / 0=W / [W] / IsRailgun=yes / AttachedParticleSystem=S / @firestrm.ini / [W] / AttachedParticleSystem=<none>"},
    {"web-no-particle", gas, "[Warheads] / 0=H / [H] / Webby=yes", "[Warheads] / 0=H / [H] / Webby=yes / Particle=S"},
    {"gas-cloud-lifetime", gas, "[ParticleSystems] / 1=GasCloudSys / [GasCloudSys] / Lifetime=30", "[S] / Lifetime=30"},
    {"system-never-ends", flame, "[S] / Lifetime=0", "[S] / Lifetime=0 / BehavesLike=Railgun"},
    {"weapon-system-empty", flame, "[W] / AttachedParticleSystem=T", "[W] / AttachedParticleSystem=s"},
    {"holds-blank-particle", gas, "[S] / HoldsWhat=Q / [Q] / MaxEC=9",
        "NextParticle=Q / [S] / HoldsWhat=Q / [Q] / MaxEC=9"},
    {"smoke-closes-at-once", smoke, "[S] / SpawnCutoff=10", "[S] / SpawnCutoff=10.1"},
    {"smoke-starts-faded", smoke, "[S] / SpawnTranslucencyCutoff=9.9", "[S] / SpawnTranslucencyCutoff=10"},
    {"successor-turns-opaque", smoke, "Translucency=78 / NextParticle=Q / Radius=8",
        "Translucency=77 / NextParticle=Q / Radius=8"},
    {"smoke-doubles", smoke, "NextParticle=P / Radius=16", "NextParticle=P / [S] / BehavesLike=Gas"},
    {"fire-can-emit-nothing", flame, "[S] / Lifetime=3", "[S] / Lifetime=4"},
    {"particles-never-move", spark, "BehavesLike=Smoke", "BehavesLike=Railgun"},
    {"system-key-unused", flame, "NextParticle=P", "[S] / ParticleCap=9 / OneFrameLight=yes"},
    {"system-key-unused", flame, "[W] / UseFireParticles=no", "[W] / UseFireParticles=no / IsRailgun=yes"},
};
// clang-format on

}  // namespace

TEST_CASE("every rule has a case that fires and a near miss") {
    for (const Rule& rule : all_rules()) {
        INFO(rule.id);
        CHECK(std::ranges::contains(cases, rule.id, &RuleCase::rule));
        CHECK(rule_called(rule.id) == &rule);
    }
}

TEST_CASE("each rule fires on its case, and its fix makes the finding go") {
    for (const RuleCase& each : cases) {
        INFO(each.rule, ": ", each.fires);
        const Checked checked = each.firing();
        CHECK_MESSAGE(checked.count(each.rule) > 0, checked.text());
        for (const Finding& finding : checked.findings) {
            INFO(finding.message);
            REQUIRE(rule_called(finding.rule));
            CHECK(finding.severity <= rule_called(finding.rule)->severity);
            CHECK((finding.place.line > 0 || finding.place.file.ends_with(".MIX")));
            if (!finding.fix) continue;
            const Checked fixed = checked.after_fixing(finding);
            CHECK_MESSAGE(fixed.count(finding.rule) < checked.count(finding.rule), fixed.text());
        }
    }
}

TEST_CASE("no rule fires on its near miss") {
    for (const RuleCase& each : cases) {
        INFO(each.rule, ": ", each.misses);
        const Checked checked = each.missing();
        CHECK_MESSAGE(checked.count(each.rule) == 0, checked.text());
    }
}

TEST_CASE("sound types have no warnings") {
    for (const std::string_view start : {anim, voxel, building, timed, silo, flame, smoke, gas, spark}) {
        const Checked checked(start);
        CHECK_MESSAGE(std::cmp_equal(count_with(checked.findings, Severity::Note), checked.findings.size()),
                      checked.text());
    }
}

TEST_CASE("playing a crash halts, unless its rule says that it is not simulated") {
    for (const RuleCase& each : cases) {
        const Rule& rule = *rule_called(each.rule);
        if (rule.severity != Severity::Error) continue;
        INFO(each.rule, ": ", each.fires);
        const Checked checked = each.firing();
        CHECK(checked[each.rule].severity == Severity::Error);
        if (rule.simulated == Simulated::Yes) CHECK(checked.play(checked[each.rule]).halt);
    }
}

TEST_CASE("docs/checking-a-mod.md names the crashes that are not simulated") {
    const std::string page = project_file("docs/checking-a-mod.md");
    for (const Rule& rule : all_rules()) {
        if (rule.severity != Severity::Error) continue;
        INFO(rule.id);
        CHECK(page.contains(text_of("\n| `{}` |", rule.id)) == (rule.simulated == Simulated::No));
        CHECK(rule.description.contains("Not simulated") == (rule.simulated == Simulated::No));
    }
}

}  // namespace rule_cases
}  // namespace tickscope::testing
