#include "support/subjects.h"

namespace tickscope::testing {
inline namespace subjects {
namespace {

Simulation subject_with_anims(const std::string& id, const std::string& rules, const std::string& art,
                              const std::string& script, FrameCounts shapes) {
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) shapes.emplace(name, 8);
    const std::string all_rules = rules + " [Animations] 1=A 2=B 3=C 4=D 5=E 6=F";
    return simulation_of(mod_of(lines_of(all_rules), lines_of(art), shapes), id, script_of(script));
}

}  // namespace

std::string lines_of(std::string words) {
    std::ranges::replace(words, ' ', '\n');
    return words;
}

Script script_of(const std::string& fields) {
    Json json = Json::parse("{" + fields + "}");
    json.update({{"version", 1}, {"files", Json::object()}, {"subject", {{"kind", "building"}, {"id", "A"}}}});
    Diagnostics warnings;
    const auto scenario = read_scenario(json, "script", warnings);
    REQUIRE_MESSAGE(scenario.has_value(), fields);
    return scenario->script;
}

Simulation a_building(const std::string& rules, const std::string& art, const std::string& script, FrameCounts shapes) {
    shapes.emplace("SILO", 40);
    return subject_with_anims("SILO", "[BuildingTypes] 0=SILO [SILO] Strength=100 " + rules, "[SILO] " + art, script,
                              std::move(shapes));
}

Simulation an_anim(const std::string& art, int frames, const std::string& script) {
    return subject_with_anims("PUFF", "[Animations] 0=PUFF", "[PUFF] " + art, script, {{"PUFF", frames}});
}

Simulation a_particle(const std::string& rules, const std::string& script) {
    return subject_with_anims("BIT", "[Particles] 0=BIT [BIT] " + rules, "", script, {{"BIT", 80}});
}

Simulation a_system(const std::string& rules, const std::string& particle, const std::string& script) {
    return subject_with_anims(
        "SYS", "[ParticleSystems] 0=SYS [Particles] 0=BIT [SYS] HoldsWhat=BIT " + rules + " [BIT] " + particle, "",
        script, {});
}

Simulation a_voxel(const std::string& rules, const std::string& script, const std::string& art) {
    return subject_with_anims("ROCK", "[VoxelAnims] 0=ROCK [ROCK] " + rules, art, script, {});
}

std::string fault_of(const Simulation& simulation, Tick frames) {
    const World world = world_at(simulation, frames);
    return world.halt ? text_of("{} in {}", halt_kind_names[world.halt->kind], world.frame) : "none";
}

doctest::String toString(const Mention& mention) {
    return text_of("\"{}\" in:\n{}", mention.part, mention.text).c_str();
}

Mention says(const std::string& text, const std::string& part) { return {text, part}; }
Mention says(const Calculation& calculation, const std::string& part) { return {words_of({calculation}), part}; }

Calculations moment_at(const Simulation& simulation, Tick frame) {
    Playback playback(simulation);
    playback.seek(frame);
    return explain_moment(playback, RateTable::Campaign);
}

std::string why_at(const Simulation& simulation, Tick frame) { return words_of(moment_at(simulation, frame)); }

Step manual_step(const Calculation& calculation, std::string_view part) {
    const auto found = std::ranges::find_if(calculation.steps, [&](const Step& step) {
        return step.kind == Step::Kind::Manual && step.title.contains(part);
    });
    REQUIRE_MESSAGE(found != calculation.steps.end(), part);
    return *found;
}

}  // namespace subjects
}  // namespace tickscope::testing
