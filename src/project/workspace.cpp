#include "project/workspace.h"

#include "base/loading_rules.h"
#include "model/shape_files.h"
#include "play/load_mod.h"

namespace tickscope {
namespace {

bool has_name(const IniLayer& layer, std::string_view path) {
    return same_ignoring_case(file_name_of(layer.file->name()), file_name_of(path));
}

bool has_layer(const Scenario& scenario, std::string_view name) {
    return std::ranges::any_of(scenario.files, [&](const IniLayer& layer) { return has_name(layer, name); });
}

// Firestorm counts as installed when its rules are found, and without RULES.INI it gets the benefit of the doubt.
bool has_firestorm(const Scenario& scenario) {
    bool has_base_rules = false;
    for (const IniLayer& layer : scenario.files) {
        if (has_name(layer, "firestrm.ini") && layer.basis == RoleBasis::Chosen) return layer.role != Role::Unused;
        if (layer.role != Role::Rules) continue;
        if (layer.rank == expansion_rank) return true;
        has_base_rules = has_base_rules || layer.rank == base_rank;
    }
    return !has_base_rules;
}

}  // namespace

void Workspace::add(Intake intake) {
    if (intake.scenario) scenario = std::move(*intake.scenario);
    for (Incoming& file : intake.art) art.add(std::move(file.path), std::move(file.source));
    if (intake.inis.empty()) return;
    for (const IniFilePointer& ini : intake.inis) {
        std::erase_if(scenario.files, [&](const IniLayer& layer) { return has_name(layer, ini->name()); });
    }
    reassign_roles(intake.inis, std::move(intake.chosen_roles));
}

// A file's role can depend on the others, so all are assigned again, keeping what the user chose.
void Workspace::reassign_roles(std::span<const IniFilePointer> added, std::map<std::string, Role> chosen) {
    std::vector<IniFilePointer> files;
    std::map<std::string, Role> chosen_before;
    for (const IniLayer& layer : scenario.files) {
        const bool listed_twice = std::ranges::contains(files, layer.file);
        if (!listed_twice) files.push_back(layer.file);
        if (layer.basis == RoleBasis::Chosen)
            chosen_before[layer.file->name()] = listed_twice ? Role::Both : layer.role;
    }
    chosen.merge(chosen_before);
    files.insert(files.end(), added.begin(), added.end());
    scenario.files = assign_roles(files);
    for (IniLayer& layer : scenario.files) {
        if (const auto role = chosen.find(layer.file->name()); role != chosen.end()) {
            layer.role = role->second;
            layer.basis = RoleBasis::Chosen;
        }
    }
}

void Workspace::set_role(std::string_view file, Role role) { reassign_roles({}, {{std::string(file), role}}); }

void Workspace::remove(std::string_view file) {
    std::erase_if(scenario.files, [&](const IniLayer& layer) { return layer.file->name() == file; });
    art.remove(file);
}

std::vector<IniFilePointer> Workspace::inis_named_like(std::string_view path) const {
    std::vector<IniFilePointer> files;
    for (const IniLayer& layer : scenario.files) {
        if (has_name(layer, path) && !std::ranges::contains(files, layer.file)) files.push_back(layer.file);
    }
    return files;
}

// A loose INI beats one inside an archive.
void Workspace::take_inis_from_archives() {
    std::vector<IniFilePointer> found;
    archive_problems_.clear();
    std::set<std::string> names;
    for (const auto& some : {game_ini_names(), renamed_ini_names(scenario.files)}) {
        for (const std::string& name : some) names.insert(upper(name));
    }
    for (const std::string& name : names) {
        if (has_layer(scenario, name)) continue;
        const auto place = art.locate(name, Fetch::AsFile);
        if (!place || !*place) continue;
        std::string path = (*place)->file.path;
        std::ranges::replace(path, '!', '/');
        if (const auto fits = check_ini_size(path, (*place)->file.size); !fits) {
            archive_problems_.push_back(fits.error());
            continue;
        }
        const auto bytes = art.bytes(name);
        if (!bytes || !*bytes) continue;
        const auto ini = IniFile::read(path, **bytes);
        ini ? found.push_back(*ini) : archive_problems_.push_back(ini.error());
    }
    if (!found.empty()) reassign_roles(found);
}

ModPointer Workspace::load(MissingArt missing_art) {
    ModOptions options{scenario.engine, scenario.theater};
    const auto build = [&] { return load_mod(layers_from(scenario.files), options); };
    if (scenario.shapes) return load_with_listed_shapes(scenario);
    const auto mount = [&] {
        const std::vector<Theater> theaters = read_theaters(layers_from(scenario.files));
        art.mount(theater_called(theaters, scenario.theater), has_firestorm(scenario), theaters, *scenario.engine);
    };
    mount();
    if (has_art() && !art.waiting()) {
        const std::size_t before = scenario.files.size();
        take_inis_from_archives();
        if (scenario.files.size() != before && !art.waiting()) mount();
    }
    options.shapes = has_art() ? &art : nullptr;
    options.assume_missing_shapes = missing_art == MissingArt::IsAssumed;
    options.stand_ins = scenario.stand_ins;
    return build();
}

Diagnostics Workspace::role_notes() const {
    Diagnostics notes = archive_problems_;
    const auto add_note = [&](const IniLayer& layer, Severity severity, std::string message, std::string_view rule) {
        notes.push_back({severity, {layer.file->name()}, std::move(message), rule});
    };
    for (const IniLayer& layer : scenario.files) {
        const bool used = layer.role != Role::Unused;
        if (layer.basis == RoleBasis::SimilarName || layer.basis == RoleBasis::Content) {
            add_note(layer, used ? Severity::Note : Severity::Warning, (used ? "read as " : "") + describe(layer),
                     ini_loading_rules.file_role.id);
        } else if (!used && layer.basis == RoleBasis::GameName && !has_name(layer, "opents.ini")) {
            add_note(layer, Severity::Note, describe(layer), ini_loading_rules.file_role.id);
        } else if (used && layer.file->sections().empty() && !trimmed(layer.file->text()).empty() &&
                   layer.rank == base_rank) {
            add_note(layer, Severity::Warning,
                     "it has no [section] with a key=value line under it, so it defines nothing",
                     ini_loading_rules.file_role.id);
        }
        const auto is_namesake = [&](const IniLayer& other) {
            return other.role == layer.role && other.file != layer.file && has_name(other, layer.file->name());
        };
        if (used && std::ranges::any_of(std::span(scenario.files.data(), &layer), is_namesake)) {
            add_note(layer, Severity::Note, "applied on top of another file of this name; the game loads only one",
                     ini_loading_rules.file_role.id);
        }
        if (used && (has_name(layer, "mplayer.ini") || has_name(layer, "mplayerfs.ini"))) {
            add_note(layer, Severity::Note, "applied here; the game applies it only outside the campaign",
                     ini_loading_rules.file_role.id);
        }
        if (used && has_name(layer, "artfs.ini") && !has_firestorm(scenario)) {
            add_note(layer, Severity::Note, "applied here; the game applies it only together with FIRESTRM.INI",
                     ini_loading_rules.file_role.id);
        }
    }

    return notes;
}

}  // namespace tickscope
