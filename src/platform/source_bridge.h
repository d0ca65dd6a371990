// Keeps the source pane (web/src/source/) and the project's files the same, whichever side changes them.
#pragma once

#include "page_state/page_state.h"
#include "scenario/json.h"

namespace tickscope {

class SourceBridge {
public:
    // The file that the pane should show.
    void want(std::string file) { wanted_ = std::move(file); }
    // From an "edit" message. Several between two redraws are parsed once.
    void receive_edit(const Json& message, const std::string& text);

    // True if there was an edit.
    bool apply_edit(PageState& state);
    void send_changes(const PageState& state, bool open);

private:
    std::optional<std::string> typed_group_;  // If there are edits that the project has not had.
    std::string wanted_;
    IniFilePointer shown_;   // What the pane holds.
    std::string pane_text_;  // Edits come as changes to this.
    std::vector<std::string> names_sent_;
    Watch<std::pair<Revision, const IniFile*>> marks_sent_;
    Watch<bool> open_sent_{false};
};

}  // namespace tickscope
