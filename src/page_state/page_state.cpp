#include "page_state/page_state.h"

#include "analysis/completion/completion.h"
#include "analysis/lint/suppression.h"
#include "project/editing.h"

namespace tickscope {
namespace {

template <class... Changes>
bool is_one_of(const Command& command) {
    return (std::holds_alternative<Changes>(command) || ...);
}

// Messages are about the last thing that the user did, so the next change ends them. Looking around does not.
bool outdates_messages(const Command& command) {
    return is_one_of<SelectType, ScriptChange, ModChange, RemoveFile, ApplyEdits, SetKey, SetFileText, TypeLines, Undo,
                     Redo, ApplyFix, PlayFinding, IgnoreFinding, SetArtWish, AddNewArt, CloseNewArt>(command);
}

}  // namespace

// Hands each command to the part whose job it is.
struct PageState::Dispatcher {
    PageState& state;
    LoadedProject& project = state.project_;
    Messages& messages = state.messages_;
    Opener& opener = state.opener_;
    Player& player = state.player_;

    void operator()(OpenExample command) { opener.open_example(command.index); }
    void operator()(const OpenScenario& command) { finish_opening(opener.open_scenario(command.name, command.json)); }
    void operator()(OpenFiles command) {
        opener.queue_files(std::move(command.files), std::move(command.followed));
        load_queued_files();
    }
    void operator()(PasteText command) {
        opener.queue_pasted_text(std::move(command.text));
        load_queued_files();
    }
    void operator()(CompleteSnippet /*command*/) {
        Scenario snippet = project.scenario();
        snippet.script = {snippet.script.speed};
        auto whole = complete_snippet(std::move(snippet), {});
        messages.dismiss_all();
        if (!whole) return messages.add(whole.error());
        project.open_pasted(std::make_unique<Workspace>(std::move(whole->scenario)));
    }
    void operator()(RestoreWork command) { opener.restore(command.work, std::move(command.art)); }
    void operator()(ResumeLoading /*command*/) {
        state.pictures_.resume(project);
        state.findings_.resume(project);
        state.disk_.catch_up();
        state.new_art_.resume();
        load_queued_files();
    }
    void operator()(OpenHeldFiles /*command*/) {
        finish_opening(opener.open_held_files());
        load_queued_files();
    }
    void operator()(const RemoveFile& command) { opener.remove_file(command.path); }
    void operator()(DiskCommand command) {
        const auto* saving = std::get_if<FinishSaving>(&command);
        const bool was_written = saving && saving->written;
        state.disk_.apply(std::move(command));
        if (!was_written) return;
        state.disk_.follow();
        state.saved_files_.mark_as_saved(project, state.disk_.unsaved());
    }

    void operator()(SelectType command) { project.select(command.type); }
    void operator()(SetView command) { project.set_view(std::move(command.view)); }
    void operator()(SetSolveQuestion command) { project.set_solve_question(std::move(command.question)); }
    void operator()(const ScriptChange& change) {
        project.change_script(change);
        const auto* set_setup = std::get_if<SetSetup>(&change);
        if (!set_setup || !set_setup->restart) return;
        state.update_parts();
        player.seek(0);
    }
    void operator()(TriggerEvent command) {
        if (!player.selection()) return;
        if (!player.selection()->playback.world().subject) player.seek(0);
        command.event.frame = player.frame() + 1;
        state.apply(InsertEvent{std::move(command.event)});
        if (!player.transport().playing) player.step(1);
    }
    void operator()(const ModChange& change) { project.change_mod(change); }

    void operator()(const ApplyEdits& command) { show_error(project.edit(command.edits, command.undo_group)); }
    void operator()(const SetKey& command) { show_error(project.change_key(command.type, command.change)); }
    void operator()(const SetFileText& command) {
        project.set_file_text(command);
        if (const auto lost = unsaved_character(project.scenario(), command.file, command.text)) messages.add(*lost);
    }
    void operator()(const TypeLines& command) {
        if (!project.continues_typing(command)) state.finish_typing();
        project.type_lines(command);
    }
    void operator()(ContinueWork command) {
        if (project.has_unshown_typing() || (command.after_lull && project.is_behind_typing())) {
            if (const auto lost = project.follow_typing()) messages.add(*lost);
        } else if (command.after_lull && !opener.loading()) {
            state.findings_.check_further(project);
        }
    }
    void operator()(FinishTyping /*command*/) {}
    void operator()(Undo /*command*/) {
        if (project.undo_events()) return;
        project.undo();
        state.disk_.note_undo();
    }
    void operator()(Redo /*command*/) {
        if (!project.redo_events()) project.redo();
    }

