// Carries out a host page's commands in the compact player, and reports the player's state to it.
// web/src/embed/messages.ts describes both. They come from other people's pages, so every field is checked.
#pragma once

#include "app/scenario/json.h"
#include "ui/player_page.h"

namespace tickscope {

class PlayerLink {
public:
    // False if the message is not for the player.
    bool receive(Studio& studio, const Json& message, std::string_view bytes);
    void send_changes(const Studio& studio);

    PlayerPage page;

private:
    // How to open the scenario that arrives next.
    struct Opening {
        std::string subject, file;
        std::optional<std::string> view;
        std::optional<GameSpeed> speed;
        std::optional<Tick> frame;
        std::optional<bool> playing;
        double pace = 1;
    };

    Result<void> obey(Studio& studio, std::string_view command);
    Result<void> open(Studio& studio, std::string_view name, std::string_view scenario);

    std::optional<Opening> opening_;  // Empty after a refused "open", whose scenario is then passed over.
    bool opened_ = false;
    std::optional<std::pair<int, int>> scenario_sent_;
    std::optional<std::tuple<Tick, bool, double>> transport_sent_;
    Json state_;
    int height_sent_ = 0;
};

}  // namespace tickscope
