#include "page_state/examples.h"

#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

// clang-format off
constexpr unsigned char example_rules[]{
#embed "examples/rules.ini"
};
constexpr unsigned char example_art[]{
#embed "examples/art.ini"
};
constexpr unsigned char example_list[]{
#embed "examples/examples.json"
};
constexpr unsigned char sample_archive[]{
#embed <samples.mix>
};
// clang-format on

std::string embedded(std::span<const unsigned char> bytes) { return {bytes.begin(), bytes.end()}; }

// Read in place, so that no workspace holds a copy.
class SampleArchive final : public ByteSource {
public:
    std::uint64_t size() const override { return sizeof sample_archive; }
    Result<std::string> read(std::uint64_t offset, std::size_t size) override {
        return embedded(std::span(sample_archive).subspan(static_cast<std::size_t>(offset), size));
    }
};

// Some types are faulty on purpose. Comments silence that, except in the examples that are about a fault.
IniFilePointer example_file(std::string name, std::string text, bool shows_faults) {
    for (std::size_t at = 0; shows_faults && (at = text.find(" ; tickscope: ignore", at)) != std::string::npos;)
        text.erase(at, text.find('\n', at) - at);
    return std::make_shared<const IniFile>(std::move(name), std::move(text));
}

std::vector<IniLayer> example_files(bool shows_faults) {
    const std::array files{example_file("rules.ini", embedded(example_rules), shows_faults),
                           example_file("art.ini", embedded(example_art), shows_faults)};
    return assign_roles(files);
}

}  // namespace

std::vector<Example> built_in_examples() {
    const std::vector<IniLayer> quiet = example_files(false);
    const std::vector<IniLayer> faulty = example_files(true);
    const Json entries = parse_json("examples.json", embedded(example_list)).value();
    std::vector<Example> examples;
    for (const Json& entry : entries) {
        Json json = entry["scenario"];
        json.update({{"version", scenario_version}, {"files", Json::object()}});
        Diagnostics warnings;
        examples.push_back(
            {entry["group"], entry["title"], entry["rule"], read_scenario(json, "examples.json", warnings).value()});
        examples.back().scenario.files = entry.contains("shows_faults") ? faulty : quiet;
    }
    return examples;
}

void add_sample_art(Workspace& workspace) {
    workspace.art.add(std::string(sample_art_path), std::make_shared<SampleArchive>());
}

void remove_sample_art(Workspace& workspace) { workspace.art.set_enabled(sample_art_path, false); }

void add_sample_art_if_named(Workspace& workspace) {
    if (!workspace.scenario.shapes) return;
    Workspace samples;
    add_sample_art(samples);
    const auto is_sample = [&](const auto& shape) {
        return samples.art.frames_in(shape.first + ".SHP", Fetch::FromCache) == shape.second;
    };
    if (std::ranges::any_of(*workspace.scenario.shapes, is_sample)) add_sample_art(workspace);
}

}  // namespace tickscope
