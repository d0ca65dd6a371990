// What every panel is handed in a redraw. A panel reads the page's state and sends commands, which are applied after
// the redraw; it keeps only its own scroll and zoom.
#pragma once

#include "gfx/sprite_renderer.h"
#include "page_state/page_state.h"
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

struct PanelContext {
    const PageState& state;
    Widgets& widgets;
    SpriteRenderer& sprites;
    std::vector<Command> commands;
    std::vector<BrowserRequest> requests;
    std::string shortcut;             // A key that no control took.
    bool wants_calculation = false;   // A panel asks for it to be brought to the front.
    bool follows_wall_clock = false;  // Something on screen moves between the subject's game frames.
    bool has_more_to_do = false;      // A panel is part of the way through some work, and needs another redraw.
    bool embedded = false;            // In the compact player, which has no shortcuts and no source pane.

    const Scenario& scenario() const { return state.project().scenario(); }
    const Mod& mod() const { return state.project().mod(); }
    const Selection* selection() const { return state.player().selection(); }
    // What to base a SetSetup on. It includes those sent in this redraw, so that one control does not undo another.
    const Setup& latest_setup() const;

    void send(Command command);
    void request(BrowserRequest wanted) { requests.push_back(std::move(wanted)); }
    void show_source(const Place& place) { request({"show-source", place.file, {}, place.line}); }
};

}  // namespace tickscope
