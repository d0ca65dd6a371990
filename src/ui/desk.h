// What every panel is handed in a redraw. A panel reads the studio and sends commands, which run after the redraw;
// it keeps only its own scroll and zoom.
#pragma once

#include "gfx/sprite_renderer.h"
#include "studio/studio.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/widgets.h"

namespace tickscope {

// Something that only the browser can do. web/src/protocol.ts lists the types.
struct BrowserRequest {
    std::string_view type;
    std::string name;
    std::string bytes;
    int number = 0;
};

using Command = std::function<void(Studio&)>;

struct Desk {
    const Studio& studio;
    Widgets& widgets;
    SpriteRenderer& sprites;
    std::vector<Command> commands;
    std::vector<BrowserRequest> requests;
    std::string shortcut;             // A key that no control took.
    bool wants_calculation = false;   // A panel asks for it to be brought to the front.
    bool follows_wall_clock = false;  // Something on screen moves between the subject's game frames.
    bool embedded = false;            // In the compact player, which has no shortcuts and no source pane.

    void send(Command command) { commands.push_back(std::move(command)); }
    void ask(BrowserRequest request) { requests.push_back(std::move(request)); }

    void change_script(std::function<void(Scenario&)> change) {
        send([change = std::move(change)](Studio& target) { target.change_script(change); });
    }
    void change_mod(std::function<void(Workspace&)> change) {
        send([change = std::move(change)](Studio& target) { target.change_mod(change); });
    }
    void fire(Event event) {
        send([event = std::move(event)](Studio& target) { target.fire(event); });
    }
    void pause_at(Tick frame) {
        send([frame](Studio& target) { target.pause_at(frame); });
    }
    void tell(Diagnostic message) {
        send([message = std::move(message)](Studio& target) { target.tell(message); });
    }
    void show_source(const Place& place) { ask({"show-source", place.file, {}, place.line}); }
};

// Keeps what a panel has worked out until what it came from changes.
template <class Key, class Value>
class Memo {
public:
    template <class Make>
    Value& get(const Key& key, Make make) {
        if (!kept_ || kept_->first != key) kept_.emplace(key, make());
        return kept_->second;
    }

private:
    std::optional<std::pair<Key, Value>> kept_;
};

}  // namespace tickscope
