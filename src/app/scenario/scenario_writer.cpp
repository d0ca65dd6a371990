#include "app/scenario/scenario_json.h"
#include "app/scenario/script_fields.h"

namespace tickscope {
namespace {

struct FieldWriter {
    Json object = Json::object();

    template <class T, class... Limits>
    void operator()(std::string_view name, const T& value, const Limits&... limits) {
        object[name] = write(value, limits...);
    }

    template <class T, class... Limits>
    void operator()(std::string_view name, const std::optional<T>& value, const Limits&... limits) {
        if (value) object[name] = write(*value, limits...);
    }

    template <class T>
    static Json write(const T& value, int /*least*/ = 0, int /*most*/ = 0) {
        return value;
    }

    template <class Enum, std::size_t Count>
    static Json write(Enum value, const Names<Enum, Count>& names) {
        return names[value];
    }

    static Json write(Sequence value) { return sequence_names[value]; }
    static Json write(Coord value) { return {value.x, value.y, value.z}; }
};

Json setup_json(const Setup& setup) {
    const Setup defaults;
    FieldWriter all;
    FieldWriter usual;
    setup_fields(all, setup);
    setup_fields(usual, defaults);
    for (const auto& [name, value] : usual.object.items()) {
        if (all.object[name] == value) all.object.erase(name);
    }
    return all.object;
}

void write_files(const std::vector<IniLayer>& files, Json& json) {
    json["files"] = Json::object();
    for (const IniLayer& layer : files) json["files"][layer.file->name()] = layer.file->text();
    const Layers layers = layers_from(files);
    json["layers"] = {{"rules", Json::array()}, {"art", Json::array()}};
    for (const IniFilePointer& file : layers.rules) json["layers"]["rules"].push_back(file->name());
    for (const IniFilePointer& file : layers.art) json["layers"]["art"].push_back(file->name());
}

}  // namespace

Json scenario_json(const Scenario& scenario) {
    const Scenario usual;
    const Script& script = scenario.script;
    Json json{{"version", scenario_version},
              {"subject", {{"kind", type_kind_names[scenario.subject.kind]}, {"id", scenario.subject.id}}}};
    write_files(scenario.files, json);
    if (scenario.engine != usual.engine) json["engine"] = engine_names[scenario.engine];
    if (scenario.shapes) json["shapes"] = *scenario.shapes;
    if (!scenario.stand_ins.empty()) json["stand_ins"] = scenario.stand_ins;
    if (const auto* custom = std::get_if<double>(&scenario.mode)) {
        json["mode"] = json_number(*custom);
    } else if (scenario.mode != usual.mode) {
        json["mode"] = rate_table_names[std::get<RateTable>(scenario.mode)];
    }
    if (scenario.theater != usual.theater) json["theater"] = scenario.theater;
    if (scenario.frames) json["frames"] = *scenario.frames;
    if (!scenario.view.empty()) json["view"] = scenario.view;
    if (scenario.frame != 0) json["frame"] = scenario.frame;
    if (!scenario.house_colour.empty()) json["house_colour"] = scenario.house_colour;
    if (script.speed != usual.script.speed) json["speed"] = script.speed;
    if (script.seed) json["seed"] = static_cast<std::int64_t>(*script.seed);
    if (script.setup != usual.script.setup) json["setup"] = setup_json(script.setup);
    for (const Event& event : script.events) {
        FieldWriter fields{{{"frame", event.frame}, {"do", action_names[event.action]}}};
        event_fields(fields, event);
        json["events"].push_back(std::move(fields.object));
    }
    return json;
}

}  // namespace tickscope
