// What the user has open: the workspace, the mod that is loaded from it, and the history of edits to its files.
// It knows no other part. They follow its revisions.
#pragma once

#include "analysis/file_notes.h"
#include "analysis/subject_notes.h"
#include "page_state/commands.h"
#include "page_state/examples.h"
#include "page_state/revision.h"
#include "project/edit_history.h"

namespace tickscope {

// Where the open workspace came from. Dropped INI files are added only to the user's own.
enum class Provenance { Example, Scenario, Own };

class LoadedProject {
public:
    const Workspace& workspace() const { return *workspace_; }
    const Scenario& scenario() const { return workspace_->scenario; }
    const Mod& mod() const { return *mod_; }
    const ModPointer& shared_mod() const { return mod_; }
    // Empty while the files do not define the scenario's subject.
    std::optional<TypeId> subject() const;
    Slips notes_on(TypeId type) const;
    const Diagnostics& file_notes() const { return file_notes_; }
    const EditHistory& history() const { return history_; }

    Provenance provenance() const { return provenance_; }
    // The example whose subject is selected, as long as it has not been edited.
    const Example* example() const;
    bool edited() const { return edited_; }
    // Whether there is anything that a reload would lose: files of the user's own, or edits.
    bool has_work() const { return provenance_ == Provenance::Own || edited_; }

    // Another workspace was opened.
    Revision opened_revision() const { return opened_revision_; }
    Revision mod_revision() const { return mod_revision_; }
    // A subject was selected, even the same one again.
    Revision subject_revision() const { return subject_revision_; }
    Revision script_revision() const { return script_revision_; }
    // Something worth saving has changed.
    Revision work_revision() const { return work_revision_; }

    struct OpenOptions {
        Provenance provenance = Provenance::Own;
        const Example* example = nullptr;  // It must outlive the project.
        bool edited = false;
    };
    void open(std::unique_ptr<Workspace> workspace, const OpenOptions& options);
    void add_files(Intake intake);
    void reload_mod();
    ModPointer load_mod_for(const Profile& engine);

    void select(TypeId type);
    void stage_finding(const Finding& finding);
    void set_view(std::string view);
    void change_script(const ScriptChange& change);
    // False if the next step that way is not a change of events.
    bool undo_events();
    bool redo_events();
    void set_solve_question(SolveQuestion question);
    // What the opened scenario asked to be compared with. It is handed over once, and is then no part of the work.
    ComparedWith take_compared_with() { return std::exchange(workspace_->scenario.compared_with, {}); }
    void change_mod(const ModChange& change);

    Result<void> edit(const Edits& edits);
    Result<void> change_key(TypeId type, const KeyChange& change);
    void set_file_text(const SetFileText& change);
    void undo();
    void redo();
    // Unless there is something to undo, the history starts from the files as they are now.
    void rebase_empty_history();

private:
    void reset_scenario_for(TypeId type);
    void record_and_reload(std::string_view undo_group = {});
    void restore_events(const EventsState& state);

    std::unique_ptr<Workspace> workspace_;
    Provenance provenance_ = Provenance::Example;
    const Example* example_ = nullptr;
    bool edited_ = false;
    EditHistory history_;

    ModPointer mod_;
    std::unique_ptr<SlipFinder> slips_;
    Diagnostics file_notes_;

    Revision opened_revision_, mod_revision_, subject_revision_, script_revision_, work_revision_;
};

}  // namespace tickscope
