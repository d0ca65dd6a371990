// What a scenario may say, and how it is refused.
#include "analysis/subject_notes.h"
#include "kinds/building/building_type.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

Json scenario_with(const std::string& fields) {
    Json json =
        Json::parse(R"({"version":1,"files":{"rules.ini":"[Animations]\n0=A"},"subject":{"kind":"anim","id":"A"}})");
    json.update(Json::parse("{" + fields + "}"));
    return json;
}

std::string verdict_on(const std::string& fields) {
    Diagnostics warnings;
    const auto scenario = read_scenario(scenario_with(fields), "s.json", warnings);
    if (!scenario) return to_text(scenario.error());
    return warnings.empty() ? "fine" : to_text(warnings[0]);
}

Scenario scenario_read_from(const std::string& fields) {
    Diagnostics warnings;
    return read_scenario(scenario_with(fields), "s.json", warnings).value();
}

}  // namespace

TEST_CASE("a scenario's defaults are the default engine, speed 3, the campaign and no seed") {
    const Scenario scenario = scenario_read_from("");
    CHECK(scenario.engine == &default_profile());
    CHECK(scenario.script.speed == 3);
    CHECK(scenario.mode == Mode(RateTable::Campaign));
    CHECK(scenario.theater == "TEMPERATE");
    CHECK_FALSE(scenario.script.seed.has_value());
    CHECK_FALSE(scenario.shapes.has_value());
}

TEST_CASE("a wrong field is refused by its path") {
    const std::pair<const char*, const char*> rows[]{
        {R"("version":2)", "version is 2, and this Tickscope reads only version 1"},
        {R"("version":null)", "version is missing"},
        {R"("files":null)", "files is missing"},
        {R"("files":{"a.ini":5})", "files.a.ini must be text"},
        {R"("subject":{"kind":"warhead","id":"A"})", "subject.kind must be building, anim"},
        {R"("subject":{"kind":"anim"})", "subject.id is missing"},
        {R"("engine":"ra2")", "opents, opents-0.3, retail or vinifera"},
        {R"("speed":"3")", "speed must be a whole number"},
        {R"("speed":2.5)", "speed must be a whole number"},
        {R"("mode":0)", "mode must be a number"},
        {R"("frames":-1)", "from 0 to 1000000"},
        {R"("frames":1000001)", "limit of 1,000,000 game frames"},
        {R"("frames":1e300)", "limit of 1,000,000 game frames"},
        {R"("shapes":{"A":-1})", "shapes.A must be"},
        {R"("layers":{"rules":["b.ini"]})", "layers.rules[0] must be the name of one of the files"},
        {R"("setup":{"target":[1,2]})", "setup.target must be three whole numbers"},
        {R"("setup":{"speed_jitter":[10]})", "from -9 to 9"},
        {R"("setup":{"sequence":"construction"})", "idle, active, aux1 or aux2"},
        {R"("events":[{"frame":1,"do":"speed"}])", "events[0].speed is missing"},
        {R"("events":[{"frame":1,"do":"dance"}])", "events[0].do must be"},
    };
    for (const auto& [fields, said] : rows) {
        CHECK(says(verdict_on(fields), said));
        CHECK(verdict_on(fields).starts_with("s.json: error: "));
    }
    CHECK(verdict_on(R"("frames":1000000,"speed":3.0,"mode":12.5,"seed":null)") == "fine");
}

TEST_CASE("an unknown field or a pointless event is ignored, with a warning") {
    CHECK(says(verdict_on(R"("Speed":1)"), "warning: Speed is not a known field, and is ignored. Did you mean speed?"));
    CHECK(says(verdict_on(R"("events":[{"frame":1,"do":"sell"}])"), "warning: events[0] does nothing"));
}

TEST_CASE("layers give each file's role and order, and a role that they leave out goes by name") {
    const std::string files = R"("files":{"a":"[A]\nRate=1","b":"[A]\nRate=2","art.ini":"[A]\nRate=3"},)";
    const auto art_of = [&](const std::string& layers) {
        std::string names;
        for (const IniFilePointer& file : layers_from(scenario_read_from(files + layers).files).art)
            names += file->name() + " ";
        return names;
    };
    CHECK(art_of(R"("layers":{"rules":[],"art":["b","a"]})") == "b a ");
    CHECK(art_of(R"("layers":{"rules":["a","b"]})") == "art.ini ");
}

TEST_CASE("a count listed under the other theater's letter is pointed out") {
    Workspace workspace{scenario_read_from(
        R"("files":{"rules.ini":"[BuildingTypes]\n0=GAPOWR\n[GAPOWR]\nStrength=1","art.ini":""},"shapes":{"GAPOWR":6})")};
    const ModPointer mod = workspace.load(MissingArt::IsAssumed);
    CHECK_FALSE(mod->type<BuildingType>(0).main_file.exists());
    const Slips notes = subject_notes(workspace, *mod, SlipFinder(*mod), {TypeKind::Building, 0});
    REQUIRE(notes.size() == 1);
    CHECK(says(notes[0].diagnostic.message, "the game asks for GTPOWR"));
}

TEST_CASE("broken JSON is refused with its line and column, and deep JSON before it is built") {
    CHECK(to_text(parse_json("s.json", "{\n  \"a\": x}").error().place) == "s.json:2:8");
    CHECK(says(parse_json("s.json", std::string(100000, '[')).error().message, "nests more than"));
    CHECK(says(parse_json("s.json", " \n").error().message, "empty"));
    CHECK(parse_json("s.json", "\xEF\xBB\xBF{}").has_value());
}

}  // namespace tickscope::testing
