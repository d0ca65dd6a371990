// Everything that the page shows, and every command that changes it. It knows no window, clock or browser.
#pragma once

#include <utility>

#include "app/findings/check_mod.h"
#include "app/subject_notes.h"
#include "explain/explain.h"
#include "scene/scene.h"
#include "studio/examples.h"
#include "studio/transport.h"
#include "workbench/edit_history.h"
#include "workbench/key_edits.h"

namespace tickscope {

// The selected type, and what follows from the scenario for it.
struct Selection {
    TypeId type;
    Playback playback;
    Calculations calculations;
    Slips notes;
};

// What the subject is compared with.
struct Rival {
    Simulation simulation;
    bool is_other_engine = false;  // It then follows every edit, where a pinned state stays as it was.
};

// The user's work in the form in which the browser keeps it (docs/scenarios.md).
struct SavedWork {
    std::string scenario;                                   // JSON, with its files' texts left empty.
    std::vector<std::pair<std::string, std::string>> inis;  // Names and bytes.
    std::vector<std::pair<std::string, bool>> art;          // Paths, and whether each is switched on.
    bool sample_art = false;
};

class Studio {
public:
    // Opens on the first example.
    Studio();

    const Workspace& workspace() const { return *workspace_; }
    const Scenario& scenario() const { return workspace_->scenario; }
    const Mod& mod() const { return *mod_; }
    const std::vector<Example>& examples() const { return examples_; }
    // Null if the mod has no types.
    const Selection* selection() const { return selection_ ? &*selection_ : nullptr; }
    // The example whose subject is selected, as long as it has not been edited.
    const Example* example() const;
    const Transport& transport() const { return transport_; }
    const Calculations& moment() const;
    const Diagnostics& file_notes() const { return file_notes_; }
    const Diagnostics& messages() const { return messages_; }
    // A cache of pictures, which drawing fills.
    SpriteArt& art() const { return *art_; }
    // What the stage should fit into view.
    const Area& subject_area() const { return subject_area_; }
    bool loading() const { return !arriving_.empty() || waiting_for_art_; }

    const EditHistory& history() const { return history_; }
    const Rival* rival() const { return rival_ ? &*rival_ : nullptr; }
    // They lag a moment behind typing. Until they catch up, their fixes and types do not fit the mod.
    const Findings& findings() const { return findings_; }
    bool findings_are_current() const { return checked_mod_ == mod_; }
    // Whether there is anything that a reload would lose: files of the user's own, or edits.
    bool has_work() const { return provenance_ == Provenance::Own || edited_; }
    bool edited() const { return edited_; }
    // Without `with_bytes` the INI files are only named.
    SavedWork saved_work(bool with_bytes = true) const;

    // Each counts changes, so that a view can keep what it has worked out.
    struct Revisions {
        int workspace = 0;  // Another one was opened.
        int mod = 0;
        int subject = 0;  // Another one was selected.
        int scenario = 0;
        int art = 0;
        int findings = 0;
        int work = 0;  // Something worth keeping was changed by the user.
    };
    const Revisions& revisions() const { return revisions_; }

    // In opening.cpp. Whatever is refused leaves what is open as it was.
    void open_example(std::size_t index);
    void open_scenario(std::string_view name, std::string_view json);
    void bring(std::vector<Incoming> files);
    void paste(std::string text);
    void restore(const SavedWork& work, std::vector<Incoming> art);
    // A lesson does not open here, but in a Classroom.
    std::optional<LessonFile> take_lesson() { return std::exchange(lesson_brought_, std::nullopt); }
    // Carries on once the slices that were pending have arrived.
    void resume();

    void select(TypeId type);
    // For the speed, mode, seed, setup and events. Playback keeps its place.
    void change_script(const std::function<void(Scenario&)>& change);
    // For anything that the mod is built from.
    void change_mod(const std::function<void(Workspace&)>& change);
    // Makes the event happen in the next game frame.
    void fire(Event event);

    // In editing.cpp. Changes in a row with the same `group` are undone together.
    void edit(const Edits& edits);
    void change_key(TypeId type, const KeyChange& change);
    void type_text(std::string_view file, std::string_view text, std::string_view group);
    void fix(const Fix& fix);
    void undo();
    void redo();

    void pin();
    void compare_engines();
    void unpin();
    void check();
    void reproduce(const Finding& finding);
    void note_view(std::string view);

    void run(double seconds);
    void set_playing(bool playing);
    void set_pace(double pace) { transport_.pace = pace; }
    void seek(Tick frame);
    void step(Tick frames);
    void pause_at(Tick frame);
    // Measures the subject again, for the stage to fit.
    void refit();

    void tell(Diagnostic message);
    void dismiss_messages() { messages_.clear(); }

private:
    // Where the open workspace came from. Dropped files join only the user's own.
    enum class Provenance { Example, Scenario, Own };

    void open(std::unique_ptr<Workspace> workspace, Provenance provenance);
    void take(Intake intake, bool from_folder);
    void take_scenario(Intake intake);
    void join(Intake intake);
    void rebuild_mod();
    void rebuild_art();
    void look_ahead(double seconds);
    void rebuild_selection(bool refit);
    void start_afresh(TypeId type);
    void finish_edit(std::string_view group = {});

    std::vector<Example> examples_;
    std::unique_ptr<Workspace> workspace_;
    Provenance provenance_ = Provenance::Example;
    std::optional<std::size_t> example_;
    std::deque<std::vector<Incoming>> arriving_;
    std::optional<LessonFile> lesson_brought_;
    bool waiting_for_art_ = false;
    bool announce_files_ = false;
    bool edited_ = false;
    EditHistory history_;

    ModPointer mod_;
    std::unique_ptr<SlipFinder> slips_;
    std::unique_ptr<SpriteArt> art_;
    Diagnostics file_notes_;
    std::optional<Selection> selection_;
    std::optional<Rival> rival_;
    ModPointer other_engines_mod_;  // Loaded when first compared.
    Findings findings_;
    ModPointer checked_mod_;
    Tick place_ = 0;                               // The game frame to go back to when the selection is rebuilt.
    std::optional<double> seconds_to_look_ahead_;  // Empty once that is done.
    Area subject_area_;
    mutable std::optional<std::pair<Tick, Calculations>> moment_;

    Transport transport_;
    Diagnostics messages_;
    Revisions revisions_;
};

}  // namespace tickscope
