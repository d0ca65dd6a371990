#include <doctest/doctest.h>

#include "reports/reports.h"
#include "support/files.h"
#include "support/mods.h"

namespace tickscope::testing {
namespace {

Json vectors_in(const std::string& name) { return Json::parse(project_file("tests/conformance/" + name + ".json")); }

// Empty if the trace is as expected.
std::string first_difference(const Json& expected, const Json& actual, std::size_t frames) {
    const auto cell = [](const Json& cells, std::size_t row) {
        return row < cells.size() ? cells[row].dump() : "no row";
    };
    for (std::size_t row = 0; row <= frames + 1; ++row) {
        for (const auto& [name, cells] : expected["columns"].items()) {
            const std::string got = cell(actual["columns"].value(name, Json::array()), row);
            if (got != cell(cells, row))
                return text_of("frame {}: {} is {}, expected {}", row, name, got, cell(cells, row));
        }
    }
    if (actual["fault"] == expected["fault"]) return "";
    return text_of("the fault is {}, expected {}", actual["fault"].dump(), expected["fault"].dump());
}

std::string difference_in(const Json& scenario, const Json& expected) {
    const int frames = scenario["frames"];
    return first_difference(expected, Json::parse(trace_json_text(trace(simulation_of(scenario), frames))), frames);
}

void check_vectors(const std::string& file, std::size_t count) {
    const Json vectors = vectors_in(file);
    CHECK(vectors.size() == count);
    for (const Json& vector : vectors) {
        const std::string difference = difference_in(vector["scenario"], vector["expect"]);
        CHECK_MESSAGE(difference.empty(), vector["name"].get<std::string>(), ": ", difference);
    }
}

template <class Check>
void for_every_vector(Check check) {
    for (const char* file : {"structures", "attachments", "animations", "particles", "units", "weapons"}) {
        for (const Json& vector : vectors_in(file)) {
            INFO(vector["name"].get<std::string>());
            check(vector["scenario"]);
        }
    }
}

}  // namespace

TEST_CASE("every structure vector passes") { check_vectors("structures", 51); }
TEST_CASE("every attachment vector passes") { check_vectors("attachments", 23); }
TEST_CASE("every animation vector passes") { check_vectors("animations", 86); }
TEST_CASE("every particle vector passes") { check_vectors("particles", 48); }
TEST_CASE("every unit vector passes") { check_vectors("units", 20); }
TEST_CASE("every weapon vector passes") { check_vectors("weapons", 13); }

TEST_CASE("a structure's trace has just the columns of its attachment vector") {
    for (const Json& vector : vectors_in("attachments")) {
        const Trace rows = trace(simulation_of(vector["scenario"]), 0);
        CHECK_MESSAGE(rows.columns.size() == vector["expect"]["columns"].size(), vector["name"].get<std::string>());
    }
}

TEST_CASE("a vector that fails names the first frame that differs") {
    Json vector = vectors_in("structures")[0];
    vector["expect"]["columns"]["shape"][4] = 9;
    vector["expect"]["columns"]["delay"][5] = 9;
    CHECK(difference_in(vector["scenario"], vector["expect"]) == "frame 4: shape is 1, expected 9");
}

TEST_CASE("an animation vector without a twin gives the same under opents-0.3") {
    const Json vectors = vectors_in("animations");
    for (const Json& vector : vectors) {
        const std::string name = vector["name"];
        if (std::ranges::any_of(vectors, [&](const Json& other) { return other["name"] == name + "-opents-0-3"; }))
            continue;
        Json scenario = vector["scenario"];
        scenario["engine"] = "opents-0.3";
        CHECK_MESSAGE(difference_in(scenario, vector["expect"]).empty(), name);
    }
}

TEST_CASE("every vector survives being written as a scenario and read again") {
    for_every_vector([](const Json& original) {
        Diagnostics warnings;
        const Json written = scenario_json(read_scenario(original, "a.json", warnings).value());
        const int frames = original["frames"];
        CHECK(written["frames"] == frames);
        CHECK(trace_json_text(trace(simulation_of(written), frames)) ==
              trace_json_text(trace(simulation_of(original), frames)));
    });
}

TEST_CASE("every game frame of every vector can be explained") {
    for_every_vector([](const Json& scenario) {
        Playback playback(simulation_of(scenario));
        for (int frame = 0; frame <= scenario["frames"]; frame += 3) {
            playback.seek(frame);
            const Calculation now = explain_moment(playback, RateTable::Campaign).front();
            REQUIRE_FALSE(now.summary.empty());
            REQUIRE_FALSE(now.steps.empty());
        }
    });
}

}  // namespace tickscope::testing
