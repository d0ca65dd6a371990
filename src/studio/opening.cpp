// How examples, links, dropped files and pasted text become the open workspace.
#include <utility>

#include "model/layers/snippets.h"
#include "studio/studio.h"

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
    if (workspace.has_art()) parts.push_back(count_of(std::ssize(workspace.art.listing()), "art file"));
    if (parts.empty()) return {Severity::Warning, {}, "Nothing here is rules, art or pictures."};
    return {Severity::Note, {}, text_of("Loaded {}. The Files tab has the details.", joined(parts, ", "))};
}

}  // namespace

void Studio::open(std::unique_ptr<Workspace> workspace, Provenance provenance) {
    selection_.reset();
    place_ = 0;
    art_.reset();
    workspace_ = std::move(workspace);
    provenance_ = provenance;
    example_.reset();
    rival_.reset();
    findings_.clear();
    ++revisions_.findings;
    edited_ = false;
    history_ = EditHistory(scenario().files);
    transport_ = {};
    ++revisions_.workspace;
    ++revisions_.subject;
    rebuild_mod();
}

void Studio::open_example(std::size_t index) {
    auto workspace = std::make_unique<Workspace>(examples_[index].scenario);
    add_sample_art(*workspace);
    messages_.clear();
    open(std::move(workspace), Provenance::Example);
    example_ = index;
}

void Studio::open_scenario(std::string_view name, std::string_view json) {
    messages_.clear();
    Intake intake;
    take_document(intake, std::string(name), json);
    take(std::move(intake), false);
}

void Studio::bring(std::vector<Incoming> files) {
    messages_.clear();
    arriving_.push_back(std::move(files));
    resume();
}

void Studio::paste(std::string text) {
    int number = 1;
    const auto name = [&] { return text_of("pasted {}.ini", number); };
    while (std::ranges::contains(scenario().files, name(), [](const IniLayer& layer) { return layer.file->name(); }))
        ++number;
    bring({{name(), std::make_shared<MemorySource>(std::move(text))}});
}

void Studio::resume() {
    while (!arriving_.empty()) {
        auto intake = sort_incoming(arriving_.front());
        if (!intake) return;
        const bool from_folder = std::ranges::any_of(arriving_.front(), &Incoming::in_folder);
        arriving_.pop_front();
        take(std::move(*intake), from_folder);
    }
    if (waiting_for_art_) rebuild_mod();
    if (waiting_for_art_ || !std::exchange(announce_files_, false)) return;
    // INI files may have turned up inside archives since it was opened.
    if (!history_.can_undo()) history_ = EditHistory(scenario().files);
    tell(loaded_note(*workspace_));
    for (const Diagnostic& note : file_notes_) tell(note);
    for (const Diagnostic& problem : workspace_->art.diagnostics()) {
        if (problem.severity == Severity::Error) tell(problem);
    }
}

void Studio::take(Intake intake, bool from_folder) {
    for (const Diagnostic& problem : intake.problems) tell(problem);
    lesson_brought_ = std::move(intake.lesson);
    if (intake.empty()) {
        if (intake.problems.empty() && !lesson_brought_)
            tell({Severity::Error, {}, "There is no rules or art INI file among those, and no SHP, PAL or MIX file."});
        return;
    }
    if (intake.scenario) return take_scenario(std::move(intake));

    announce_files_ = true;
    const bool is_whole_mod = from_folder && std::ranges::any_of(intake.inis, is_base_rules);
    const bool joins =
        provenance_ == Provenance::Own ? !is_whole_mod : provenance_ == Provenance::Scenario && intake.inis.empty();
    if (joins) return join(std::move(intake));
    auto workspace = std::make_unique<Workspace>(
        Scenario{.mode = scenario().mode, .script = {scenario().script.speed}, .view = scenario().view});
    workspace->add(std::move(intake));
    open(std::move(workspace), Provenance::Own);
    ++revisions_.work;
}

void Studio::take_scenario(Intake intake) {
    auto workspace = std::make_unique<Workspace>();
    workspace->add(std::move(intake));
    const Scenario& wanted = workspace->scenario;
    const auto subject = find_subject(Mod(layers_from(wanted.files), {}), wanted.subject.kind, wanted.subject.id);
    if (!subject) return tell(subject.error());
    if (!workspace->has_art()) add_sample_art_if_named(*workspace);
    const Tick frame = std::exchange(workspace->scenario.frame, 0);
    open(std::move(workspace), Provenance::Scenario);
    for (const Diagnostic& note : file_notes_) tell(note);
    if (frame > 0) pause_at(frame);
}

void Studio::join(Intake intake) {
    const std::vector<IniFilePointer> brought = intake.inis;
    const bool was_guessing = !selection_ || mod_->is_inferred(selection_->type);
    change_mod([&](Workspace& workspace) {
        // Real art takes over from a link's frame counts.
        if (!intake.art.empty() && std::exchange(workspace.scenario.shapes, std::nullopt)) remove_sample_art(workspace);
        workspace.add(std::move(intake));
    });
    if (brought.empty()) return;
    std::optional<TypeId> next = is_pasted(*brought.front()) ? first_type_in(*brought.front(), *mod_) : std::nullopt;
    if (!next && (was_guessing || !selection_)) next = first_subject(*mod_);
    if (next) select(*next);
}

}  // namespace tickscope
