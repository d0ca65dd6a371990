#include "analysis/slips/foreign_keys.h"

#include <algorithm>

namespace tickscope {
namespace {

// The engine pages list no keys of Red Alert 2. These are known from its mods' files.
ForeignKey red_alert_2_key(TypeKind kind, std::string_view key) {
    constexpr std::string_view other_game = "it belongs to Red Alert 2, and no engine of Tiberian Sun reads it.";
    if (kind == TypeKind::Anim) {
        if (key == "HideIfNoOre") return {"it belongs to Red Alert 2. Vinifera has HideIfNoTiberium."};
        return {key == "MakeInfantry" || key == "PsiWarning" ? other_game : ""};
    }
    if (kind != TypeKind::Building) return {};
    for (const std::string_view slot : {"IdleAnim", "SuperAnim", "LowPower", "SuperLowPower", "SpecialAnimFour"}) {
        if (!key.starts_with(slot)) continue;
        return {"that slot belongs to Red Alert 2. Here ActiveAnim, ActiveAnimTwo and so on play an animation.",
                key == slot ? Severity::Warning : Severity::Note};
    }
    const bool is_slot_flag = key.contains("Anim") && (key.ends_with("Garrisoned") || key.ends_with("PoweredEffect") ||
                                                       key.ends_with("PoweredSpecial"));
    const bool is_other =
        key.starts_with("DamageFireOffset") || key == "IsAnimDelayedFire" || key == "DelayedFireDelay";
    return {is_slot_flag || is_other ? other_game : ""};
}

ForeignKey other_kinds_key(TypeKind kind, std::string_view key) {
    const auto is_one_of = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::contains(keys, key);
    };
    if (kind == TypeKind::Anim) {
        if (is_one_of({"Duration", "MinAngularVelocity", "MaxAngularVelocity"}))
            return {"only a voxel animation reads it. An animation lasts as End, Rate and LoopCount say."};
        if (is_one_of({"AnimIdle", "AnimActive", "AnimAux1", "AnimAux2", "Buildup", "ActiveAnim"}))
            return {"only a structure reads it. Write it in the structure's art section."};
        return {};
    }
    if (kind == TypeKind::VoxelAnim && key == "TrailerSeperation")
        return {"only an animation reads it. Debris drops a trailer on every second game frame."};
    if (!is_one_of({"Rate", "RandomRate", "Start", "End", "LoopStart", "LoopEnd", "LoopCount", "RandomLoopDelay",
                    "PingPong", "Reverse", "Next"}))
        return {};
    switch (kind) {
    case TypeKind::Building:
        return {
            "only an animation reads it. Write it in the section of an ActiveAnim, or time this SHP with AnimIdle."};
    case TypeKind::Particle:
        return {"only an animation reads it. A particle is timed by StateAIAdvance and EndStateAI."};
    case TypeKind::ParticleSystem:
        return {"only an animation reads it. A system is timed by SpawnFrames and Lifetime."};
    case TypeKind::VoxelAnim:
        return {"only an animation reads it. Debris has no pictures, and lasts for its Duration."};
    default: return {};
    }
}

}  // namespace

ForeignKey foreign_key(TypeKind kind, std::string_view key) {
    const ForeignKey found = red_alert_2_key(kind, key);
    return found.why.empty() ? other_kinds_key(kind, key) : found;
}

}  // namespace tickscope
