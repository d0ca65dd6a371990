// Everything that the page shows, as parts that only commands change. It knows no window, clock or browser.
#pragma once

#include "page_state/commands.h"
#include "page_state/comparison_state.h"
#include "page_state/findings_state.h"
#include "page_state/loaded_project.h"
#include "page_state/messages.h"
#include "page_state/new_art.h"
#include "page_state/opener.h"
#include "page_state/picture_cache.h"
#include "page_state/player.h"
#include "page_state/saved_files.h"
#include "page_state/visited_types.h"

namespace tickscope {

class PageState {
public:
    // Opens on the first example.
    PageState() { apply(OpenExample{0}); }
    PageState(const PageState&) = delete;
    PageState& operator=(const PageState&) = delete;

    const LoadedProject& project() const { return project_; }
    const Messages& messages() const { return messages_; }
    const LiveFolder& disk() const { return disk_; }
    const Opener& opener() const { return opener_; }
    const PictureCache& pictures() const { return pictures_; }
    const Player& player() const { return player_; }
    const ComparisonState& comparison() const { return comparison_; }
    const FindingsState& findings() const { return findings_; }
    const NewArt& new_art() const { return new_art_; }
    const VisitedTypes& visits() const { return visits_; }
    const SavedFiles& saved_files() const { return saved_files_; }

    // Every part is up to date when this returns.
    void apply(Command command);

private:
    struct Dispatcher;
    void finish_typing();
    void update_parts();

    LoadedProject project_;
    Messages messages_;
    LiveFolder disk_{project_, messages_};
    Opener opener_{project_, messages_, disk_};
    PictureCache pictures_;
    Player player_;
    ComparisonState comparison_;
    FindingsState findings_;
    NewArt new_art_{project_, messages_};
    VisitedTypes visits_;
    SavedFiles saved_files_;
};

}  // namespace tickscope
