#include "support/open_scenario.h"

#include <doctest/doctest.h>

#include "kinds/building/building_type.h"

namespace tickscope::testing {
namespace {

Citation citation_called(const Simulation& simulation, std::string_view name) {
    const Mod& mod = simulation.mod();
    if (name == "BuildupTime") return cite(mod.type<BuildingType>(simulation.subject().index).buildup_time);
    for (const Citation& value : values_of(mod, simulation.subject())) {
        if (value.key->name == name) return value;
    }
    FAIL("no such key: ", name);
    return {};
}

}  // namespace

OpenScenario::OpenScenario(const Texts& files, std::string_view id, const FrameCounts& shapes) {
    std::vector<IniFilePointer> inis;
    for (const auto& [name, text] : files) inis.push_back(IniFile::read(name, text).value());
    scenario.files = assign_roles(inis);
    scenario.shapes = shapes;
    scenario.subject = {simulation_of(mod(), id).subject().kind, std::string(id)};
}

ModPointer OpenScenario::mod() const { return Workspace(scenario).load(MissingArt::StaysMissing); }
Simulation OpenScenario::simulation() const { return simulation_of(mod(), scenario.subject.id, scenario.script); }
const Key& OpenScenario::key(std::string_view name) const { return *citation_called(simulation(), name).key; }
std::string OpenScenario::value(std::string_view name) const { return citation_called(simulation(), name).value; }
std::string OpenScenario::saved(std::string_view file) const { return saved_bytes(*file_called(scenario.files, file)); }
void OpenScenario::apply(const Edits& edits) { REQUIRE(apply_edits(scenario, edits).has_value()); }

void OpenScenario::set(std::string_view name, std::string value, std::optional<SequencePart> part) {
    const Simulation now = simulation();
    apply(set_key(now.mod(), now.subject(), {citation_called(now, name).key, std::move(value), part}).value());
}

OpenScenario open_anim(const std::string& keys, int frames) {
    return {{{"rules.ini", "[Animations]\n0=A\n"}, {"art.ini", "[A]\n" + keys}}, "A", {{"A", frames}, {"B", 4}}};
}

OpenScenario open_building(const std::string& art, const std::string& rules, const FrameCounts& shapes) {
    return {{{"rules.ini", "[Animations]\n0=B\n[BuildingTypes]\n0=A\n[A]\nStrength=100\n" + rules},
             {"art.ini", "[A]\n" + art}},
            "A",
            shapes};
}

OpenScenario open_flame(const std::string& keys) {
    return {{{"rules.ini",
              "[Particles]\n0=A\n[A]\nBehavesLike=Fire\nNormalized=yes\nVelocity=28\nFinalDamageState=14\n"
              "EndStateAI=19\nDeleteOnStateLimit=yes\nMaxEC=500\n" +
                  keys}},
            "A",
            {{"A", 80}}};
}

}  // namespace tickscope::testing
