#include "kinds/anim/rules/launch.h"

namespace tickscope {

bool launch_halts_on(const Inspected& type, const Origin& setting) {
    const Simulation simulation = type.simulate();
    if (!simulation.start().halt) return false;
    std::vector<Step> steps;
    simulation.start(Calc(steps));
    return std::ranges::any_of(steps, [&](const Step& step) {
        return step.kind == Step::Kind::Halt && std::ranges::contains(step.inputs, setting.key, &Citation::key);
    });
}

void check_sideways_launch(const Inspected& type, const ThrownType& thrown) {
    if (!launch_halts_on(type, thrown.max_xy_velocity)) return;
    type.report(thrown.max_xy_velocity,
                "{} leaves no range of sideways speeds, so the game divides by zero and stops when it is thrown.",
                key_and_value(thrown.max_xy_velocity))
        .fix(thrown.max_xy_velocity, "0.5");
}

void check_upward_launch(const Inspected& type, const ThrownType& thrown, const Setting<double>* max_z) {
    if (!launch_halts_on(type, thrown.min_z_velocity)) return;
    Report report = type.report(
        max_z && !thrown.min_z_velocity.written() ? *max_z : thrown.min_z_velocity,
        "{} is above {} by less than 2, so the game divides by zero and stops when it is thrown.",
        key_and_value(thrown.min_z_velocity), max_z ? key_and_value(*max_z) : "an animation's fixed MaxZVel of 3.5");
    max_z ? report.fix(*max_z, value_text(*thrown.min_z_velocity)) : report.fix(thrown.min_z_velocity, "5.5");
}

}  // namespace tickscope
