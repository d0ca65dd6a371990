// Everything that the page shows, and every command that changes it. It knows no window, clock or browser.
#pragma once

#include "app/subject_notes.h"
#include "explain/explain.h"
#include "scene/scene.h"
#include "studio/examples.h"
#include "studio/transport.h"

namespace tickscope {

// The selected type, and what follows from the scenario for it.
struct Selection {
    TypeId type;
    Playback playback;
    Calculations calculations;
    Slips notes;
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
    // The example whose subject is selected, if any.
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

    // Each counts changes, so that a view can keep what it has worked out.
    struct Revisions {
        int workspace = 0;  // Another one was opened.
        int mod = 0;
        int subject = 0;  // Another one was selected.
        int scenario = 0;
        int art = 0;
    };
    const Revisions& revisions() const { return revisions_; }

    // In opening.cpp. Whatever is refused leaves what is open as it was.
    void open_example(std::size_t index);
    void open_scenario(std::string_view name, std::string_view json);
    void bring(std::vector<Incoming> files);
    void paste(std::string text);
    // Carries on once the slices that were pending have arrived.
    void resume();

    void select(TypeId type);
    // For the speed, mode, seed, setup and events. Playback keeps its place.
    void change_script(const std::function<void(Scenario&)>& change);
    // For anything that the mod is built from.
    void change_mod(const std::function<void(Workspace&)>& change);
    // Makes the event happen in the next game frame.
    void fire(Event event);

    void run(double seconds);
    void set_playing(bool playing);
    void set_pace(double pace) { transport_.pace = pace; }
    void seek(Tick frame);
    void step(Tick frames);
    void pause_at(Tick frame);
    // Measures the subject again, for the stage to fit.
    void refit() { rebuild_selection(true); }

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
    void rebuild_selection(bool refit);
    void start_afresh(TypeId type);

    std::vector<Example> examples_;
    std::unique_ptr<Workspace> workspace_;
    Provenance provenance_ = Provenance::Example;
    std::optional<std::size_t> example_;
    std::deque<std::vector<Incoming>> arriving_;
    bool waiting_for_art_ = false;
    bool announce_files_ = false;

    ModPointer mod_;
    std::unique_ptr<SlipFinder> slips_;
    std::unique_ptr<SpriteArt> art_;
    Diagnostics file_notes_;
    std::optional<Selection> selection_;
    Area subject_area_;
    mutable std::optional<std::pair<Tick, Calculations>> moment_;

    Transport transport_;
    Diagnostics messages_;
    Revisions revisions_;
};

}  // namespace tickscope
