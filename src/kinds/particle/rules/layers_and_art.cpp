// What a particle loses to a later layer, or to an SHP that is not found.
#include "kinds/particle/rules/checks.h"
#include "lint/shared_rules.h"

namespace tickscope {
namespace {

constexpr TypeCheck<ParticleType> particle_file_table[]{
    {layer_resets_key_rule,
     [](const Inspected& type, const ParticleType& particle) {
         check_reset(type, particle.behaviour, "no behaviour");
         check_reset(type, particle.colours, "empty");
         check_reset(type, particle.final_damage_state, value_text(*particle.final_damage_state));
     }},

    {art_missing_rule, [](const Inspected& type,
                          const ParticleType& particle) { check_file_exists(type, particle.image, particle.file); }},
};

}  // namespace

TypeChecks<ParticleType> particle_file_checks() { return particle_file_table; }

}  // namespace tickscope
