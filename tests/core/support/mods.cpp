#include "support/mods.h"

#include <doctest/doctest.h>

#include "play/subjects.h"
#include "reports/reports.h"

namespace tickscope::testing {
namespace {

std::vector<std::string> cells_of(const Simulation& simulation, std::string_view name, Tick frames) {
    const Json columns = Json::parse(trace_json_text(trace(simulation, frames)))["columns"];
    REQUIRE(columns.contains(name));
    std::vector<std::string> words;
    for (const Json& cell : columns[name]) {
        words.push_back(cell.is_null() ? "-" : cell.is_string() ? cell.get<std::string>() : cell.dump());
    }
    return words;
}

}  // namespace

ModPointer mod_of(const Texts& files, const FrameCounts& shapes, const Profile& engine) {
    std::vector<IniFilePointer> inis;
    for (const auto& [name, text] : files) inis.push_back(IniFile::read(name, text).value());
    return Workspace({.engine = &engine, .files = assign_roles(inis), .shapes = shapes}).load(MissingArt::StaysMissing);
}

ModPointer mod_of(const std::string& rules, const std::string& art, const FrameCounts& shapes) {
    return mod_of(Texts{{"rules.ini", rules}, {"art.ini", art}}, shapes);
}

std::string list_of(TypeKind kind, const std::vector<std::string>& ids) {
    const bool is_named = kind == TypeKind::Projectile;
    // With only these lists, a file would be taken for a snippet.
    std::string text =
        is_named || kind == TypeKind::Weapon || kind == TypeKind::Warhead ? "[Animations]\n0=none\n" : "";
    std::string weapons;
    text += text_of("[{}]\n", type_list_names[is_named ? TypeKind::Weapon : kind]);
    for (const std::string& id : ids) {
        text += text_of("{0}={0}{1}\n", id, is_named ? "GUN" : "");
        if (is_named) weapons += text_of("[{0}GUN]\nProjectile={0}\n", id);
    }
    return text + weapons;
}

Simulation simulation_of(const ModPointer& mod, std::string_view id, const Script& script) {
    const auto subject = find_subject(*mod, std::nullopt, id);
    REQUIRE_MESSAGE(subject.has_value(), id);
    return {mod, *subject, script};
}

Simulation simulation_of(const Json& scenario) {
    Diagnostics warnings;
    Workspace workspace{read_scenario(scenario, "scenario.json", warnings).value()};
    CHECK(warnings.empty());
    const ModPointer mod = workspace.load(MissingArt::StaysMissing);
    const Subject& subject = workspace.scenario.subject;
    return {mod, find_subject(*mod, subject.kind, subject.id).value(), script_for_trace(workspace.scenario)};
}

std::string column(const Simulation& simulation, std::string_view name, Tick frames) {
    return joined(cells_of(simulation, name, frames), " ");
}

std::string changes(const Simulation& simulation, std::string_view name, Tick frames) {
    std::vector<std::string> words = cells_of(simulation, name, frames);
    words.erase(std::ranges::unique(words).begin(), words.end());
    return joined(words, " ");
}

World world_at(const Simulation& simulation, Tick frame) {
    World world = simulation.start();
    while (world.frame < frame && !world.is_over()) simulation.step(world);
    return world;
}

Calculation calculation(const Simulation& simulation, std::string_view id) {
    const Calculations all = explain(simulation, RateTable::Campaign);
    const auto found = std::ranges::find(all, id, &Calculation::id);
    REQUIRE_MESSAGE(found != all.end(), id);
    return *found;
}

std::string words_of(const Calculations& calculations) { return calculations_text(calculations); }

}  // namespace tickscope::testing
