// Plays the project's subject: what is selected, where playback stands, and whether it runs.
#pragma once

#include "page_state/loaded_project.h"
#include "page_state/transport.h"
#include "play/explain.h"
#include "play/scene.h"

namespace tickscope {

// The selected type, and what follows from the scenario for it.
struct Selection {
    TypeId type;
    Playback playback;
    Calculations calculations;
    Slips notes;

    const Kind& kind() const { return playback.simulation().kind(); }
};

class Player {
public:
    // Null if the mod does not have the scenario's subject.
    const Selection* selection() const { return selection_ ? &*selection_ : nullptr; }
    const Transport& transport() const { return transport_; }
    Tick frame() const { return selection_ ? selection_->playback.world().frame : 0; }
    // "Why this picture, on this frame?"
    const Calculations& moment() const;
    // What the stage should fit into view.
    const Area& subject_area() const { return subject_area_; }
    // The selection was built again, for another subject, mod or script. Playing does not count.
    Revision revision() const { return revision_; }

    // True if the selection was built again.
    bool follow(const LoadedProject& project, SpriteArt& art);
    void measure_subject(SpriteArt& art);

    void pass_time(double seconds);
    void set_playing(bool playing);
    void set_pace(double pace) { transport_.pace = pace; }
    void seek(Tick to);
    void pause_at(Tick to);
    void explain_slot_at(Tick to, int slot);
    void step(Tick frames);

private:
    void rebuild_selection(const LoadedProject& project, SpriteArt& art, bool measure);
    void look_ahead(double seconds);

    std::optional<Selection> selection_;
    Mode mode_;
    std::optional<Tick> last_frame_;
    Transport transport_;
    Tick place_ = 0;                               // The game frame to go back to when the selection is rebuilt.
    std::optional<double> seconds_to_look_ahead_;  // Empty once that is done.
    Area subject_area_;
    struct AskedSlot {
        Tick frame;
        int slot;
    };
    std::optional<AskedSlot> asked_slot_;
    mutable Memo<std::tuple<Revision, Tick, std::optional<int>>, Calculations> moment_;
    Revision revision_;
    Watch<> opened_, subject_, mod_, script_;
};

}  // namespace tickscope
