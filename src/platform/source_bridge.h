// Keeps the source pane (web/src/source/) and the project's files the same, whichever side changes them.
#pragma once

#include "page_state/page_state.h"
#include "scenario/json.h"

namespace tickscope {

class SourceBridge {
public:
    // The file that the pane should show.
    void want(std::string file) { wanted_ = std::move(file); }
    // From an "edit" message.
    void receive_edit(PageState& state, const Json& message, std::string text);
    // Notes that the project's file has caught up with the pane, so that it is not sent back.
    void follow_typing(const LoadedProject& project);
    void send_changes(const PageState& state, bool open);

private:
    std::string wanted_;
    IniFilePointer shown_;  // What the pane holds.
    bool is_typed_in_ = false;
    std::vector<std::string> names_sent_;
    Watch<std::pair<Revision, const IniFile*>> marks_sent_;
    Watch<bool> open_sent_{false};
};

}  // namespace tickscope
