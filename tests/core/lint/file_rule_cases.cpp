// The cases of the rules on reading the files and finding the art.
#include "lint/rule_cases.h"

namespace tickscope::testing::rule_cases {

std::span<const RuleCase> file_cases() {
    // clang-format off
    static constexpr RuleCase rows[]{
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
    {"foreign-syntax", anim, "@opents / $Inherits=B", ";$Inherits=B"},
    {"other-game", anim, "@rules.ini / [Countries] / 0=A", "@rules.ini / [Houses] / 0=A"},
    {"utf-16", anim, "Rate=450 / @utf-16", "Rate=450"},
    {"cr-line-ends", anim, "Rate=450 / @cr", "Rate=450"},
    {"file-role", anim, "@sound.ini / [Sounds] / 0=BANG", "@artfs.ini / [A] / Rate=450 / @firestrm.ini / [A] / Name=A"},
    {"kind-assumed", nothing, "@art.ini / [A] / Rate=450 / LoopCount=2",
        "[Animations] / 0=A / @art.ini / [A] / Rate=450"},
    {"suppression-unknown", anim, "Rate=0 ; tickscope: ignore rate-frozn", "Rate=0 ; tickscope: ignore rate-frozen"},

    {"file-unreadable", anim, "@ECACHE02.MIX empty", "@ECACHE02.MIX"},
    {"key-no-effect", anim, "End=4 / Damage=50 / Warhead=SOFT", "Damage=50 / Warhead=SOFT / Bouncer=yes"},
    {"key-no-effect", anim, "Damage=50 / Warhead=SOFT", "Damage=50 / Warhead=SOFT / @vinifera"},
    {"key-no-effect", anim, "ExpireAnim=B", "ExpireAnim=B / IsMeteor=yes"},
    {"key-no-effect", anim, "Bouncer=yes / Spawns=B", "Bouncer=yes / Spawns=B / SpawnCount=1"},
    {"key-no-effect", anim, "TrailerSeperation=2", "TrailerSeperation=2 / TrailerAnim=B"},
    {"key-no-effect", anim, "Rate=300 / RandomRate=450,150", "Rate=300 / RandomRate=450,1000"},
    {"key-no-effect", anim, "Shadow=yes", "Shadow=yes / @vinifera"},
    {"key-no-effect", anim, "MakeInfantry=0", "Report=BANG"},
    {"key-no-effect", voxel, "Spawns=V / SpawnCount=1", "Spawns=V / SpawnCount=1 / IsMeteor=yes"},
    {"key-no-effect", voxel, "TrailerSeperation=2", "TrailerAnim=A"},
    {"key-no-effect", smoke, "Rate=300", "StateAIAdvance=3"},
    {"key-no-effect", building, "IdleAnim=A", "ActiveAnim=A"},
    {"key-no-effect", building, "LoopCount=-1", "LoopCount=-1 / @rules.ini / [Animations] / 1=B"},
    {"key-no-effect", building, "ActiveAnimTwoX=5", "ActiveAnimTwoX=5 / ActiveAnimTwo=A"},
    {"key-no-effect", building, "PowerUp1Anim=A", "PowerUp1Anim=A / @rules.ini / Upgrades=1"},
    {"key-no-effect", building, "@rules.ini / TurretAnim=A", "@rules.ini / TurretAnim=A / Turret=yes"},

    // Finding the art
    {"palette-invalid", anim, "@ANIM.PAL bright", "@ANIM.PAL"},
    {"palette-invalid", anim, "@UNITTEM.PAL text", "@UNITTEM.PAL"},
    {"picture-blank", anim, "@A.SHP ppss", "End=2 / @A.SHP ppss"},
    {"picture-blank", anim, "LoopCount=-1 / LoopEnd=3 / @A.SHP pp--", "LoopCount=-1 / LoopEnd=3 / @A.SHP ppp-"},
    {"picture-blank", anim, "@A.SHP p-p", "@A.SHP ppp"},
    {"picture-blank", building, "@B.SHP p-ss", "@B.SHP ppss"},
    {"picture-never-drawn", building, "@B=6", "@B=4"},
    {"no-shp", anim, "@shapes", "Rate=450"},
    {"no-shp", anim, "Image=B / @C=8", "Image=B / @A=8"},
    {"art-missing", building, "@shapes", "@B=6"},
    {"art-missing", flame, "@shapes", "@P=76"},
    {"loose-art", anim, "@A.SHP", "DemandLoad=yes / @A.SHP"},
    {"uncached-art", anim, "@EXPAND01.MIX", "@ECACHE01.MIX"},
    {"unmounted-archive", anim, "@MINE.MIX", "@ECACHE01.MIX"},
    {"archive-digest", anim, "@ECACHE01.MIX digest", "@EXPAND01.MIX digest"},
    {"unsorted-archive", anim, "@ECACHE01.MIX unsorted", "@ECACHE01.MIX"},
    };
    // clang-format on
    return rows;
}

}  // namespace tickscope::testing::rule_cases
