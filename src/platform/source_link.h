// Keeps the source pane (web/src/source/) and the studio's files the same, whichever side changes them.
#pragma once

#include "app/scenario/json.h"
#include "studio/studio.h"

namespace tickscope {

class SourceLink {
public:
    // The file that the pane should show.
    void want(std::string file) { wanted_ = std::move(file); }
    // From an "edit" message. Of several between two redraws, only the last is parsed.
    void receive_edit(const Json& message, std::string text);

    // True if there was an edit.
    bool apply_edit(Studio& studio);
    void send_changes(const Studio& studio, bool open);

private:
    struct Typed {
        std::string file, text, group;
    };

    std::optional<Typed> typed_;
    std::string wanted_;
    IniFilePointer shown_;  // What the pane holds.
    std::vector<std::string> names_sent_;
    std::pair<int, const IniFile*> marks_sent_{};
    bool open_ = false;
};

}  // namespace tickscope
