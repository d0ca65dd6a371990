// For every rule, a case that fires and a near miss that does not. The conditions are those of the trap tables.
#pragma once

#include "lint/checked.h"

namespace tickscope::testing::rule_cases {

// Each case continues one of these, in its last section.
inline constexpr std::string_view nothing = "; nothing";
inline constexpr std::string_view anim = "[Animations] / 0=A / @art.ini / [A] / Surface=yes";
inline constexpr std::string_view voxel = "[VoxelAnims] / 0=V / [V] / Duration=30";
inline constexpr std::string_view building =
    "[Animations] / 0=A / [BuildingTypes] / 0=B / [B] / Strength=100 / @art.ini / [B] / Foundation=2x2";
inline constexpr std::string_view timed =
    "[General] / BuildupTime=.06 / [BuildingTypes] / 0=B / [B] / Strength=100 / @art.ini / [B] / Foundation=2x2";
inline constexpr std::string_view silo =
    "[BuildingTypes] / 0=B / [B] / Strength=100 / NukeSilo=yes / @art.ini / [B] / Foundation=2x2";
inline constexpr std::string_view flame =
    "[Weapons] / 0=W / [W] / UseFireParticles=yes / AttachedParticleSystem=S / Range=4.25 / "
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Fire / HoldsWhat=P / SpawnFrames=4 / Lifetime=30 / "
    "[Particles] / 0=P / [P] / BehavesLike=Fire / Velocity=28 / MaxEC=500 / StartStateAI=1 / EndStateAI=19 / "
    "FinalDamageState=14 / Normalized=yes / DeleteOnStateLimit=yes";
inline constexpr std::string_view smoke =
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Smoke / HoldsWhat=P / SpawnFrames=10 / Slowdown=.0025 / "
    "SpawnCutoff=15 / SpawnTranslucencyCutoff=13 / "
    "[Particles] / 0=P / [P] / BehavesLike=Smoke / MaxEC=80 / EndStateAI=20 / DeleteOnStateLimit=yes";
inline constexpr std::string_view gas =
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Gas / HoldsWhat=P / "
    "[Particles] / 0=P / [P] / BehavesLike=Gas / MaxEC=80 / EndStateAI=20";
inline constexpr std::string_view spark =
    "[ParticleSystems] / 0=S / [S] / BehavesLike=Spark / HoldsWhat=P / SparkSpawnFrames=5 / "
    "[Particles] / 0=P / [P] / BehavesLike=Spark / MaxEC=80 / ColorList=(255,255,255),(0,0,0)";

struct RuleCase {
    std::string_view rule, start, fires, misses;

    Checked firing() const { return Checked(std::string(start).append(" / ").append(fires)); }
    Checked missing() const { return Checked(std::string(start).append(" / ").append(misses)); }
};

std::span<const RuleCase> file_cases();
std::span<const RuleCase> engine_cases();
std::span<const RuleCase> structure_cases();
std::span<const RuleCase> effect_cases();
std::span<const RuleCase> unit_cases();

}  // namespace tickscope::testing::rule_cases
