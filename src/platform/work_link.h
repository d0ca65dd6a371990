// Hands the user's work to the browser's store (web/src/store/) whenever it changes, and takes it back.
#pragma once

#include "app/scenario/json.h"
#include "studio/studio.h"

namespace tickscope {

class WorkLink {
public:
    // A drag changes it on every redraw, so unless `at_once` it is sent a few times a second at most.
    // True if something was sent. If the INI files are those of the last message, their bytes are left out.
    bool send_changes(const Studio& studio, double now, bool at_once = false);
    bool has_changes(const Studio& studio) const { return studio.has_work() && studio.revisions().work != sent_; }

    // From a "restore" message.
    void restore(Studio& studio, const Json& message, std::string_view bytes, std::vector<Incoming> art);

private:
    bool has_sent_files(const Studio& studio) const;

    int sent_ = 0;
    double sent_at_ = 0;
    bool has_waited_ = false;
    // The INI files whose bytes the browser has from the last message.
    int sent_workspace_ = -1;
    std::vector<std::weak_ptr<const IniFile>> sent_files_;
    Json sent_inis_;
};

}  // namespace tickscope
