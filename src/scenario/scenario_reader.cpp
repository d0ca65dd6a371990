#include "model/stand_in_counts.h"
#include "play/kinds.h"
#include "play/subjects.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"
#include "scenario/script_json.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

// Files are compared with one another, so the time that they take grows with the square of their number.
constexpr std::size_t most_scenario_files = 1000;

// The files that `field` holds or names, or none if they are too many.
template <class Files>
Files within_file_limit(const JsonField& field, Files files) {
    if (files.size() <= most_scenario_files) return files;
    field.fail("is over the limit of 1,000 files");
    return {};
}

std::string shape_called(std::string_view name) {
    return upper(same_ignoring_case(extension_of(name), "shp") ? stem_of(name) : name);
}

FrameCounts read_frame_counts(const JsonField& field) {
    FrameCounts counts;
    for (const auto& [name, count] : field.members())
        count.required().read(counts[shape_called(name)], 0, most_shp_frames);
    return counts;
}

std::set<std::string> read_assumed_shapes(const JsonField& field, const std::optional<FrameCounts>& shapes) {
    std::set<std::string> names;
    for (const JsonField& item : field.items()) {
        std::string name;
        item.required().read(name);
        if (shapes && shapes->contains(shape_called(name))) {
            names.insert(shape_called(name));
        } else {
            item.warn("does nothing: shapes has no such name");
        }
    }
    return names;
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
        chosen.push_back(is_open || usual.basis >= RoleBasis::Named || has_settings_name(usual.file->name())
                             ? usual
                             : IniLayer{usual.file, Role::Unused, RoleBasis::Chosen});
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

// What to play, without how to play it.
Scenario read_mod_and_subject(const JsonField& root, JsonProblems& problems) {
    Scenario scenario;
    scenario.engine = &all_profiles()[root["engine"].word(profile_names()).value_or(0)];
    root["engine_evidence"].read(scenario.engine_evidence);
    scenario.engine_is_chosen = root["engine"].present() && scenario.engine_evidence.empty();
    root["whole_folder"].read(scenario.is_whole_folder);
    scenario.files = read_files(root, problems);
    if (root["shapes"].present()) scenario.shapes = read_frame_counts(root["shapes"]);
    scenario.assumed_shapes = read_assumed_shapes(root["assumed_shapes"], scenario.shapes);
    scenario.stand_ins = read_frame_counts(root["stand_ins"]);
    scenario.subject = read_subject(root["subject"]);
    root["theater"].read(scenario.theater);
    return scenario;
}

ComparedWith read_compared_with(const JsonField& field, JsonProblems& problems) {
    if (!field.present()) return {};
    if (field.is_text()) {
        std::vector<std::string_view> words = profile_names();
        words.push_back(compare_engines_word);
        return OtherEngine{profile_called(words[field.word(words).value_or(0)])};
    }
    auto pinned = std::make_shared<const Scenario>(read_mod_and_subject(field, problems));
    field.warn_of_unknown_fields();
    return pinned;
}

SolveQuestion read_solve_question(const JsonField& field) {
    SolveQuestion question;
    field["motion"].read(question.motion);
    field["id"].read(question.id);
    question.seconds = field["seconds"].number(least_solve_amount, most_solve_amount).value_or(question.seconds);
    question.leptons = field["leptons"].number(least_solve_amount, most_solve_amount).value_or(question.leptons);
    field.warn_of_unknown_fields();
    return question;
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

    Scenario scenario = read_mod_and_subject(root, problems);
    scenario.mode = read_mode(root["mode"]);
    scenario.script = read_script(root, *find_kind(scenario.subject.kind));
    scenario.frames = read_frames(root["frames"]);
    root["view"].read(scenario.view);
    scenario.frame = read_frames(root["frame"]).value_or(0);
    root["house_colour"].read(scenario.house_colour);
    scenario.compared_with = read_compared_with(root["compare"], problems);
    scenario.solve = read_solve_question(root["solve"]);
    root.warn_of_unknown_fields();

    if (problems.error) return std::unexpected(*problems.error);
    warnings.insert(warnings.end(), problems.warnings.begin(), problems.warnings.end());
    return scenario;
}

}  // namespace tickscope
