#include "page_state/transport.h"

namespace tickscope {
namespace {

// A longer gap means that the tab was hidden, and is not caught up.
constexpr double longest_gap = 1;
// A crowd slows the game down, as it does the real one, rather than freezing the page.
constexpr std::size_t most_turns_per_redraw = 400000;

}  // namespace

void Transport::run(Playback& playback, double seconds, const Mode& mode, std::optional<Tick> last_frame) {
    if (!playing) return;
    const double passed = std::min(seconds, longest_gap) * pace;
    seconds_owed += passed;
    wall_seconds += passed;
    for (std::size_t turns = 0; turns < most_turns_per_redraw;) {
        const World& world = playback.world();
        if (world.halt) break;
        const bool at_end = world.is_over() || world.frame >= last_frame.value_or(most_game_frames);
        const double needed = at_end ? rest_before_repeat * pace
                                     : 1 / frame_rate(playback.simulation().mod().engine, world.speed, mode).per_second;
        // Refresh intervals add up with rounding, and must not fall a hair short of a whole frame.
        if (seconds_owed < needed - 1e-9) return;
        seconds_owed -= needed;
        turns += 1 + world.live_objects();
        playback.seek(at_end ? 0 : world.frame + 1);
    }
    playing = !playback.world().halt;
    seconds_owed = 0;
}

}  // namespace tickscope
