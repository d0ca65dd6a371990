// Terrain that never moves, or never stops.
#include "kinds/terrain/terrain_kind.h"
#include "kinds/unit/rules/shared.h"

namespace tickscope {
namespace {

// A snippet, a map or an expansion may leave out the key that is missed.
bool may_be_partial(const Inspected& type) { return type.mod.is_inferred(type.id) || !has_whole_rules(type.mod); }

constexpr TypeCheck<TerrainType> terrain_table[]{
    {wrong_file_rule, [](const Inspected& type, const TerrainType& /*terrain*/) { check_wrong_file(type); }},

    {{"terrain-still", Severity::Warning, "Terrain never moves",
      "`IsAnimated=yes` also needs an `AnimationRate` and an `AnimationProbability` above 0."},
     [](const Inspected& type, const TerrainType& terrain) {
         if (!*terrain.animated || terrain.moves()) return;
         const Origin cause = *terrain.delay == 0 ? Origin(terrain.delay) : Origin(terrain.probability);
         type.report(written_or(cause, terrain.animated), "has IsAnimated, but with {} it never moves or seeds.",
                     key_and_value(cause))
             .lower_to(Severity::Note, !cause.written() && may_be_partial(type));
     }},

    {{"terrain-runs-off", Severity::Warning, "Terrain vanishes",
      "Without `SpawnsTiberium=yes` it plays once, shows its shadows, and vanishes for good."},
     [](const Inspected& type, const TerrainType& terrain) {
         if (!terrain.moves() || *terrain.spawns_tiberium) return;
         type.report(terrain.animated,
                     "{} without SpawnsTiberium plays once, shows its shadows, and vanishes for good.",
                     key_and_value(terrain.animated))
             .lower_to(Severity::Note, !terrain.spawns_tiberium.written() && may_be_partial(type));
     }},
};

}  // namespace

const KindRules& TerrainKind::rules() const {
    static const KindRules rules{
        .heading = unit_rules_heading,
        .each_type = type_checker<TerrainType>(type_inspected<TerrainType>, {terrain_table}),
        .reports_unread_sections = true,
    };
    return rules;
}

}  // namespace tickscope
