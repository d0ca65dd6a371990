#include "scenario/script_json.h"

#include "play/kinds.h"

namespace tickscope {
namespace {

// The largest whole number that every JSON reader keeps exactly.
constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

int read_whole(const JsonField& json, const ScriptField& field) {
    if (!field.words.empty()) return field.least + json.word(field.words.subspan(field.least)).value_or(0);
    return static_cast<int>(json.required().integer(field.least, field.most).value_or(field.least));
}

template <class T, class Read>
std::array<T, 3> read_three(const JsonField& json, std::string_view what, Read read) {
    const std::vector<JsonField> items = json.items();
    std::array<T, 3> three{};
    items.size() == 3 ? void(std::ranges::transform(items, three.begin(), read)) : json.expected(what);
    return three;
}

template <class T>
T read_plain(const JsonField& json) {
    T value{};
    json.read(value);
    return value;
}

FieldValue read_field(const JsonField& json, const ScriptField& field) {
    const auto whole = [&](const JsonField& item) { return read_whole(item, field); };
    switch (field.form) {
    case ScriptField::Form::Flag: return read_plain<bool>(json);
    case ScriptField::Form::Text: return read_plain<std::string>(json);
    case ScriptField::Form::Whole: return whole(json);
    case ScriptField::Form::Place: {
        const auto [x, y, z] = read_three<int>(json, "three whole numbers, [x, y, z]", whole);
        return Coord{x, y, z};
    }
    case ScriptField::Form::Triple:
        return read_three<double>(json, "three numbers, [x, y, z]",
                                  [](const JsonField& item) { return item.required().number(-1e6, 1e6).value_or(0); });
    case ScriptField::Form::Real: return json.number(-1e6, 1e6).value_or(0);
    case ScriptField::Form::Wholes: break;
    }
    std::vector<int> list;
    for (const JsonField& item : json.items()) list.push_back(whole(item));
    return list;
}

// The kind's own, and then those of other kinds whose names it does not use.
template <class Declared>
std::vector<const Declared*> known_to(const Kind& kind, std::vector<const Declared*> known,
                                      std::vector<const Declared*> (Kind::*declared_by)() const) {
    const auto add = [&](const Kind* each) {
        for (const Declared* item : (each->*declared_by)()) {
            if (!std::ranges::contains(known, item->name, &Declared::name)) known.push_back(item);
        }
    };
    add(&kind);
    std::ranges::for_each(all_kinds(), add);
    return known;
}

Event read_event(const JsonField& json, const Kind& kind, const Actions& actions) {
    const Tick frame = json["frame"].required().integer(1, std::numeric_limits<int>::max()).value_or(1);
    std::vector<std::string_view> names(actions.size());
    std::ranges::transform(actions, names.begin(), &Action::name);
    Event event(frame, *actions[json["do"].required().word(names).value_or(0)]);
    for (const ScriptField* field : event.action->fields) {
        const JsonField value = json[field->name];
        if (field->usual.index() == 0) value.required();
        if (value.present()) event.fields.set_value(*field, read_field(value, *field));
    }
    json.warn_of_unknown_fields();
    if (!event.is(speed_action) && !std::ranges::contains(kind.actions(), event.action))
        json.warn(text_of("does nothing: {} cannot happen to the kind {}", event.action->name,
                          type_kind_names[kind.facts.id]));
    return event;
}

Json fields_json(const FieldValues& values) {
    Json json = Json::object();
    for (const auto& [field, value] : values.entries()) {
        const auto write = [&]<class T>(const T& held) -> Json {
            if constexpr (std::is_same_v<T, Coord>) {
                return {held.x, held.y, held.z};
            } else {
                return held;
            }
        };
        json[field->name] = field->words.empty() ? std::visit(write, value) : Json(field->words[std::get<int>(value)]);
    }
    return json;
}

}  // namespace

Script read_script(const JsonField& root, const Kind& kind) {
    Script script;
    root["speed"].read(script.speed);
    script.seed = root["seed"].integer(-largest_seed, largest_seed);

    const JsonField setup = root["setup"];
    for (const ScriptField* field :
         known_to(kind, {common_setup_fields.begin(), common_setup_fields.end()}, &Kind::setup_fields)) {
        if (const JsonField value = setup[field->name]; value.present())
            script.setup.set_value(*field, read_field(value, *field));
    }
    setup.warn_of_unknown_fields();

    const Actions actions = known_to(kind, {&speed_action}, &Kind::actions);
    for (const JsonField& event : root["events"].items()) script.events.push_back(read_event(event, kind, actions));
    return script;
}

void write_script(const Script& script, Json& root) {
    if (script.speed != default_speed) root["speed"] = script.speed;
    if (script.seed) root["seed"] = static_cast<std::int64_t>(*script.seed);
    if (script.setup != Setup()) root["setup"] = fields_json(script.setup);
    for (const Event& event : script.events) {
        Json& json = root["events"].emplace_back(fields_json(event.fields));
        json["frame"] = event.frame;
        json["do"] = event.action->name;
    }
}

}  // namespace tickscope
