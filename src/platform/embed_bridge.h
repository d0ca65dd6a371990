// Carries out a host page's commands in the compact player, and reports the player's state to it.
// web/src/embed/messages.ts describes both. They come from other people's pages, so every field is checked.
#pragma once

#include <tuple>

#include "analysis/completion/snippet.h"
#include "scenario/json.h"
#include "ui/player_page.h"

namespace tickscope {

class EmbedBridge {
public:
    // False if the message is not for the player.
    bool receive(PageState& state, const Json& message, std::string_view bytes);
    void send_changes(const PageState& state);

    PlayerPage page;

private:
    // How to open the scenario that arrives next.
    struct Opening {
        std::string subject;
        SnippetPage page;
        bool is_snippet = false;
        std::optional<std::string> view;
        std::optional<GameSpeed> speed;
        std::optional<Tick> frame;
        std::optional<bool> playing;
        double pace = 1;
    };

    Result<void> run_host_command(PageState& state, std::string_view command);
    Result<void> open(PageState& state, std::string_view name, std::string_view scenario);

    std::optional<Opening> opening_;  // Empty after a refused "open", whose scenario is then passed over.
    bool opened_ = false;
    Watch<std::pair<Revision, Revision>> scenario_sent_;
    Watch<std::tuple<Tick, bool, double>> transport_sent_;
    Json report_;
    Watch<int> height_sent_{0};
};

}  // namespace tickscope
