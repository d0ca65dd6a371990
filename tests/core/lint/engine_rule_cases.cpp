// The cases of the rules on how other engines and the CnCNet client read files (other-engines.md, section 6).
#include "lint/rule_cases.h"

namespace tickscope::testing::rule_cases {

std::span<const RuleCase> engine_cases() {
    // clang-format off
    static constexpr RuleCase rows[]{
    {"last-line-lost", anim, "@retail / Rate=300 / @no-lf", "@retail / Rate=300 / ; end / @no-lf"},
    {"last-line-lost", anim, "@retail / Rate=300 / @no-lf", "@vinifera / Rate=300 / @no-lf"},
    {"line-cut", anim, "@retail / Rate=450 / @blanks=504", "@retail / Rate=450 / @blanks=503"},
    {"repeat-unpredictable", anim, "@retail / Rate=300 / Rate=450", "@retail / Rate=300 / Rate=300"},
    {"repeat-unpredictable", anim, "@retail / [A] / Rate=300", "@retail / [A] / Surface=yes"},
    {"repeat-unpredictable", anim, "@retail / [A] / Rate=300", "@retail / @artfs.ini / [A] / End=2 / [A] / Rate=300"},
    {"repeat-unpredictable", voxel, "@retail / [VoxelAnims] / 1=W", "@vinifera / [VoxelAnims] / 1=W"},
    {"bom-hides-section", anim, "@vinifera / @bom", "@bom"},
    {"bom-hides-section", anim, "@retail / @bom", "@retail / @artfs.ini / ; text / [A] / Rate=300 / @bom"},
    {"needs-vinifera", anim, "@retail / DamageRate=300", "@vinifera / DamageRate=300"},
    {"named-file-missing", anim, "@folder / [$Include] / 0=x.ini", "[$Include] / 0=x.ini"},
    {"named-file-missing", anim, "@folder / [$Inherit] / 0=x.ini", "@folder / [$Inherit] / 0=X.INI / @x.ini / [A] / End=2"},
    {"inherit-cycle", anim, "$Inherits=P / [P] / $Inherits=A", "$Inherits=P,Q / [P] / $Inherits=Q / [Q] / End=2"},
    {"inherit-cycle", anim, "BaseSection=A", "BaseSection=P / [P] / End=2"},
    {"inherit-cycle", anim, "[$Include] / 0=x.ini / @x.ini / [$Inherit] / 0=art.ini",
                            "[$Include] / 0=x.ini / 1=y.ini / @x.ini / [$Inherit] / 0=y.ini / @y.ini / [A] / End=2"},
    {"inherit-cycle", anim, "[INISystem] / BasedOn=x.ini / @x.ini / [INISystem] / BasedOn=art.ini",
                            "[INISystem] / BasedOn=x.ini / @x.ini / [A] / End=2"},
    {"parent-unknown", anim, "$Inherits=p / [P] / End=2", "$Inherits= P , / [P] / End=2"},
    {"parent-unknown", anim, "BaseSection=P", "BaseSection= / @retail"},
    {"parent-unknown", anim, "[INISystem] / BasedOn=x.ini", "[INISystem] / BasedOn=X.ini / @x.ini / [A] / End=2"},
    {"list-key-overwritten", voxel, "[$Include] / 0=x.ini / @x.ini / [VoxelAnims] / 0=W", "[$Include] / 0=x.ini / @x.ini / [VoxelAnims] / 1=W"},
    {"list-key-overwritten", voxel, "[INISystem] / BasedOn=x.ini / @x.ini / [VoxelAnims] / 0=W",
                                    "[INISystem] / BasedOn=x.ini / @x.ini / [VoxelAnims] / 0=V"},
    {"base-section-unexpanded", anim, "@INI/artfs.ini / [A] / BaseSection=P / [P] / End=2", "@INI/Base/artfs.ini / [A] / BaseSection=P / [P] / End=2"},
    {"header-indented", anim, "BaseSection=P /  [P] / End=2", "BaseSection=P / [P] / End=2"},
    {"foreign-syntax", anim, "@retail / $Inherits=P / [P] / End=2", "$Inherits=P / [P] / End=2"},
    {"key-case", anim, "$Inherits=P / [P] / rate=300", "$Inherits=P / [P] / Rate=300"},
    {"empty-value", anim, "$Inherits=P / Rate= / [P] / Rate=300", "BaseSection=P / Rate= / [P] / Rate=300"},
    };
    // clang-format on
    return rows;
}

}  // namespace tickscope::testing::rule_cases
