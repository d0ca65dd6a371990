// The cases of the rules on units, terrain and weapons.
#include "lint/rule_cases.h"

namespace tickscope::testing::rule_cases {

std::span<const RuleCase> unit_cases() {
    static constexpr std::string_view bare = "[InfantryTypes] / 0=S / [S] / Strength=100";
    static const std::string weapon =
        "[P] / Inviso=yes / [H] / AnimList=A / [W] / Projectile=P / Warhead=H / Damage=10 / Range=5 / ROF=20";
    static const std::string gun = "[VehicleTypes] / 0=V / [V] / Primary=W / " + weapon;
    static const std::string shell =
        gun + " / [P] / Inviso=no / Arcing=yes / Image=I / @art.ini / [I] / AnimPalette=no";
    static const std::string walker = gun + " / @art.ini / [V] / WalkFrames=8 / FiringFrames=4";
    static const std::string soldier =
        "[InfantryTypes] / 0=S / [S] / Primary=W / " + weapon +
        " / @art.ini / [S] / Sequence=Q / [Q] / Ready=0,1,1 / FireUp=8,6,6 / Die1=9,1,0 / Die2=9,1,0";
    static const std::string crawler = soldier + " / Down=0,1,1 / Up=0,1,1 / Prone=0,1,1 / FireProne=8,4,4";
    static constexpr std::string_view tree =
        "[TerrainTypes] / 0=T / [T] / IsAnimated=yes / SpawnsTiberium=yes / AnimationRate=3 / AnimationProbability=.02";
    // clang-format off
    static const RuleCase rows[]{
    {"no-sequence", bare, "@art.ini / [S] / FireUp=0", "@art.ini / [S] / Sequence=Q"},
    {"no-sequence", nothing, "[InfantryTypes] / 0=S / [S] / Strength=1 / @art.ini / [T] / Rate=1", "[InfantryTypes] / 0=S / [S] / Strength=1"},
    {"sequence-missing", bare, "@art.ini / [S] / Sequence=Q / [q] / Ready=0,1,1", "@art.ini / [S] / Sequence=Q / [Q] / Ready=0,1,1"},
    {"sequence-direction-long", soldier, "Idle1=0,1,0,NORTHWEST1", "Idle1=0,1,0,NORTHWEST"},
    {"sequence-malformed", soldier, "Walk=8,6 ,6", "Walk=8, 6, 6"},
    {"sequence-malformed", soldier, "Idle1=56,15,0,4", "Idle1=56,15,0, W"},
    {"sequence-malformed", soldier, "Punch=1,1,1", "Tumble=1,1,1"},
    {"cannot-die", soldier, "Die2=9,0,0", "Die2=9,0,0 / @rules.ini / [S] / JumpJet=yes"},
    {"cannot-die", soldier, "@rules.ini / [S] / Doggie=yes", "Die5=9,1,0 / @rules.ini / [S] / Doggie=yes"},
    {"never-fires", soldier, "[S] / FireUp=7", "[S] / FireUp=6"},
    {"prone-fires-late", crawler, "[S] / FireProne=5", "[S] / FireProne=4"},
    {"prone-fires-sooner", crawler, "[S] / FireUp=2", "[S] / FireUp=2 / FireProne=0"},
    {"animation-limits-rof", soldier, "[S] / FireUp=1 / @rules.ini / [W] / ROF=5", "[S] / FireUp=1 / @rules.ini / [W] / ROF=6"},
    {"animation-limits-rof", soldier, "@rules.ini / [W] / Burst=2", "@rules.ini / [W] / Burst=2 / BurstDelay0=7"},
    {"stuck-action", soldier, "Ready=0,0,0", "Ready=0,1,0"},
    {"stuck-action", crawler, "Up=0,0,0", "Up=0,0,0 / Down=0,0,0"},
    {"action-unplayed", soldier, "Guard=0,2,2", "Guard=0,1,1"},
    {"stride-overlap", soldier, "Walk=8,6,5", "Walk=8,6,0"},
    {"past-art", soldier, "Walk=8,6,6 / @S=110", "Walk=8,6,6 / @S=112"},
    {"past-art", walker, "@V=206", "@V=208"},
    {"walk-zero", walker, "@rules.ini / [V] / WalkRate=0", "@rules.ini / [V] / WalkRate=2"},
    {"walk-zero", walker, "WalkFrames=0", "WalkFrames=0 / Voxel=yes"},
    {"one-facing", walker, "Facings=4", "Facings=1"},
    {"one-facing", walker, "FiringFrames=0", "FiringFrames=0 / Facings=8"},
    {"frames-wrap", walker, "DeathFrames=128", "DeathFrames=127"},
    {"turret-overlap", walker, "@rules.ini / [V] / Turret=yes", "StartTurretFrame=104 / @rules.ini / [V] / Turret=yes"},
    {"sync-unreachable", walker, "FiringSyncFrame1=8", "FiringSyncFrame1=7 / FiringSyncFrame2=8"},
    {"sync-skips-reload", walker, "FiringSyncFrame1=3 / @rules.ini / [W] / Burst=2", "FiringSyncFrame1=3 / FiringSyncFrame2=1 / @rules.ini / [W] / Burst=2"},
    {"wreck-time", walker, "DeathFrames=3", "DeathFrames=3 / MaxDeathCounter=2"},
    {"wrong-file", walker, "WalkRate=2", "@rules.ini / [V] / WalkRate=2"},
    {"wrong-file", soldier, "@rules.ini / [S] / FireUp=2", "[S] / FireUp=2"},
    {"wrong-file", tree, "@art.ini / [T] / AnimationRate=5", "AnimationRate=5"},
    {"terrain-still", tree, "AnimationProbability=0", "AnimationProbability=.001"},
    {"terrain-runs-off", tree, "SpawnsTiberium=no", "SpawnsTiberium=no / IsAnimated=no"},
    {"weapon-no-projectile", gun, "Projectile=none", "Projectile=none / [V] / Primary=none"},
    {"weapon-no-warhead", gun, "Warhead=none", "Warhead=OTHER"},
    {"heal-explosion", gun, "Damage=-25", "Damage=-24"},
    {"projectile-no-section", gun, "Projectile=GONE", "Projectile=P"},
    {"projectile-falls-short", gun, "[P] / Inviso=no", "[P] / Inviso=no / Arcing=yes"},
    {"speed-ignored", gun, "Speed=40 / [P] / Inviso=no", "Speed=40 / [P] / Inviso=no / ROT=5"},
    {"range-too-short", gun, "Range=.33", "Range=.34"},
    {"range-too-short", gun, "MinimumRange=4.75", "MinimumRange=4.5"},
    {"burst-delay-unused", gun, "Burst=2 / BurstDelay1=5", "Burst=2 / BurstDelay0=5"},
    {"burst-delay-unused", gun, "Burst=9 / BurstDelay4=5", "Burst=9 / BurstDelay3=5"},
    {"burst-on-effect", gun, "Burst=2 / IsSonic=yes", "Burst=1 / IsSonic=yes"},
    {"effect-outlasts-rof", flame, "[W] / ROF=20", "[W] / ROF=900"},
    {"structure-rof-odd", gun, "Burst=2 / BurstDelay0=4 / [BuildingTypes] / 0=B / [B] / Primary=W", "Burst=2 / BurstDelay0=4"},
    {"ability-space", gun, "[V] / VeteranAbilities=FASTER, ROF", "[V] / VeteranAbilities=FASTER,ROF"},
    {"muzzle-count", gun, "Anim=A,B", "Anim=A,B,A,B,A,B,A,B"},
    {"list-space", gun, "[H] / AnimList=A, B", "[H] / AnimList=A,B"},
    {"list-space", gun, "Anim=A, B", "Anim=A"},
    {"explosion-unreached", gun, "Damage=24 / [H] / AnimList=A,B,C", "Damage=24 / [H] / AnimList=A,B"},
    {"explosion-no-damage", gun, "Damage=0", "Damage=1"},
    {"projectile-rate-zero", shell, "AnimHigh=3", "AnimHigh=3 / AnimRate=2"},
    {"projectile-rotates-ignored", shell, "AnimHigh=3 / Rotates=yes", "AnimRate=3 / Rotates=yes"},
    {"projectile-loop", shell, "AnimLow=1 / AnimHigh=3", "AnimLow=0 / AnimHigh=3"},
    {"projectile-art-unread", shell, "@rules.ini / [P] / Rotates=yes", "Rotates=yes"},
    {"projectile-art-unread", gun, "@art.ini / [P] / Rotates=yes", "[P] / Image=P / @art.ini / [P] / Rotates=yes"},
    };
    // clang-format on
    return rows;
}

}  // namespace tickscope::testing::rule_cases
