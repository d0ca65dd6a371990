// Carries a followed folder's changes from the browser (web/src/live/), and the files to be saved to it.
#pragma once

#include "page_state/page_state.h"
#include "platform/dropped_files.h"

namespace tickscope {

// From an object with a key and a name. Null gives no folder.
Folder folder_from(const Json& folder);

class FolderBridge {
public:
    // False for a message that is not about a folder or saving.
    bool receive(PageState& state, DroppedFiles& files, const Json& message);
    // Call when no input is waiting, so that a save has all that was typed before it. True if it did anything.
    bool send_changes(PageState& state);

private:
    void save(PageState& state, const std::string& path, bool all_edited);

    struct WantedSave {
        std::string path;
        bool all_edited = false;
    };
    std::optional<WantedSave> wanted_;
    std::vector<std::string> keys_sent_;
};

}  // namespace tickscope
