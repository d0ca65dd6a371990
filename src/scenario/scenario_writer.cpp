#include "scenario/scenario_json.h"
#include "scenario/script_json.h"

namespace tickscope {
namespace {

void write_files(const std::vector<IniLayer>& files, const Profile& engine, Json& json) {
    json["files"] = Json::object();
    for (const IniLayer& layer : files) {
        const IniHabits& habits = layer.file->stored().habits;
        const bool has_mark =
            engine.ini.keeps_byte_order_mark && habits.byte_order_mark && habits.units == IniHabits::Units::Bytes;
        json["files"][layer.file->name()] = (has_mark ? "\xEF\xBB\xBF" : "") + layer.file->text();
    }
    const GivenFiles layers = layers_from(files);
    json["layers"] = {{"rules", Json::array()}, {"art", Json::array()}};
    for (const IniFilePointer& file : layers.rules) json["layers"]["rules"].push_back(file->name());
    for (const IniFilePointer& file : layers.art) json["layers"]["art"].push_back(file->name());
}

Json mod_and_subject_json(const Scenario& scenario) {
    const Scenario usual;
    Json json{{"subject", {{"kind", type_kind_names[scenario.subject.kind]}, {"id", scenario.subject.id}}}};
    write_files(scenario.files, *scenario.engine, json);
    if (scenario.engine != usual.engine || scenario.engine_is_chosen) json["engine"] = scenario.engine->name;
    if (!scenario.engine_evidence.empty()) json["engine_evidence"] = scenario.engine_evidence;
    if (scenario.is_whole_folder) json["whole_folder"] = true;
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
    if (const auto* other = std::get_if<OtherEngine>(&scenario.compared_with))
        json["compare"] = other->engine ? other->engine->name : compare_engines_word;
    if (const auto* pinned = std::get_if<std::shared_ptr<const Scenario>>(&scenario.compared_with))
        json["compare"] = mod_and_subject_json(**pinned);
    write_solve_question(scenario.solve, json);
    write_script(scenario.script, json);
    return json;
}

}  // namespace tickscope
