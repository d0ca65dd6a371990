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

// Files that were replaced or removed.
struct DisplacedFiles {
    enum class How { Replaced, Removed };
    How how = How::Replaced;
    std::vector<std::string> names;
    bool had_edits = false;
    bool had_art = false;

    // An INI file without edits is still on the user's disk, and Undo has it too.
    bool worth_saving() const { return had_edits || had_art; }
    // "art.ini was replaced"
    std::string describe() const;
};

class LoadedProject {
public:
    const Workspace& workspace() const { return *workspace_; }
    const Scenario& scenario() const { return workspace_->scenario; }
    const Mod& mod() const { return *mod_; }
    const ModPointer& shared_mod() const { return mod_; }
    // The same files as another engine loads them.
    ModPointer mod_under(const Profile& engine) const;
    // Empty while the files do not define the scenario's subject.
    std::optional<TypeId> subject() const;
    Slips notes_on(TypeId type) const;
    const Diagnostics& file_notes() const { return file_notes_; }
    const EditHistory& history() const { return history_; }
    bool can_undo() const { return history_.can_undo() || before_paste_; }
    bool can_redo() const { return history_.can_redo() || undone_paste_; }

    Provenance provenance() const { return provenance_; }
    // The example whose subject is selected, as long as it has not been edited.
    const Example* example() const;
    bool edited() const { return edited_; }
    // Whether there is anything that a reload would lose: files of the user's own, or edits.
    bool has_work() const { return provenance_ == Provenance::Own || edited_; }

    // The latest that are worth saving. The workspace as it was before is to be kept beside the present one.
    const DisplacedFiles& displaced() const { return displaced_; }
    Revision displaced_revision() const { return displaced_revision_; }

    // Another workspace was opened. One that Undo or Redo goes back to has the revision that it had.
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
    // As a new workspace, from which Undo goes back to the one that is open.
    void open_pasted(std::unique_ptr<Workspace> workspace);
    // As the user's own, fresh from their disk.
    void open_files(std::unique_ptr<Workspace> workspace);
    DisplacedFiles add_files(Intake intake);
    DisplacedFiles remove_file(const std::string& path);
    // For a folder that is followed. It is one step of the history, and the subject keeps its place.
    void take_from_disk(Intake intake, std::span<const std::string> gone);
    // This very version is on the user's disk.
    void note_on_disk(const IniFilePointer& file);
    void reload_mod();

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
    struct SetAside {
        std::unique_ptr<Workspace> workspace;
        OpenOptions options;
        EditHistory history;
        Revision opened;
    };
    struct Played {
        Subject subject;
        Script script;
    };

    SetAside set_aside();
    void switch_workspace(std::optional<SetAside>& to, std::optional<SetAside>& from);
    void note_from_disk(const IniFilePointer& file);
    bool may_have_edits(const IniFilePointer& file) const;
    void note_displaced(const DisplacedFiles& files);
    void reload_keeping_a_subject();
    void reset_scenario_for(TypeId type);
    void record_and_reload(std::string_view undo_group = {});
    void restore_events(const EventsState& state);

    std::unique_ptr<Workspace> workspace_;
    Provenance provenance_ = Provenance::Example;
    const Example* example_ = nullptr;
    bool edited_ = false;
    EditHistory history_;
    std::optional<SetAside> before_paste_, undone_paste_;
    // An edit makes a new IniFile, so these are the files that have none.
    std::vector<std::weak_ptr<const IniFile>> files_from_disk_;
    DisplacedFiles displaced_;
    Revision displaced_revision_;
    std::vector<Played> played_before_;  // What was playing each time that files were added.

    ModPointer mod_;
    mutable std::map<const Profile*, ModPointer> under_other_engines_;
    std::unique_ptr<SlipFinder> slips_;
    Diagnostics file_notes_;

    Revision opened_revision_, mod_revision_, subject_revision_, script_revision_, work_revision_;
};

}  // namespace tickscope
