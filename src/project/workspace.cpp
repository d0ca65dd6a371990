#include "project/workspace.h"

#include "base/loading_rules.h"
#include "model/layers/named_files.h"
#include "model/layers/read_layers.h"
#include "model/shape_files.h"
#include "project/namesakes.h"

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
    if (scenario.engine->always_has_firestorm) return true;
    bool has_base_rules = false;
    for (const IniLayer& layer : scenario.files) {
        if (has_name(layer, "firestrm.ini") && layer.basis == RoleBasis::Chosen) return layer.role != Role::Unused;
        if (layer.role != Role::Rules) continue;
        if (layer.rank == expansion_rank) return true;
        has_base_rules = has_base_rules || layer.rank == base_rank;
    }
    return !has_base_rules;
}

// Where the game would not always apply a layer that Tickscope does. `layer` is one of the scenario's own.
std::vector<std::string_view> remarks_on_applying(const IniLayer& layer, const Scenario& scenario) {
    std::vector<std::string_view> remarks;
    const auto is_namesake = [&](const IniLayer& other) {
        return other.role == layer.role && other.file != layer.file && has_name(other, layer.file->name());
    };
    if (std::ranges::any_of(std::span(scenario.files.data(), &layer), is_namesake))
        remarks.emplace_back("applied on top of another file of this name; the game loads only one");
    if (has_name(layer, "mplayer.ini") || has_name(layer, "mplayerfs.ini"))
        remarks.emplace_back("applied here; the game applies it only outside the campaign");
    if (has_name(layer, "artfs.ini") && !has_firestorm(scenario))
        remarks.emplace_back("applied here; the game applies it only together with FIRESTRM.INI");
    return remarks;
}

}  // namespace

void Workspace::add(Intake intake) {
    if (intake.scenario) scenario = std::move(*intake.scenario);
    for (Incoming& file : intake.art) art.add(std::move(file.path), std::move(file.source));
    for (IniFilePointer& ini : intake.inis) {
        if (const IniEntry* theater = ini->find("Map", "Theater")) scenario.theater = upper(theater->value);
        const Placement placement = placement_of(*ini, scenario);
        std::erase_if(scenario.files,
                      [&](const IniLayer& layer) { return std::ranges::contains(placement.replaces, layer.file); });
        if (placement.path != ini->name())
            ini = std::make_shared<const IniFile>(placement.path, ini->stored(), ini->warnings());
    }
    scenario.is_whole_folder = scenario.is_whole_folder || intake.is_whole_folder;
    if (!intake.inis.empty()) reassign_roles(intake.inis, std::move(intake.chosen_roles));
    // A scenario that names no engine means the default one.
    if (intake.scenario || (intake.inis.empty() && intake.evidence.text.empty())) return;
    evidence_of_folder_.add(std::move(intake.evidence));
    weigh_evidence();
}

void Workspace::update(Intake intake) {
    std::vector<std::string> switched_off;
    for (const ListedFile& file : art.listing()) {
        if (file.role == FileRole::SwitchedOff) switched_off.push_back(file.path);
    }
    for (Incoming& file : intake.art) art.add(std::move(file.path), std::move(file.source));
    for (const std::string& path : switched_off) art.set_enabled(path, false);
    if (intake.inis.empty()) return;
    std::vector<IniFilePointer> added;
    for (const IniFilePointer& ini : intake.inis) {
        for (IniLayer& layer : scenario.files) {
            if (layer.file->name() == ini->name()) layer.file = ini;
        }
        if (!std::ranges::contains(scenario.files, ini, &IniLayer::file)) added.push_back(ini);
    }
    reassign_roles(added);
    weigh_evidence();
}

void Workspace::weigh_evidence() {
    evidence_ = evidence_of_folder_;
    evidence_.add(evidence_in(scenario.files));
    if (scenario.engine_is_chosen) return;
    scenario.engine = &evidence_.engine();
    scenario.engine_evidence = evidence_.text;
}

