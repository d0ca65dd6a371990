#include "app/scenario/link.h"
#include "app/scenario/scenario_json.h"
#include "app/scenario/script_fields.h"
#include "model/stand_in_counts.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

// The largest whole number that every JSON reader keeps exactly.
constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

// Files are compared with one another, so the time that they take grows with the square of their number.
constexpr std::size_t most_scenario_files = 1000;

// The files that `field` holds or names, or none if they are too many.
template <class Files>
Files within_file_limit(const JsonField& field, Files files) {
    if (files.size() <= most_scenario_files) return files;
    field.fail("is over the limit of 1,000 files");
    return {};
}

struct FieldReader {
    const JsonField& object;
    bool all_required = false;

    template <class T, class... Limits>
    void operator()(std::string_view name, T& value, const Limits&... limits) const {
        const JsonField field = object[name];
        if (all_required) field.required();
        if (field.present()) read(field, value, limits...);
    }

    template <class T, class... Limits>
    static void read(const JsonField& field, T& value, const Limits&... limits) {
        field.read(value, limits...);
    }

    static void read(const JsonField& field, Sequence& value) {
        RequestedSequence requested{};
        field.read(requested, requested_sequence_names);
        value = written_sequences[static_cast<int>(requested)];
    }

    static void read(const JsonField& field, std::vector<int>& values, const int& least, const int& most) {
        for (const JsonField& item : field.items()) item.required().read(values.emplace_back(), least, most);
    }

    static void read(const JsonField& field, Coord& value) {
        const std::vector<JsonField> items = field.items();
        if (items.size() != 3) return field.expected("three whole numbers, [x, y, z]");
        for (int i = 0; Leptons* axis : {&value.x, &value.y, &value.z}) items[i++].required().read(*axis);
    }

    static void read(const JsonField& field, std::optional<std::array<double, 3>>& value) {
        const std::vector<JsonField> items = field.items();
        if (items.size() != 3) return field.expected("three numbers, [x, y, z]");
        std::ranges::transform(items, value.emplace().begin(),
                               [](const JsonField& item) { return item.required().number(-1e6, 1e6).value_or(0); });
    }
};

bool can_happen_to(TypeKind kind, Action action) {
    if (action == Action::Speed) return true;
    return kind == (action == Action::Freeze || action == Action::Unfreeze ? TypeKind::Anim : TypeKind::Building);
}

Event read_event(const JsonField& field, TypeKind kind) {
    Event event;
    event.frame = field["frame"].required().integer(1, largest_int).value_or(1);
    field["do"].required().read(event.action, action_names);
    FieldReader reader{field, true};
    event_fields(reader, event);
    field.warn_of_unknown_fields();
    if (!can_happen_to(kind, event.action))
        field.warn(text_of("does nothing: {} cannot happen to the kind {}", action_names[event.action],
                           type_kind_names[kind]));
    return event;
}

void read_script(const JsonField& root, TypeKind kind, Script& script) {
    root["speed"].read(script.speed);
    script.seed = root["seed"].integer(-largest_seed, largest_seed);
    const JsonField setup = root["setup"];
    FieldReader reader{setup};
    setup_fields(reader, script.setup);
    setup.warn_of_unknown_fields();
    for (const JsonField& event : root["events"].items()) script.events.push_back(read_event(event, kind));
}

FrameCounts read_frame_counts(const JsonField& field) {
    FrameCounts counts;
    for (const auto& [name, count] : field.members()) {
        const bool has_extension = same_ignoring_case(extension_of(name), "shp");
        count.required().read(counts[upper(has_extension ? stem_of(name) : name)], 0, most_shp_frames);
    }
    return counts;
}