    void operator()(SetArtWish command) { state.new_art_.set_wish(std::move(command.wish)); }
    void operator()(AddNewArt /*command*/) { state.new_art_.add(); }
    void operator()(CloseNewArt /*command*/) { state.new_art_.close(); }

    void operator()(PassTime command) {
        if (state.new_art_.is_open()) return state.new_art_.pass_time(command.seconds);
        state.pictures_.empty_if_full(project);
        if (!opener.loading()) player.pass_time(command.seconds);
    }
    void operator()(SetPlaying command) {
        state.new_art_.is_open() ? state.new_art_.set_playing(command.playing) : player.set_playing(command.playing);
    }
    void operator()(SetPace command) { player.set_pace(command.pace); }
    void operator()(Seek command) { player.seek(command.frame); }
    void operator()(PauseAt command) { player.pause_at(command.frame); }
    void operator()(ExplainSlotAt command) { player.explain_slot_at(command.frame, command.slot); }
    void operator()(StepFrames command) { player.step(command.frames); }
    void operator()(MeasureSubject /*command*/) { player.measure_subject(state.pictures_.art()); }

    void operator()(PinForComparison /*command*/) { state.comparison_.pin(project, player); }
    void operator()(CompareEngines command) {
        state.comparison_.compare_engines(project, player, command.engine);
        opener.note_pending_art();
    }
    void operator()(StopComparing /*command*/) { state.comparison_.stop(); }

    void operator()(CheckMod /*command*/) {
        if (!opener.loading()) state.findings_.check(project);
    }
    void operator()(const ApplyFix& command) {
        if (state.findings_.are_current()) show_error(project.edit(command.fix.edits));
    }
    void operator()(const PlayFinding& command) {
        if (state.findings_.are_current()) project.stage_finding(command.finding);
    }

    void operator()(const IgnoreFinding& command) {
        const auto edit = state.findings_.are_current() ? silencing(project.mod(), command.finding) : std::nullopt;
        if (edit) show_error(project.edit({*edit}));
    }
    void operator()(ShowOnlyChanges command) { state.findings_.show_only_changes(command.only); }
    void operator()(MarkAsOriginal /*command*/) {
        if (!opener.loading()) state.findings_.mark_as_original(project);
    }

    void operator()(const VisitType& command) { state.visits_.visit(project, command.type); }
    void operator()(GoThroughVisits command) { state.visits_.go(project, command.direction); }
    void operator()(const MarkAsSaved& command) {
        std::vector<std::string> others;
        for (const IniLayer& layer : project.scenario().files) {
            if (layer.file->name() != command.file) others.push_back(layer.file->name());
        }
        state.saved_files_.mark_as_saved(project, others);
    }

    void operator()(ShowMessage command) { messages.add(std::move(command.message)); }
    void operator()(DismissMessages /*command*/) { messages.dismiss_all(); }
    void operator()(DismissNotes /*command*/) { messages.dismiss_notes(); }

    void show_error(const Result<void>& outcome) {
        if (!outcome) messages.add(outcome.error());
    }

    void finish_opening(Opener::NextCommand next) {
        state.findings_.note_opening();
        state.update_parts();
        if (next) std::visit(*this, std::move(*next));
        state.update_parts();
    }

    void load_queued_files() {
        while (auto files = opener.sort_next()) {
            if (!state.new_art_.take(files->intake)) finish_opening(opener.open(std::move(*files)));
        }
        if (opener.has_queued_files()) return;
        if (opener.awaits_art()) {
            project.reload_mod();
            state.update_parts();
        }
        opener.report_loaded();
    }
};

void PageState::apply(Command command) {
    if (outdates_messages(command)) messages_.dismiss_all();
    if (!is_one_of<TypeLines, ContinueWork, PassTime, MeasureSubject>(command)) finish_typing();
    std::visit(Dispatcher{*this}, std::move(command));
    update_parts();
}

void PageState::finish_typing() {
    const bool was_behind = project_.is_behind_typing();
    if (const auto lost = project_.finish_typing()) messages_.add(*lost);
    if (was_behind) update_parts();
}

// Each part depends only on those before it.
void PageState::update_parts() {
    disk_.follow();
    if (!opener_.loading()) new_art_.follow();
    pictures_.follow(project_);
    const bool art_was_asked_for = player_.follow(project_, pictures_.art());
    if (const auto compared = comparison_.follow(project_, player_); !compared) messages_.add(compared.error());
    findings_.follow(project_);
    visits_.follow(project_);
    saved_files_.follow(project_);
    if (art_was_asked_for) opener_.note_pending_art();
}

}  // namespace tickscope
