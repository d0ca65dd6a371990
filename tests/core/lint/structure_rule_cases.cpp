// The cases of the rules on structures.
#include "lint/rule_cases.h"

namespace tickscope::testing::rule_cases {

std::span<const RuleCase> structure_cases() {
    // clang-format off
    static constexpr RuleCase rows[]{
    // Structures
    {"silo-crash", building, "SiloDamage=yes / SpecialAnim=C / @rules.ini / Storage=8",
        "SiloDamage=yes / SpecialAnim=A / @rules.ini / Storage=8"},
    {"silo-crash", building, "SiloDamage=yes / @rules.ini / Storage=1", "SiloDamage=yes / @rules.ini / Storage=0"},
    {"charge-crash", building, "@rules.ini / Primary=W / Turret=yes / [W] / Charges=yes",
        "@rules.ini / Primary=W / TurretAnim=A / [W] / Charges=yes"},
    {"charge-crash", building, "@rules.ini / Primary=W / TurretAnim=C / [W] / Charges=yes",
        "@rules.ini / Primary=W / TurretAnim=A / TurretAnimIsVoxel=yes / [W] / Charges=yes"},
    {"upgrade-sale-crash", building,
        "Buildup=BMK / @rules.ini / Upgrades=2 / [BuildingTypes] / 1=U / [U] / Image=A / PowersUpBuilding=B / "
        "PowersUpToLevel=2",
        "Buildup=BMK / @rules.ini / Upgrades=2 / [BuildingTypes] / 1=U / [U] / Image=A / PowersUpBuilding=B / "
        "PowersUpToLevel=2 / Turret=yes"},
    {"silo-stuck", building, "SpecialAnimTwo=A / @rules.ini / NukeSilo=yes / @vinifera",
        "SpecialAnimTwo=A / @rules.ini / NukeSilo=yes"},
    {"silo-stuck", building, "SpecialAnim=A / SpecialAnimTwo=A / [A] / LoopCount=-1 / @rules.ini / NukeSilo=yes / @vinifera",
        "SpecialAnim=A / SpecialAnimTwo=A / [A] / LoopCount=9 / @rules.ini / NukeSilo=yes / @vinifera"},
    {"silo-stuck", building, "SpecialAnim=A / SpecialAnimThree=A / @rules.ini / NukeSilo=yes / @vinifera",
        "SpecialAnim=A / [A] / Rate=0 / @rules.ini / NukeSilo=yes / @vinifera"},
    {"silo-never-fires", silo, "AnimActive=2,1,3", "AnimActive=2,1,3 / @vinifera"},
    {"aux-cut-short", silo, "AnimAux1=2,4,4", "AnimAux1=2,4,4 / @vinifera"},
    {"sequence-never-plays", silo, "AnimActive=2,5,4 / @vinifera", "AnimActive=2,5,4"},
    {"buildup-rounding", building, "Buildup=BMK / @BMK=36 / @rules.ini / [General] / BuildupTime=6% / @vinifera",
        "Buildup=BMK / @BMK=36 / @rules.ini / [General] / BuildupTime=6%"},
    {"art-too-short", building, "DoorAnim=D / DoorStages=9 / DamagedDoor=yes / @D=16",
        "DoorAnim=D / DoorStages=9 / DamagedDoor=yes / @D=36"},
    {"unknown-attachment", building,
        "@rules.ini / [General] / WallTower=B / [BuildingTypes] / 1=U / [U] / Image=A / PowersUpBuilding=B",
        "@rules.ini / [General] / WallTower=B / [BuildingTypes] / 1=U / [U] / PowersUpBuilding=B / PowersUpToLevel=2 / "
        "[Animations] / 1=B_C"},
    {"unknown-attachment", building, "[U] / Image=A / @rules.ini / [BuildingTypes] / 1=U / [U] / PowersUpBuilding=B",
        "PowerUp1Anim=C / @rules.ini / Upgrades=1 / [BuildingTypes] / 1=U / [U] / Image=A / PowersUpBuilding=B"},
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
    };
    // clang-format on
    return rows;
}

}  // namespace tickscope::testing::rule_cases
