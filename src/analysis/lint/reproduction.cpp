#include "analysis/lint/reproduction.h"

#include "model/shape_files.h"
#include "sim/companions.h"

namespace tickscope {

std::optional<Scenario> scenario_playing(const Scenario& open, const Mod& mod, const Finding& finding) {
    if (!finding.reproduction) return std::nullopt;
    const Reproduction& reproduction = *finding.reproduction;
    Scenario scenario = open;
    scenario.subject = {reproduction.subject.kind, mod.registry[reproduction.subject].id};
    scenario.script = reproduction.script;
    scenario.frames = reproduction.frames;
    scenario.frame = 0;
    if (!reproduction.missing_shape.empty()) scenario.assume_frames(reproduction.missing_shape, 0);
    return scenario;
}

std::optional<Scenario> standalone_scenario_playing(const Scenario& open, const Mod& mod, const Finding& finding) {
    std::optional<Scenario> scenario = scenario_playing(open, mod, finding);
    if (!scenario || scenario->shapes) return scenario;
    scenario->list_shapes_of(mod, types_played_with(mod, finding.reproduction->subject));
    scenario->shapes->erase(finding.reproduction->missing_shape);
    scenario->assumed_shapes.erase(finding.reproduction->missing_shape);
    return scenario;
}

void keep_speed_if_it_shows(Scenario& playing, const Reproduction& reproduction, GameSpeed speed) {
    const bool is_offered = speed >= 0 && speed <= slowest_speed;
    if (speed == playing.script.speed || !is_offered || reproduction.hidden_at_speed[speed]) return;
    playing.script.speed = speed;
    // The length was reckoned at another speed, and could now end before there is anything to see.
    playing.frames.reset();
}

}  // namespace tickscope
