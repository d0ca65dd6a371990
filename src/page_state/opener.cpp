#include "page_state/opener.h"

#include "analysis/shape_users.h"
#include "play/load_mod.h"
#include "play/snippets.h"
#include "play/subjects.h"

namespace tickscope {
namespace {

bool is_base_rules(const IniFilePointer& file) {
    const IniLayer layer = assign_roles(std::span(&file, 1)).front();
    return layer.role == Role::Rules && layer.rank == base_rank;
}

std::optional<TypeId> first_type_in(const IniFile& file, const Mod& mod) {
    for (const IniSection& section : file.sections()) {
        if (const auto type = find_subject(mod, std::nullopt, section.name)) return *type;
    }
    return std::nullopt;
}

Diagnostic loaded_note(const Workspace& workspace) {
    std::vector<std::string> parts;
    for (const IniLayer& layer : workspace.scenario.files) {
        if (layer.role != Role::Unused)
            parts.push_back(text_of("{} as {}", file_name_of(layer.file->name()), role_names[layer.role]));
    }
    if (const auto named = std::ranges::count(workspace.scenario.files, RoleBasis::Named, &IniLayer::basis))
        parts.push_back(count_of(named, "file") + " that these name");
    if (workspace.has_art()) parts.push_back(count_of(std::ssize(workspace.art.listing()), "art file"));
    if (parts.empty()) return {Severity::Warning, {}, "Nothing here is an INI file or art."};
    const Scenario& scenario = workspace.scenario;
    const std::string engine = scenario.engine_evidence.empty()
                                   ? ""
                                   : text_of(" It plays as {}, {}.", scenario.engine->title, engine_reason(scenario));
    return {Severity::Note, {}, text_of("Loaded {}.{} The Files tab has the details.", joined(parts, ", "), engine)};
}

Diagnostic way_back_note(const DisplacedFiles& files) {
    const std::string_view way = files.had_art ? "The Open menu has the workspace as it was before."
                                 : files.had_edits
                                     ? "Undo takes that back, and the Open menu has the workspace as it was before."
                                     : "Undo takes that back.";
    return {Severity::Note, {}, text_of("{}{}. {}", files.names.size() == 1 ? "The file " : "", files.describe(), way)};
}

}  // namespace

void Opener::open_example(std::size_t index) {
    auto workspace = std::make_unique<Workspace>(examples_[index].scenario);
    add_sample_art(*workspace);
    messages_.dismiss_all();
    project_.open(std::move(workspace), {Provenance::Example, &examples_[index]});
}

Opener::NextCommand Opener::open_scenario(const std::string& name, std::string_view json) {
    messages_.dismiss_all();
    Intake intake;
    take_document(intake, name, json);
    return open({std::move(intake)});
}

void Opener::restore(const SavedWork& work, std::vector<Incoming> art) {
    auto workspace = workspace_from(work, std::move(art));
    if (!workspace) return messages_.add(workspace.error());
    const Provenance provenance = (*workspace)->scenario.shapes ? Provenance::Scenario
                                  : work.sample_art             ? Provenance::Example
                                                                : Provenance::Own;
    messages_.dismiss_all();
    project_.open(std::move(*workspace), {.provenance = provenance, .edited = provenance != Provenance::Own});
}

void Opener::queue_files(std::vector<Incoming> files, Folder followed) {
    messages_.dismiss_all();
    queue_.push_back({std::move(files), std::move(followed)});
}

void Opener::queue_pasted_text(std::string text) {
    int number = 1;
    const auto name = [&] { return text_of("pasted {}.ini", number); };
    const auto name_of_layer = [](const IniLayer& layer) { return layer.file->name(); };
    while (std::ranges::contains(project_.scenario().files, name(), name_of_layer)) ++number;
    queue_files({{name(), std::make_shared<MemorySource>(std::move(text))}});
}

bool Opener::joins_project(const Intake& intake, bool from_folder) const {
    if (intake.scenario) return false;
    const bool is_whole_mod = from_folder && std::ranges::any_of(intake.inis, is_base_rules);
    const Provenance provenance = project_.provenance();
    return provenance == Provenance::Own ? !is_whole_mod : provenance == Provenance::Scenario && intake.inis.empty();
}

std::optional<Opener::SortedFiles> Opener::sort_next() {
    if (queue_.empty()) return std::nullopt;
    auto intake = sort_incoming(queue_.front().files, project_.workspace().art.listing());
    if (!intake) return std::nullopt;
    const bool joins = joins_project(*intake, std::ranges::any_of(queue_.front().files, &Incoming::in_folder));
    auto held = joins ? hold_back_bad_replacements(*intake, project_.workspace()) : ShortFiles();
    if (!held) return std::nullopt;
    SortedFiles sorted{std::move(*intake), joins, std::move(*held), std::move(queue_.front())};
    queue_.pop_front();
    return sorted;
}

Opener::NextCommand Opener::open(SortedFiles files) {
    OpenFiles given = std::move(files.given);
    const bool is_followed = !given.followed.key.empty() && !files.intake.empty() && !files.intake.scenario;
    const std::vector<IniFilePointer> read = files.intake.inis;
    NextCommand next = open_sorted(std::move(files));
    if (is_followed) disk_.start(std::move(given.followed), given.files, read);
    return next;
}

Opener::NextCommand Opener::open_sorted(SortedFiles files) {
    Intake& intake = files.intake;
    for (const Diagnostic& problem : intake.problems) messages_.add(problem);
    for (const Diagnostic& warning : files.held.warnings) messages_.add(warning);
    if (!files.held.warnings.empty()) messages_.hold_files(std::move(files.held.intake));
    lesson_file_ = std::move(intake.lesson);
    if (intake.empty()) {
        if (intake.problems.empty() && files.held.warnings.empty() && !lesson_file_)
            messages_.add(
                {Severity::Error, {}, "There is no rules or art INI file among those, and no SHP, PAL or MIX file."});
        return std::nullopt;
    }
    if (intake.scenario) return open_scenario(std::move(intake));

    report_due_ = true;
    named_shapes_ = shapes_named_in(intake);
    if (files.joins_project) return add_to_project(std::move(intake));
    const bool pasted = std::ranges::any_of(intake.inis, [](const IniFilePointer& file) { return is_pasted(*file); });
    const Scenario& before = project_.scenario();
    auto workspace = std::make_unique<Workspace>(
        Scenario{.mode = before.mode, .script = {before.script.speed}, .view = before.view});
    workspace->add(std::move(intake));
    pasted ? project_.open_pasted(std::move(workspace)) : project_.open_files(std::move(workspace));
    return std::nullopt;
}

Opener::NextCommand Opener::open_held_files() {
    std::optional<Intake> held = messages_.held_files();
    if (!held) return std::nullopt;
    messages_.dismiss_all();
    return open({std::move(*held), true});
}

void Opener::remove_file(const std::string& path) {
    messages_.add(way_back_note(project_.remove_file(path)));
    if (file_called(project_.scenario().files, path))
        messages_.add({Severity::Warning, {path}, "it is in an archive, and so was read from there again"});
}

Opener::NextCommand Opener::open_scenario(Intake intake) {
    auto workspace = std::make_unique<Workspace>();
    workspace->add(std::move(intake));
    const Scenario& wanted = workspace->scenario;
    const auto subject = find_subject(*load_mod(wanted.files_for(*wanted.engine), {wanted.engine}), wanted.subject.kind,
                                      wanted.subject.id);
    if (!subject) {
        messages_.add(subject.error());
        return std::nullopt;
    }
    if (!workspace->has_art()) add_sample_art_if_named(*workspace);
    const Tick frame = std::exchange(workspace->scenario.frame, 0);
    project_.open(std::move(workspace), {Provenance::Scenario});
    for (const Diagnostic& note : project_.file_notes()) messages_.add(note);
    return frame > 0 ? NextCommand(PauseAt{frame}) : std::nullopt;
}

Opener::NextCommand Opener::add_to_project(Intake intake) {
    const IniFilePointer first_ini = intake.inis.empty() ? nullptr : intake.inis.front();
    const std::optional<TypeId> before = project_.subject();
    const bool was_guessing = !before || project_.mod().is_inferred(*before);
    const DisplacedFiles replaced = project_.add_files(std::move(intake));
    if (!replaced.names.empty()) messages_.add(way_back_note(replaced));
    if (!first_ini) return std::nullopt;
    std::optional<TypeId> next = is_pasted(*first_ini) ? first_type_in(*first_ini, project_.mod()) : std::nullopt;
    if (!next && (was_guessing || !project_.subject())) next = first_subject(project_.mod());
    return next ? NextCommand(SelectType{*next}) : std::nullopt;
}

void Opener::note_pending_art() { awaits_art_ = !project_.scenario().shapes && project_.workspace().art.waiting(); }

void Opener::report_loaded() {
    if (loading() || !report_due_) return;
    report_due_ = false;
    // INI files may have turned up inside archives since it was opened.
    project_.rebase_empty_history();
    messages_.add(loaded_note(project_.workspace()));
    for (const Diagnostic& note : shape_use_notes(project_.workspace(), project_.mod(), named_shapes_))
        messages_.add(note);
    for (const Diagnostic& note : project_.file_notes()) messages_.add(note);
    for (const Diagnostic& problem : project_.workspace().art.diagnostics()) {
        if (problem.severity == Severity::Error) messages_.add(problem);
    }
}

}  // namespace tickscope
