#include "reports/manual_link.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "play/kinds.h"

namespace tickscope {
namespace {

bool kind_reads(TypeKind kind, std::string_view key) { return !keys_of(kind).called(key).empty(); }

// A key's page has a scope for each meaning, named after the first type that it applies to. Empty if that is unknown.
std::string_view manual_scope(TypeKind kind, std::string_view key) {
    using enum TypeKind;
    // What structures share with units is one scope, except that only a structure acts on Normalized.
    if (kind == Building && key != "Normalized" && kind_reads(Vehicle, key)) return "aircrafttype";
    constexpr std::pair<TypeKind, std::string_view> scopes[]{
        {Anim, "animtype"},           {Particle, "particletype"}, {ParticleSystem, "particlesystemtype"},
        {VoxelAnim, "voxelanimtype"}, {Weapon, "weapontype"},     {Building, "buildingtype"},
        {Aircraft, "aircrafttype"},   {Infantry, "aircrafttype"}, {Vehicle, "aircrafttype"},
    };
    const auto* found = std::ranges::find_if(scopes, [&](const auto& scope) { return scope.first == kind; });
    return found == std::end(scopes) ? "" : found->second;
}

// A page with one scope has no anchor.
std::string_view scope_to_open(const Key& key) {
    // How the manual divides the keys that nearly every kind has is not known.
    constexpr std::string_view common[]{"Image", "Name", "NewTheater", "Theater", "Voxel"};
    if (std::ranges::contains(common, key.name)) return "";
    const auto kinds = all_kinds();
    const auto owner = std::ranges::find_if(
        kinds, [&](const Kind* kind) { return std::ranges::contains(kind->keys.called(key.name), &key); });
    if (owner == kinds.end()) return "";
    const std::string_view scope = manual_scope((*owner)->facts.id, key.name);
    const auto means_something_else = [&](const Kind* kind) {
        return kind_reads(kind->facts.id, key.name) && manual_scope(kind->facts.id, key.name) != scope;
    };
    // The other meaning of Rate is outside Tickscope's tables.
    return key.name == "Rate" || std::ranges::any_of(kinds, means_something_else) ? scope : "";
}

}  // namespace

std::string manual_link(const Key& key) {
    const std::string manual = "https://opents-developers.github.io/OpenTS/";
    // The keys of the three upgrade slots have no pages. PowersUpBuilding and PowersUpToLevel do.
    if (key.name.starts_with("PowerUp")) return manual + "systems/building-animations/#the-thirteen-slots";
    const std::string_view scope = scope_to_open(key);
    return manual + "keys/" + lower(key.name) + (scope.empty() ? "/" : "/#scope-") + std::string(scope);
}

}  // namespace tickscope
