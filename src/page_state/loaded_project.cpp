#include "page_state/loaded_project.h"

#include <ranges>

#include "analysis/lint/reproduction.h"
#include "page_state/workspace_changes.h"
#include "play/snippets.h"
#include "play/subjects.h"

namespace tickscope {

std::string DisplacedFiles::describe() const {
    const std::string_view verb = how == How::Replaced ? "replaced" : "removed";
    if (names.size() == 1) return text_of("{} was {}", file_name_of(names.front()), verb);
    return text_of("{} files were {}", names.size(), verb);
}

std::optional<TypeId> LoadedProject::subject_in(const Mod& loaded) const {
    const Subject& named = scenario().subject;
    const auto index = loaded.registry.find(named.kind, named.id);
    return index ? std::optional(TypeId{named.kind, *index}) : std::nullopt;
}

Slips LoadedProject::notes_on(TypeId type) const {
    Slips notes = subject_notes(*workspace_, whole_mod(), *whole_.slips, type);
    for (Diagnostic& note : scenario_notes(scenario(), mod())) notes.push_back({std::move(note)});
    return notes;
}

const Example* LoadedProject::example() const {
    return example_ && !edited_ && example_->scenario.subject == scenario().subject ? example_ : nullptr;
}

void LoadedProject::open(std::unique_ptr<Workspace> workspace, const OpenOptions& options) {
    workspace_ = std::move(workspace);
    provenance_ = options.provenance;
    example_ = options.example;
    edited_ = options.edited;
    history_ = EditHistory(scenario().files);
    before_paste_.reset();
    undone_paste_.reset();
    played_before_.clear();
    opened_revision_.advance();
    subject_revision_.advance();
    work_revision_.advance();
    reload_mod();
}

void LoadedProject::open_pasted(std::unique_ptr<Workspace> workspace) {
    SetAside before = set_aside();
    open(std::move(workspace), {.provenance = Provenance::Own, .edited = true});
    before_paste_ = std::move(before);
}

void LoadedProject::open_files(std::unique_ptr<Workspace> workspace) {
    open(std::move(workspace), {Provenance::Own});
    for (const IniLayer& layer : scenario().files) note_from_disk(layer.file);
}

LoadedProject::SetAside LoadedProject::set_aside() {
    return {std::move(workspace_), {provenance_, example_, edited_}, std::move(history_), opened_revision_};
}

void LoadedProject::switch_workspace(std::optional<SetAside>& to, std::optional<SetAside>& from) {
    if (!to) return;
    SetAside next = std::move(*to);
    SetAside left = set_aside();
    open(std::move(next.workspace), next.options);
    history_ = std::move(next.history);
    opened_revision_ = next.opened;
    from = std::move(left);
}

void LoadedProject::note_from_disk(const IniFilePointer& file) {
    std::erase_if(files_from_disk_, [](const auto& known) { return known.expired(); });
    files_from_disk_.emplace_back(file);
}

bool LoadedProject::may_have_edits(const IniFilePointer& file) const {
    return std::ranges::none_of(files_from_disk_, [&](const auto& known) { return known.lock() == file; });
}

void LoadedProject::note_displaced(const DisplacedFiles& files) {
    if (!files.worth_saving()) return;
    displaced_ = files;
    displaced_revision_.advance();
}

DisplacedFiles LoadedProject::remove_file(const std::string& path) {
    const IniFilePointer ini = file_called(scenario().files, path);
    const DisplacedFiles removed{
        DisplacedFiles::How::Removed, {path}, ini && has_work() && may_have_edits(ini), !ini && has_work()};
    note_displaced(removed);
    workspace_->remove(path);
    reload_keeping_a_subject();
    return removed;
}

DisplacedFiles LoadedProject::add_files(Intake intake) {
    DisplacedFiles replaced;
    for (const IniFilePointer& file : intake.inis) {
        for (const IniFilePointer& old : workspace_->inis_replaced_by(*file)) {
            if (old->stored().lines == file->stored().lines) continue;
            replaced.names.push_back(old->name());
            replaced.had_edits = replaced.had_edits || may_have_edits(old);
        }
        edited_ = edited_ || is_pasted(*file);
        if (!is_pasted(*file)) note_from_disk(file);
    }
    for (const Incoming& file : intake.art) {
        if (!has_work() || !std::ranges::contains(workspace_->art.listing(), file.path, &ListedFile::path)) continue;
        replaced.names.push_back(file.path);
        replaced.had_art = true;
    }
    note_displaced(replaced);
    std::erase_if(played_before_, [&](const Played& played) { return played.subject == scenario().subject; });
    played_before_.emplace_back(scenario().subject, scenario().script);

    // Real art takes over from a link's frame counts.
    if (!intake.art.empty() && scenario().shapes) {
        workspace_->scenario.shapes.reset();
        remove_sample_art(*workspace_);
    }
    workspace_->add(std::move(intake));
    record_and_reload();
    return replaced;
}

void LoadedProject::take_from_disk(Intake intake, std::span<const std::string> gone) {
    for (const std::string& path : gone) workspace_->remove(path);
    workspace_->update(std::move(intake));
    record_and_reload();
}

void LoadedProject::note_on_disk(const IniFilePointer& file) {
    note_from_disk(file);
    work_revision_.advance();
}

void LoadedProject::reload_mod() {
    typing_ = {};
    plan_reload();
    reloading_.run_all();
}

void LoadedProject::plan_reload() {
    workspace_->mount();
    reloading_ = {};
    const auto next = std::make_shared<WholeMod>();
    const Profile& engine = *scenario().engine;
    workspace_->plan_loading(reloading_, engine, MissingArt::IsAssumed, next->mod);
    // The calculation says where another engine differs from this one.
    if (const Profile& usual = default_profile(); &engine != &usual)
        workspace_->plan_loading(reloading_, usual, MissingArt::IsAssumed, next->under_other_engines[&usual]);
    reloading_.add([next] { next->slips = std::make_unique<SlipFinder>(*next->mod); });
    reloading_.add([this, next] { next->file_notes = tickscope::file_notes(*workspace_, *next->mod); });
    reloading_.add([this, next] { use_mod(std::move(*next)); });
}

void LoadedProject::use_mod(WholeMod loaded) {
    whole_ = std::move(loaded);
    typed_mod_ = nullptr;
    mod_revision_.advance();
    whole_mod_revision_.advance();

    // A subject that is typed away for a moment comes back, so the scenario goes on naming it.
    if (!scenario().subject.id.empty() || workspace_->art.waiting()) return;
    if (const auto first = first_subject(mod())) reset_scenario_for(*first);
}

ModPointer LoadedProject::mod_under(const Profile& engine) const {
    if (&engine == &mod().engine) return shared_mod();
    if (typed_mod_ && typing_.sections) return typing_.sections->load(*workspace_, engine);
    ModPointer& known = whole_.under_other_engines[&engine];
    if (!known) known = workspace_->load_under(engine, MissingArt::IsAssumed);
    return known;
}

void LoadedProject::reset_scenario_for(TypeId type) {
    Scenario& open = workspace_->scenario;
    open.subject = {type.kind, mod().registry[type].id};
    open.script = {open.script.speed, open.script.seed};
    open.frames.reset();
    subject_revision_.advance();
}

void LoadedProject::record_and_reload(std::string_view undo_group) {
    history_.record(scenario().files, undo_group);
    work_revision_.advance();
    reload_mod();
}

void LoadedProject::select(TypeId type) {
    reset_scenario_for(type);
    work_revision_.advance();
}

void LoadedProject::stage_finding(const Finding& finding) {
    auto playing = scenario_playing(scenario(), mod(), finding);
    if (!playing) return;
    keep_speed_if_it_shows(*playing, *finding.reproduction, scenario().script.speed);
    const bool needs_other_art = playing->stand_ins != scenario().stand_ins;
    workspace_->scenario = std::move(*playing);
    subject_revision_.advance();
    if (needs_other_art) reload_mod();
}

void LoadedProject::set_view(std::string view) {
    workspace_->scenario.view = std::move(view);
    work_revision_.advance();
}

void LoadedProject::change_script(const ScriptChange& change) {
    EventsState before = events_state_of(scenario());
    apply_change(workspace_->scenario, change);
    if (before.events != scenario().script.events)
        history_.record_events({std::move(before), events_state_of(scenario())});
    script_revision_.advance();
    work_revision_.advance();
}

bool LoadedProject::undo_events() {
    if (!history_.events_to_undo()) return false;
    restore_events(history_.events_to_undo()->before);
    history_.undo();
    return true;
}

bool LoadedProject::redo_events() {
    if (!history_.events_to_redo()) return false;
    restore_events(history_.events_to_redo()->after);
    history_.redo();
    return true;
}

void LoadedProject::restore_events(const EventsState& state) {
    if (state.subject != scenario().subject) subject_revision_.advance();
    put_back(workspace_->scenario, state);
    script_revision_.advance();
    work_revision_.advance();
}

void LoadedProject::set_solve_question(SolveQuestion question) {
    workspace_->scenario.solve = std::move(question);
    work_revision_.advance();
}

void LoadedProject::change_mod(const ModChange& change) {
    apply_change(*workspace_, change);
    record_and_reload();
}

Result<void> LoadedProject::edit(const Edits& edits, std::string_view undo_group) {
    if (edits.empty()) return {};
    TICKSCOPE_TRY(apply_edits(workspace_->scenario, edits));
    edited_ = true;
    record_and_reload(undo_group);
    return {};
}

Result<void> LoadedProject::change_key(TypeId type, const KeyChange& change) {
    if (change.value.empty() && !change.part) return edit(remove_key(mod(), type, *change.key, change.in_parent));
    return set_key(mod(), type, change).and_then([this](const Edits& edits) { return edit(edits); });
}

void LoadedProject::set_file_text(const SetFileText& change) {
    if (!set_editor_text(workspace_->scenario, change.file, change.text)) return;
    edited_ = true;
    record_and_reload(change.undo_group);
}

// When the subject goes with its file, what played before that file came plays again.
void LoadedProject::reload_keeping_a_subject() {
    const bool had_subject = subject().has_value();
    record_and_reload();
    if (!had_subject || subject()) return;
    for (const Played& played : played_before_ | std::views::reverse) {
        if (!mod().registry.find(played.subject.kind, played.subject.id)) continue;
        workspace_->scenario.subject = played.subject;
        workspace_->scenario.script = played.script;
        return subject_revision_.advance();
    }
    if (const auto first = first_subject(mod())) reset_scenario_for(*first);
}

void LoadedProject::undo() {
    if (!history_.can_undo()) return switch_workspace(before_paste_, undone_paste_);
    workspace_->scenario.files = history_.undo();
    reload_keeping_a_subject();
}

void LoadedProject::redo() {
    if (!history_.can_redo()) return switch_workspace(undone_paste_, before_paste_);
    workspace_->scenario.files = history_.redo();
    reload_keeping_a_subject();
}

void LoadedProject::rebase_empty_history() {
    if (!history_.can_undo()) history_ = EditHistory(scenario().files);
}

}  // namespace tickscope
