#include "scenario/scenario_json.h"
#include "scenario/script_json.h"

namespace tickscope {
namespace {

void write_files(const std::vector<IniLayer>& files, Json& json) {
    json["files"] = Json::object();
    for (const IniLayer& layer : files) json["files"][layer.file->name()] = layer.file->text();
    const Layers layers = layers_from(files);
    json["layers"] = {{"rules", Json::array()}, {"art", Json::array()}};
    for (const IniFilePointer& file : layers.rules) json["layers"]["rules"].push_back(file->name());
    for (const IniFilePointer& file : layers.art) json["layers"]["art"].push_back(file->name());
}

Json mod_and_subject_json(const Scenario& scenario) {
    const Scenario usual;
    Json json{{"subject", {{"kind", type_kind_names[scenario.subject.kind]}, {"id", scenario.subject.id}}}};
    write_files(scenario.files, json);
    if (scenario.engine != usual.engine) json["engine"] = scenario.engine->name;
    if (scenario.shapes) json["shapes"] = *scenario.shapes;
    if (scenario.shapes && !scenario.assumed_shapes.empty()) json["assumed_shapes"] = scenario.assumed_shapes;
    if (!scenario.stand_ins.empty()) json["stand_ins"] = scenario.stand_ins;
    if (scenario.theater != usual.theater) json["theater"] = scenario.theater;
    return json;
}

void write_solve_question(const SolveQuestion& question, Json& json) {
    const SolveQuestion usual;
    if (!question.motion.empty()) json["solve"]["motion"] = question.motion;
    if (!question.id.empty()) json["solve"]["id"] = question.id;
    if (question.seconds != usual.seconds) json["solve"]["seconds"] = json_number(question.seconds);
    if (question.leptons != usual.leptons) json["solve"]["leptons"] = json_number(question.leptons);
}

}  // namespace

Json scenario_json(const Scenario& scenario) {
    const Scenario usual;

    Json json = mod_and_subject_json(scenario);
    json["version"] = scenario_version;
    if (const auto* custom = std::get_if<double>(&scenario.mode)) {
        json["mode"] = json_number(*custom);
    } else if (scenario.mode != usual.mode) {
        json["mode"] = rate_table_names[std::get<RateTable>(scenario.mode)];
    }
    if (scenario.frames) json["frames"] = *scenario.frames;
    if (!scenario.view.empty()) json["view"] = scenario.view;
    if (scenario.frame != 0) json["frame"] = scenario.frame;
    if (!scenario.house_colour.empty()) json["house_colour"] = scenario.house_colour;
    if (std::holds_alternative<OtherEngine>(scenario.compared_with)) json["compare"] = compare_engines_word;
    if (const auto* pinned = std::get_if<std::shared_ptr<const Scenario>>(&scenario.compared_with))
        json["compare"] = mod_and_subject_json(**pinned);
    write_solve_question(scenario.solve, json);
    write_script(scenario.script, json);
    return json;
}

}  // namespace tickscope
