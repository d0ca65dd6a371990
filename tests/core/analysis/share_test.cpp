#include <doctest/doctest.h>

#include "analysis/all_speeds.h"
#include "analysis/compare.h"
#include "analysis/slim_scenario.h"
#include "art/art_support.h"
#include "kinds/anim/anim_type.h"
#include "kinds/building/building_script.h"
#include "kinds/building/building_type.h"
#include "page_state/examples.h"
#include "play/kinds.h"
#include "play/subjects.h"
#include "scenario/link.h"
#include "sim/companions.h"
#include "support/files.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

// Unoptimised, a sample is all that time allows. Optimised builds take every type.
#ifndef __OPTIMIZE__
constexpr int share_sample_stride = 37;
#else
constexpr int share_sample_stride = 1;
#endif

Simulation reopened(const Scenario& scenario) {
    Diagnostics warnings;
    Workspace workspace{read_scenario(scenario_json(scenario), "link", warnings).value()};
    CHECK(warnings.empty());
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    const Subject& subject = workspace.scenario.subject;
    return {mod, find_subject(*mod, subject.kind, subject.id).value(), workspace.scenario.script};
}

void check_plays_alike(const Simulation& full, const Simulation& slim) {
    const Comparison comparison = compare_simulations(full, slim, 120, RateTable::Campaign);
    const FirstDifference first = comparison.first_difference.value_or(FirstDifference{});
    CHECK_MESSAGE(!comparison.first_difference, first.frame, " ", first.column, ": ", first.a, " / ", first.b);
    for (const CalculationPair& pair : comparison.calculations)
        CHECK_MESSAGE(!pair.result_differs, (pair.a ? pair.a : pair.b)->id);
    const auto assumed_in = [](const Simulation& simulation) {
        std::vector<std::string> names;
        for (const auto& [name, file] :
             counted_files_of(simulation.mod(), types_played_with(simulation.mod(), simulation.subject()))) {
            if (file->assumed()) names.push_back(name);
        }
        return joined(names, " ");
    };
    CHECK(assumed_in(full) == assumed_in(slim));
    CHECK(weapon_ranges(full.mod(), full.subject()).size() == weapon_ranges(slim.mod(), slim.subject()).size());
}

std::string slim_text(const OpenScenario& open) {
    const Scenario slim = slim_scenario(open.scenario, *open.mod()).value();
    check_plays_alike(open.simulation(), reopened(slim));
    std::string text;
    for (const IniLayer& layer : slim.files) text += text_of("<{}>\n{}", layer.file->name(), layer.file->text());
    return text;
}

std::vector<std::string> slip_rules(const Simulation& simulation) {
    std::vector<std::string> rules;
    for (const Slip& slip : SlipFinder(simulation.mod()).affecting(simulation.subject()))
        rules.emplace_back(slip.diagnostic.rule);
    return rules;
}

// Gives the length of the longest link.
std::size_t check_every_type(Workspace& workspace, std::size_t stride) {
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    const SlipFinder slips(*mod);
    Scenario scenario = workspace.scenario;
    scenario.script.seed = 5;
    std::size_t longest = 0;
    for (const Kind* each : selectable_kinds()) {
        const TypeKind kind = each->facts.id;
        scenario.script.events.clear();
        if (kind == TypeKind::Building) {
            scenario.script.events = {
                {20, production_action}, {30, health_action, 1}, {40, charge_action}, {60, sell_action}};
        }
        for (std::size_t index = 0; index < mod->registry.all(kind).size(); index += stride) {
            scenario.subject = {kind, mod->registry.all(kind)[index].id};
            CAPTURE(scenario.subject.id);
            const Scenario slim = slim_scenario(scenario, *mod, slips).value();
            check_plays_alike({mod, find_subject(*mod, kind, scenario.subject.id).value(), scenario.script},
                              reopened(slim));
            longest = std::max(longest, share_link(slim, default_link_base).size());
        }
    }
    return longest;
}