void Workspace::choose_engine(const Profile* engine) {
    scenario.engine_is_chosen = engine != nullptr;
    if (!engine) return weigh_evidence();
    scenario.engine = engine;
    scenario.engine_evidence.clear();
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

std::vector<IniFilePointer> Workspace::inis_replaced_by(const IniFile& file) const {
    return placement_of(file, scenario).replaces;
}

// A loose INI beats one inside an archive.
void Workspace::take_inis_from_archives() {
    std::vector<IniFilePointer> found;
    archive_problems_.clear();
    std::set<std::string> names;
    for (const auto& some : {game_ini_names(), renamed_ini_names(scenario.files)}) {
        for (const std::string& name : some) names.insert(upper(name));
    }
    for (const IniLayer& layer : scenario.files) {
        for (const auto [how, entry] : files_named_by(*layer.file)) {
            if (how != Naming::BasedOn) names.insert(upper(file_name_of(entry->value)));
        }
    }
    if (scenario.engine->theater_list == TheaterList::InTheatersIni) names.insert("THEATERS.INI");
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
    if (found.empty()) return;
    reassign_roles(found);
    weigh_evidence();
}

void Workspace::mount_art() {
    const Profile& engine = *scenario.engine;
    const GivenFiles given = scenario.files_for(engine);
    const std::vector<Theater> theaters = read_theaters(read_layers(given, engine), engine);
    art.mount({theater_called(theaters, scenario.theater), has_firestorm(scenario), theaters, &engine,
               search_folders_of(given, engine)});
}

void Workspace::mount() {
    // A file that turns up in an archive may name others, or another theater.
    while (!scenario.shapes && has_art()) {
        const std::size_t known = scenario.files.size();
        mount_art();
        if (!art.waiting()) take_inis_from_archives();
        if (scenario.files.size() == known || art.waiting()) break;
    }
}

ModPointer Workspace::load(MissingArt missing_art) {
    mount();
    return load_under(*scenario.engine, missing_art);
}

ModPointer Workspace::load_under(const Profile& engine, MissingArt missing_art) const {
    if (scenario.shapes) return load_with_listed_shapes(scenario, &engine);
    return load_mod(scenario.files_for(engine), mod_options(engine, missing_art));
}

void Workspace::plan_loading(Steps& steps, const Profile& engine, MissingArt missing_art, ModPointer& loaded) const {
    if (scenario.shapes)
        return steps.add([this, &engine, &loaded] { loaded = load_with_listed_shapes(scenario, &engine); });
    tickscope::plan_loading(steps, scenario.files_for(engine), mod_options(engine, missing_art), loaded);
}

ModOptions Workspace::mod_options(const Profile& engine, MissingArt missing_art) const {
    return {&engine, scenario.theater, has_art() ? &art : nullptr, missing_art == MissingArt::IsAssumed,
            scenario.stand_ins};
}

Diagnostics Workspace::role_notes() const {
    Diagnostics notes = archive_problems_;
    const auto add_note = [&](const IniLayer& layer, Severity severity, std::string message, std::string_view rule) {
        notes.push_back({severity, {layer.file->name()}, std::move(message), rule});
    };
    for (const IniLayer& layer : scenario.files) {
        const bool used = is_loaded_by(layer, scenario.files, *scenario.engine);
        if (!used && layer.role != Role::Unused) {
            add_note(layer, Severity::Note, text_of("not used: {} does not load it", scenario.engine->title),
                     ini_loading_rules.file_role.id);
            continue;
        }
        if (used && is_client_option(layer.file->name())) {
            add_note(layer, Severity::Note,
                     "applied here; the CnCNet client writes it over the map only in skirmish and multiplayer games",
                     ini_loading_rules.file_role.id);
        }
        if (layer.basis == RoleBasis::SimilarName || layer.basis == RoleBasis::Content) {
            add_note(layer, used ? Severity::Note : Severity::Warning, (used ? "read as " : "") + describe(layer),
                     ini_loading_rules.file_role.id);
        } else if (!used && layer.basis == RoleBasis::GameName && !has_settings_name(layer.file->name())) {
            add_note(layer, Severity::Note, describe(layer), ini_loading_rules.file_role.id);
        } else if (used && layer.file->sections().empty() && !trimmed(layer.file->text()).empty() &&
                   layer.rank == base_rank) {
            add_note(layer, Severity::Warning,
                     "it has no [section] with a key=value line under it, so it defines nothing",
                     ini_loading_rules.file_role.id);
        }
        if (!used) continue;
        for (const std::string_view remark : remarks_on_applying(layer, scenario))
            add_note(layer, Severity::Note, std::string(remark), ini_loading_rules.file_role.id);
    }

    return notes;
}

}  // namespace tickscope
