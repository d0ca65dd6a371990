// SHP files that were dropped by themselves, and that no type asks for. They are held here and tried out on a copy of
// the project, which stays as it is until the user adds the lines.
#pragma once

#include "page_state/loaded_project.h"
#include "page_state/messages.h"
#include "page_state/transport.h"
#include "play/scene.h"

namespace tickscope {

class NewArt {
public:
    NewArt(LoadedProject& project, Messages& messages) : project_(project), messages_(messages) {}

    bool is_open() const { return !shapes_.empty(); }
    const std::vector<std::string>& shapes() const { return shapes_; }
    const ArtWish& wish() const { return wish_; }
    // While it is an error, the file plays by itself.
    const Result<ArtPlan>& plan() const { return plan_; }
    // An example or a link is no place for the user's own animation, so that gets files of its own.
    bool starts_afresh() const { return project_.provenance() != Provenance::Own && !needs_structure(wish_.use); }

    // Null while there is nothing to play. The next three need it.
    const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }
    SpriteArt& art() const { return *art_; }
    const Area& area() const { return area_; }
    Revision revision() const { return revision_; }
    bool is_playing() const { return transport_.playing; }

    // False if the files are for the project. A lone SHP that it does ask for then has its type selected.
    bool take(Intake& intake);
    void set_wish(ArtWish wish);
    // Writes the lines as one edit, and selects what shows the file.
    void add();
    // The user's own mod keeps the files, for lines that they write themselves.
    void close();

    void follow();
    // The slices that were pending have arrived.
    void resume() { is_stale_ = is_stale_ || awaits_art_; }
    void set_playing(bool playing) { transport_.playing = playing; }
    void pass_time(double seconds);

private:
    bool is_asked_for(const std::string& path) const;
    void show_user_of(const std::string& path);
    void copy_project();
    void try_out();
    void forget();

    LoadedProject& project_;
    Messages& messages_;
    std::vector<Incoming> files_;  // With any palettes and archives that came too.
    std::vector<std::string> shapes_;
    ArtWish wish_;

    // The copy lasts while the wish changes, so that its art is read once.
    std::unique_ptr<Workspace> trial_;
    Scenario untried_;
    bool trial_is_fresh_ = false;
    bool is_stale_ = false, awaits_art_ = false;
    Result<ArtPlan> plan_ = pending();

    std::unique_ptr<SpriteArt> art_;
    std::optional<Playback> playback_;
    std::optional<Tick> last_frame_;
    Transport transport_;
    Area area_;
    Revision revision_;
    Watch<> opened_, mod_, script_;
};

}  // namespace tickscope
