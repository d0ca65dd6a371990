// Keeps the source pane (web/src/source/) and the studio's files the same, whichever side changes them.
#pragma once

#include "app/scenario/json.h"
#include "studio/studio.h"

namespace tickscope {

class SourceLink {
public:
    // The file that the pane should show.
    void want(std::string file) { wanted_ = std::move(file); }
    // From an "edit" message. Several between two redraws are parsed once.
    void receive_edit(const Json& message, const std::string& text);

    // True if there was an edit.
    bool apply_edit(Studio& studio);
    void send_changes(const Studio& studio, bool open);

private:
    std::optional<std::string> typed_group_;  // If there are edits that the studio has not had.
    std::string wanted_;
    IniFilePointer shown_;   // What the pane holds.
    std::string pane_text_;  // Edits come as changes to this.
    std::vector<std::string> names_sent_;
    std::pair<int, const IniFile*> marks_sent_{};
    bool open_ = false;
};

}  // namespace tickscope