std::vector<IniLayer> read_layers(const JsonField& layers, const std::vector<IniFilePointer>& files) {
    std::vector<IniLayer> chosen;
    for (const Role role : {Role::Rules, Role::Art}) {
        const JsonField names = layers[role_names[role]];
        for (const JsonField& item : within_file_limit(names, names.items())) {
            std::string name;
            item.required().read(name);
            const auto file = std::ranges::find(files, name, &IniFile::name);
            if (file == files.end()) {
                item.expected("the name of one of the files");
            } else {
                chosen.push_back({*file, role, RoleBasis::Chosen});
            }
        }
    }
    layers.warn_of_unknown_fields();
    // A role whose list is left out goes by name and content.
    for (const IniLayer& usual : assign_roles(files)) {
        if (std::ranges::contains(chosen, usual.file, &IniLayer::file)) continue;
        const bool is_open =
            (usual.role == Role::Rules || usual.role == Role::Art) && !layers[role_names[usual.role]].present();
        chosen.push_back(is_open ? usual : IniLayer{usual.file, Role::Unused, RoleBasis::Chosen});
    }
    return chosen;
}

std::vector<IniLayer> read_files(const JsonField& root, JsonProblems& problems) {
    std::vector<IniFilePointer> files;
    const JsonField texts = root["files"];
    for (const auto& [name, field] : within_file_limit(texts, texts.required().members())) {
        std::string text;
        field.required().read(text);
        const auto file = IniFile::read(name, text);
        if (file) files.push_back(*file);
        if (!file && !problems.error) problems.error = file.error();
    }
    const JsonField layers = root["layers"];
    return layers.present() ? read_layers(layers, files) : assign_roles(files);
}

Subject read_subject(const JsonField& field) {
    Subject subject;
    std::string kind;
    field.required()["kind"].required().read(kind);
    if (!subject_kind_called(kind)) field["kind"].expected(subject_kind_choices());
    subject.kind = subject_kind_called(kind).value_or(TypeKind::Building);
    field["id"].required().read(subject.id);
    field.warn_of_unknown_fields();
    return subject;
}

std::optional<Tick> read_frames(const JsonField& field) {
    if (field.exceeds(most_game_frames)) field.expected("within the limit of 1,000,000 game frames");
    return field.integer(0, most_game_frames);
}

Mode read_mode(const JsonField& field) {
    RateTable table = RateTable::Campaign;
    if (field.present() && !field.is_text()) return field.number(least_custom_rate, most_custom_rate).value_or(1);
    field.read(table, rate_table_names);
    return table;
}

}  // namespace

Result<Json> parse_json_or_link(std::string_view file, std::string_view bytes, JsonValues values) {
    if (!is_link(bytes)) return parse_json(file, bytes, values);
    const auto text = unpack_link(bytes);
    return text ? parse_json(file, *text) : refuse(file == link_name ? "" : file, text.error().message);
}

Result<Scenario> read_scenario(const Json& json, std::string_view file, Diagnostics& warnings, std::string path) {
    JsonProblems problems{std::string(file)};
    const JsonField root(&json, std::move(path), problems);
    root["version"].check_version(scenario_version);
    if (problems.error) return std::unexpected(*problems.error);

    Scenario scenario;
    root["engine"].read(scenario.engine, engine_names);
    scenario.files = read_files(root, problems);
    if (root["shapes"].present()) scenario.shapes = read_frame_counts(root["shapes"]);
    scenario.stand_ins = read_frame_counts(root["stand_ins"]);
    scenario.subject = read_subject(root["subject"]);
    scenario.mode = read_mode(root["mode"]);
    root["theater"].read(scenario.theater);
    read_script(root, scenario.subject.kind, scenario.script);
    scenario.frames = read_frames(root["frames"]);
    root["view"].read(scenario.view);
    scenario.frame = read_frames(root["frame"]).value_or(0);
    root["house_colour"].read(scenario.house_colour);
    root.warn_of_unknown_fields();

    if (problems.error) return std::unexpected(*problems.error);
    warnings.insert(warnings.end(), problems.warnings.begin(), problems.warnings.end());
    return scenario;
}

}  // namespace tickscope
