// One particle over flat, empty ground (docs/engine/particles.md, sections 3 to 7).
#pragma once

#include "base/random.h"
#include "kinds/particle/particle_type.h"
#include "sim/turn.h"
#include "timing/course.h"
#include "timing/halt.h"

namespace tickscope {

struct ParticleStart {
    int type = 0;
    Coord origin, target;  // Both absolute.
    int id = first_object_id;
    std::optional<int> lifetime_draw;
};

struct Particle {
    int type = 0;
    int id = 0;
    Coord position;
    Coord drift;
    Coord stride;      // A flame's move in this game frame.
    Vector direction;  // For a spark, its velocity.
    Vector exact;      // A railgun particle's position.
    float speed = 0;
    int life = 0;
    int damage_countdown = 0;
    int state = 0;
    int interval = 0;
    int translucency = 0;
    int bank = 0;
    Rgb first_colour;
    int colour_segment = 0;
    double colour_blend = 0;
    bool is_successor = false;
    bool dying = false;
    bool damage_tick = false;  // In the latest game frame.

    static OrHalt<Particle> create(const Calc& calc, const Mod& mod, const ParticleStart& start, Random& random);

    // What a Gas, WeakGas or Web system replaces it with. Its type must have a NextParticle.
    OrHalt<Particle> gas_successor(const Mod& mod, int new_id, Random& random) const;

    // Ageing and the life countdown. `jitter` pins a flame's speed draw.
    OrHalt<void> age(const Calc& calc, const Turn& turn, Random& random, std::optional<int> jitter = std::nullopt);
    OrHalt<void> move(const Calc& calc, const Turn& turn);
    // For a particle that is about to be shown.
    OrHalt<void> check_drawing(const Calc& calc, const Turn& turn) const;

    // The SHP frame asked for, whether or not the file has it.
    ArtFrame shape(const Calc& calc, const Mod& mod) const;
    int drawn_translucency(int detail) const;
    Rgb colour(const Mod& mod) const;

    bool operator==(const Particle&) const = default;

private:
    OrHalt<bool> step_if_due(const Calc& calc, const ParticleType& keys);
    OrHalt<void> age_fire(const Calc& calc, const ParticleType& keys, int jitter);
    OrHalt<void> age_smoke(const Calc& calc, const Turn& turn, Random& random);
    void stir_gas(const Calc& calc, const Turn& turn, Random& random);
    OrHalt<void> cycle_states(const Calc& calc, const ParticleType& keys);
    void age_pixel(const Calc& calc, const Turn& turn, Random& random);
    void count_down_to_damage(const Calc& calc, const ParticleType& keys, bool can_hurt);
    void die(const Calc& calc, std::string_view why);
    void wander(Random& random, int one_in);
};

}  // namespace tickscope