std::size_t check_every_type(const std::string& folder, std::initializer_list<const char*> names) {
    std::vector<Incoming> files;
    for (const char* name : names) files.push_back({folder + "/" + name, in_memory(corpus_file(folder + "/" + name))});
    Workspace workspace;
    workspace.add(sort_incoming(files).value());
    const std::size_t longest = check_every_type(workspace, share_sample_stride);
    MESSAGE("longest link in ", folder, ": ", longest);
    return longest;
}

}  // namespace

TEST_CASE("a slim scenario has only the subject's lines, in the same layers and without folders") {
    const OpenScenario open(
        {{"mod/rules.ini", "[Particles]\n0=Z\n1=A\n[Z]\nMaxEC=4\n[A]\nBehavesLike = Fire ;x\nSound=y\n"},
         {"mod/firestrm.ini", "[A]\nSound=z\n"}},
        "A");
    CHECK(slim_text(open) == "<rules.ini>\n[Particles]\n1=A\n\n[A]\nBehavesLike=Fire\n<firestrm.ini>\n[A]\nSound=z\n");
}

TEST_CASE("a type that no list names travels with the lines that create it") {
    const std::string rules = "[VehicleTypes]\n0=T\n\n[T]\nPrimary=W\n\n[W]\nProjectile=P\n\n[P]\nImage=I\n";
    const OpenScenario open({{"rules.ini", rules + "AA=no\n"}, {"art.ini", "[I]\nTrailer=A\n[A]\nRate=300\n"}}, "A",
                            {{"A", 4}});
    CHECK(slim_text(open).contains(rules + "<art.ini>"));
    slim_text({{{"rules.ini", "[Particles]\n0=Z\n[AudioVisual]\nSmoke=A\n"}, {"art.ini", "[A]\nRate=300\n"}}, "A"});
}

TEST_CASE("a snippet is still taken for the same kind") {
    slim_text({{{"art.ini", "[A]\nAnimIdle=0,2,3\nActiveAnim=B\n[B]\nRate=300\n"}}, "A", {{"A", 8}, {"B", 3}}});
    slim_text({{{"pasted 1.ini", "[A]\nImage=C\nStrength=5\n[C]\nAnimIdle=0,2,3\n"}}, "A", {{"C", 8}}});
}

TEST_CASE("an upgrade that an event names travels with its animation") {
    OpenScenario open =
        open_building("[B]\nRate=300", "Upgrades=1\n[BuildingTypes]\n1=U\n[U]\nImage=B\n", {{"A", 4}, {"B", 9}});
    CHECK_FALSE(slim_text(open).contains("Rate"));
    open.scenario.script.events = {{3, upgrade_action, "U"}};
    CHECK(slim_text(open).contains("Rate=300"));
}

TEST_CASE("the slips that the sender saw travel too") {
    const OpenScenario open = open_building("normalized=yes\nAnimIdle 0,2,3\n[a]\nBuildup=MK\n", "AnimActive=0,2,3\n");
    const std::vector<std::string> rules = slip_rules(open.simulation());
    CHECK(rules.size() == 4);
    CHECK(slip_rules(reopened(slim_scenario(open.scenario, *open.mod()).value())) == rules);
}

TEST_CASE("an assumed count travels as an assumption, and no key is written out for it") {
    Workspace workspace(open_anim("Image=C\nNewTheater=yes\nLoopEnd=0\nLoopCount=3").scenario);
    workspace.scenario.shapes.reset();
    workspace.scenario.stand_ins = {{"C", 7}};
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    const Scenario slim = slim_scenario(workspace.scenario, *mod).value();
    CHECK(slim.shapes == FrameCounts{{"C", 7}});
    CHECK(slim.assumed_shapes == std::set<std::string>{"C"});
    CHECK_FALSE(file_called(slim.files, "art.ini")->text().contains("\nEnd="));
    check_plays_alike(simulation_of(mod, "A"), reopened(slim));
    // As `trace` loads it, which assumes nothing of its own.
    check_plays_alike(simulation_of(mod, "A"), simulation_of(Workspace(slim).load(MissingArt::StaysMissing), "A"));
}

