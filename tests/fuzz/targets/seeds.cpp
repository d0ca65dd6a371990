#include "fuzz/targets/seeds.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "analysis/slim_scenario.h"
#include "model/keys/global_keys.h"
#include "play/kinds.h"
#include "project/workspace.h"
#include "scenario/scenario_json.h"

namespace tickscope::fuzz {
namespace {

void add_examples(Inputs& seeds) {
    const std::string folder = "src/page_state/examples/";
    const Json files{{"rules.ini", bytes_at(folder + "rules.ini")}, {"art.ini", bytes_at(folder + "art.ini")}};
    ModPointer mod;
    for (const Json& example : parse_json("", bytes_at(folder + "examples.json")).value_or(Json())) {
        Json json = example["scenario"];
        json.update({{"version", scenario_version}, {"files", files}});
        Diagnostics warnings;
        const Scenario scenario = read_scenario(json, "", warnings).value();
        if (!mod) mod = Workspace(scenario).load(MissingArt::IsAssumed);
        Scenario slim = slim_scenario(scenario, *mod).value();
        slim.shapes.reset();  // Every vector has them, so these are the seeds that play stand-ins.
        seeds.push_back(json_text(scenario_json(slim)));
    }
}

}  // namespace

std::string bytes_at(const std::string& path) {
    const std::ifstream file(TICKSCOPE_ROOT "/" + path, std::ios::binary);
    expect(file.is_open(), path + " can be opened");
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::vector<std::string> paths_in(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(TICKSCOPE_ROOT "/" + folder, absent))
        paths.push_back(folder + "/" + entry.path().filename().string());
    std::ranges::sort(paths);
    return paths;
}

Inputs files_in(const std::string& folder, std::string_view extension) {
    Inputs files;
    for (const std::string& path : paths_in(folder)) {
        if (extension_of(path) == extension) files.push_back(bytes_at(path));
    }
    return files;
}

const Inputs& scenario_seeds() {
    static const Inputs all = [] {
        Inputs seeds{bytes_at("tests/data/version-1/scenario.json")};
        add_examples(seeds);
        for (const std::string& vectors : files_in("tests/conformance", "json")) {
            for (const Json& vector : Json::parse(vectors)) seeds.push_back(json_text(vector["scenario"]));
        }
        return seeds;
    }();
    return all;
}

Inputs ini_words() {
    Inputs words{"[General]",           "[AudioVisual]", "[Colors]", "[Theaters]", "[$Include]", "[#include]",
                 "$Inherits=",          "<none>",        "yes",      "nan",        "1e38",       "\r\n",
                 "; tickscope: ignore "};
    for (const TypeKind kind : type_kind_names.values()) {
        words.push_back(text_of("[{}]", type_list_names[kind]));
        for (const Key* key : keys_of(kind).all()) words.push_back(key->name + "=");
    }
    for (const auto& row : global_keys().rows()) words.push_back(row.key.name + "=");
    words.insert(words.end(), behaviour_names.words.begin(), behaviour_names.words.end());
    return words;
}

}  // namespace tickscope::fuzz
