#include "ui/panel_context.h"

namespace tickscope {

const Setup& PanelContext::latest_setup() const {
    const Setup* latest = &scenario().script.setup;
    for (const Command& command : commands) {
        if (const auto* sent = std::get_if<SetSetup>(std::get_if<ScriptChange>(&command))) latest = &sent->setup;
    }
    return *latest;
}

void PanelContext::send(Command command) { commands.push_back(std::move(command)); }

}  // namespace tickscope
