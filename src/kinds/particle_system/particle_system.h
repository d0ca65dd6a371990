// The emitter that creates particles and gives them their turns (docs/engine/particle-systems.md).
// Its owner is alive, and never moves or turns. That a removed particle leaves the list at once is UNCONFIRMED.
#pragma once

#include "kinds/particle/particle.h"

namespace tickscope {

struct ParticleSystem {
    int type = 0;
    Coord position, aim;
    std::vector<Particle> particles;
    int lifetime = 0;
    float gap = 0;  // Game frames between puffs of smoke.
    int spark_frames = 0;
    int next_id = 0;
    int emitted = 0;  // Not counting successors.
    bool closing = false;
    bool has_run = false;
    Random random;

    static OrHalt<ParticleSystem> create(const Calc& calc, const Turn& turn, int type, int id, Random random);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    bool operator==(const ParticleSystem&) const = default;

private:
    enum class Order { FirstToLast, LastToFirst };

    OrHalt<void> run_behaviour(const Calc& calc, const Turn& turn);
    OrHalt<void> age_all(const Turn& turn, Order order);
    OrHalt<void> replace_dying_and_move(const Calc& calc, const Turn& turn);
    OrHalt<void> add_successors(const Calc& calc, const Turn& turn, const Particle& parent);
    // The new particle is the last of the list.
    OrHalt<void> add(const Calc& calc, const Turn& turn, int particle_type, Coord origin, Coord target);
    OrHalt<void> add(const Calc& calc, const OrHalt<Particle>& particle);
    OrHalt<void> emit(const Calc& calc, const Turn& turn, Coord origin, Coord target);
    void close(const Calc& calc, std::string_view why);

    // In emitters.cpp.
    OrHalt<void> emit_flame(const Calc& calc, const Turn& turn);
    OrHalt<void> emit_puff(const Calc& calc, const Turn& turn);
    OrHalt<void> emit_sparks(const Calc& calc, const Turn& turn);
    OrHalt<void> lay_trace(const Calc& calc, const Turn& turn);
};

// How far a flame's target is pushed sideways at this moment.
Coord flame_sway(Coord from, Coord aim, Tick clock);

}  // namespace tickscope
