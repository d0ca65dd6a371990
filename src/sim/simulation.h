// Runs one subject. State depends only on the mod, the script and the frame number.
#pragma once

#include "sim/kind.h"
#include "sim/world.h"

namespace tickscope {

// How far a calculation follows a simulation to see how it ends.
inline constexpr Tick frames_to_look_ahead = 20000;

class Simulation {
public:
    Simulation(ModPointer mod, TypeId subject, Script script);

    const Mod& mod() const { return *mod_; }
    const Script& script() const { return script_; }
    TypeId subject() const { return subject_; }
    const Kind& kind() const;

    // The subject's type, for its own kind.
    template <class Type>
    const Type& type() const {
        return mod_->types<Type>(subject_.kind)[subject_.index];
    }

    // The same mod, with another subject or script.
    Simulation with(TypeId subject, Script script) const { return {mod_, subject, std::move(script)}; }

    // Row 0: just after creation.
    World start(const Calc& calc = silently) const;
    // One game frame. A world that is over stays as it is.
    void step(World& world, const Calc& calc = silently) const;

private:
    OrHalt<void> run_frame(World& world, const Calc& calc) const;
    OrHalt<void> apply_events(World& world, const Calc& calc, Turn& turn) const;
    OrHalt<void> run_offspring(World& world, const Turn& turn) const;
    OrHalt<void> add_offspring(World& world, const Turn& turn) const;

    ModPointer mod_;
    TypeId subject_;
    Script script_;  // With its events sorted by frame.
};

}  // namespace tickscope