TEST_CASE("beside assumed counts, a counted file stays a fact and an unlisted one stays missing") {
    OpenScenario open = open_building("Buildup=MK\nActiveAnim=B\n", "", {{"A", 6}, {"B", 5}});
    open.scenario.assumed_shapes = {"B"};
    const Simulation linked = reopened(slim_scenario(open.scenario, *open.mod()).value());
    const BuildingType& type = linked.type<BuildingType>();
    CHECK(type.main_file.presence == ShapeFile::Presence::Found);
    CHECK(type.buildup_file.presence == ShapeFile::Presence::Missing);
    CHECK(linked.mod().type<AnimType>(0).file.assumed());
    CHECK(linked.mod().type<AnimType>(0).file.frames == 5);
}

TEST_CASE("shapes that do not say they are assumed are facts, and stand_ins beside them do nothing") {
    OpenScenario open = open_anim("Image=C");
    open.scenario.stand_ins = {{"A", 3}, {"C", 7}};
    const ShapeFile file = reopened(open.scenario).type<AnimType>().file;
    CHECK(file.presence == ShapeFile::Presence::Found);
    CHECK(file.frames == 20);
}

TEST_CASE("an attached animation keeps its structure's palette in a link and at all speeds") {
    OpenScenario open = open_building("ActiveAnim=B\n[B]\nRate=300\nLoopCount=-1\n", "", {{"A", 6}, {"B", 5}});
    open.scenario.subject = {TypeKind::Anim, "B"};
    const auto palette_in = [](const Simulation& simulation) {
        return all_parts(simulation, simulation.start()).at(0).palette;
    };
    CHECK(palette_in(open.simulation()) == PaletteId::Unit);
    CHECK(palette_in(reopened(slim_scenario(open.scenario, *open.mod()).value())) == PaletteId::Unit);
    const AllSpeeds speeds = all_speeds(open.simulation(), RateTable::Campaign);
    CHECK(palette_in(speeds.plain.at(3).simulation) == PaletteId::Unit);
    CHECK(palette_in(speeds.normalized.at(3).simulation) == PaletteId::Unit);
}

TEST_CASE("a scenario keeps its view, frame and house colour") {
    OpenScenario open = open_building("", "[Colors]\nGold=1,2,3\nRed=4,5,6\nBlue=7,8,9\n");
    open.scenario.view = "speeds";
    open.scenario.frame = 42;
    open.scenario.house_colour = "Blue";
    Diagnostics warnings;
    const Scenario read = read_scenario(scenario_json(open.scenario), "", warnings).value();
    CHECK(read.view == "speeds");
    CHECK(read.frame == 42);
    CHECK(read.house_colour == "Blue");
    CHECK(slim_text(open).contains("[Colors]\nGold=1,2,3\nBlue=7,8,9\n"));
    CHECK(share_link(read, "page#old").starts_with("page#s="));
}

TEST_CASE("every type of the built-in mod plays alike from a link of under 2,000 characters") {
    Workspace workspace(built_in_examples().front().scenario);
    add_sample_art(workspace);
    CHECK(check_every_type(workspace, 1) < 2000);
}

CORPUS_CASE("every retail type plays alike from a link of under 2,000 characters") {
    CHECK(check_every_type("ts-retail", {"RULES.INI", "ART.INI", "FIRESTRM.INI", "ARTFS.INI", "DE/LANGRULE.INI",
                                         "DE/LANGFS.INI"}) < 2000);
}

CORPUS_CASE("every type of the other mods plays alike from a link") {
    check_every_type("tse", {"INI/rules.ini", "INI/art.ini", "INI/firestrm.ini", "INI/artfs.ini", "MIX/Cache.mix",
                             "MIX/ECache00.mix", "MIX/ECache01.mix", "flameall.shp"});
    check_every_type("ts-client", {"INI/Rules.ini", "INI/Art.ini", "INI/Firestrm.ini", "INI/ArtFS.ini", "MIX/Cache.mix",
                                   "MIX/E01SCD01.mix", "MIX/TibSun.MIX"});
    if (share_sample_stride == 1) check_every_type("yuri", {"rulesmd.ini", "artmd.ini"});
}

}  // namespace tickscope::testing
