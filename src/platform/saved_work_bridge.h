// Hands the user's work to the browser's store (web/src/store/) whenever it changes, and takes it back.
#pragma once

#include "page_state/page_state.h"
#include "scenario/json.h"

namespace tickscope {

class SavedWorkBridge {
public:
    // A drag changes it on every redraw, so unless `at_once` it is sent a few times a second at most.
    // True if something was sent. If the INI files are those of the last message, their bytes are left out.
    bool send_changes(const PageState& state, double now, bool at_once = false);
    bool has_changes(const PageState& state) const {
        return state.project().has_work() && !work_sent_.has_seen(state.project().work_revision());
    }

    // From a "restore" message.
    void restore(PageState& state, const Json& message, std::string_view bytes, std::vector<Incoming> art);

private:
    bool has_sent_files(const PageState& state) const;

    Watch<> work_sent_;
    Watch<> displaced_sent_;
    double sent_at_ = 0;
    bool has_waited_ = false;
    // The INI files whose bytes the browser has from the last message.
    Watch<> workspace_sent_;
    std::vector<std::weak_ptr<const IniFile>> sent_files_;
    Json sent_inis_;
};

}  // namespace tickscope
