// What the user has open: the workspace, the mod that is loaded from it, and the history of edits to its files.
// It knows no other part. They follow its revisions.
#pragma once

#include "analysis/file_notes.h"
#include "analysis/subject_notes.h"
#include "analysis/subject_sections.h"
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
    // While is_behind_typing(), this may have only the subject's types, with indexes of their own.
    const Mod& mod() const { return *shared_mod(); }
    const ModPointer& shared_mod() const { return typed_mod_ ? typed_mod_ : whole_.mod; }
    bool has_whole_mod() const { return !typed_mod_; }
    // With every type. While is_behind_typing(), it lacks the latest keys.
    const Mod& whole_mod() const { return *whole_.mod; }
    const ModPointer& shared_whole_mod() const { return whole_.mod; }
    // The same files as another engine loads them.
    ModPointer mod_under(const Profile& engine) const;
    // Empty while the files do not define the scenario's subject.
    std::optional<TypeId> subject() const { return subject_in(mod()); }
    std::optional<TypeId> subject_in(const Mod& loaded) const;
    // On a type of the whole mod.
    Slips notes_on(TypeId type) const;
    const Diagnostics& file_notes() const { return whole_.file_notes; }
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
    Revision whole_mod_revision() const { return whole_mod_revision_; }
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

    Result<void> edit(const Edits& edits, std::string_view undo_group = {});
    Result<void> change_key(TypeId type, const KeyChange& change);
    void set_file_text(const SetFileText& change);
    void undo();
    void redo();
    // Unless there is something to undo, the history starts from the files as they are now.
    void rebase_empty_history();

    // Typing (loaded_project_typing.cpp). In a large mod it shows first in the subject's own sections, and the files
    // and the whole mod follow in steps. Nothing else may change the project before finish_typing().
    bool continues_typing(const TypeLines& typed) const;
    void type_lines(const TypeLines& typed);
    bool has_unshown_typing() const { return typing_.is_unshown; }
    bool is_behind_typing() const { return typing_.is_ahead || !reloading_.done(); }
    // The file whose text the editor is known to hold, or was typed over.
    const IniFilePointer& typed_file() const { return typing_.file; }
    // One step, and all of them. These give the first character that the file could not take.
    std::optional<Diagnostic> follow_typing();
    std::optional<Diagnostic> finish_typing();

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

    struct WholeMod {
        ModPointer mod;
        mutable std::map<const Profile*, ModPointer> under_other_engines;
        std::unique_ptr<SlipFinder> slips;
        Diagnostics file_notes;
    };
    struct Typing {
        IniFilePointer file;
        std::string text, undo_group;
        bool is_ahead = false;  // Of the file.
        bool is_unshown = false;
        std::optional<SubjectSections> sections;  // With all that was typed, as long as they can follow it.
    };

    void plan_reload();
    void use_mod(WholeMod loaded);
    std::optional<Diagnostic> take_typed_text();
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

    WholeMod whole_;
    Steps reloading_;
    Typing typing_;
    ModPointer typed_mod_;

    Revision opened_revision_, mod_revision_, whole_mod_revision_, subject_revision_, script_revision_, work_revision_;
};

}  // namespace tickscope
