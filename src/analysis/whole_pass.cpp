#include "analysis/whole_pass.h"

#include <unordered_map>

#include "play/trace.h"
#include "sim/playback.h"

namespace tickscope {
namespace {

constexpr std::size_t most_turns_followed = 1000000;
// Long enough to see how it was left.
constexpr Tick frames_at_rest = 30;
constexpr Tick frames_without_a_loop = 300;

using Fingerprint = std::uint64_t;

Fingerprint mixed_in(Fingerprint so_far, std::int64_t value) {
    const Fingerprint product = (so_far ^ static_cast<Fingerprint>(value)) * 0x9E3779B97F4A7C15;
    return product ^ (product >> 32);
}

// Of what can change as it plays. Within one mod, an address stands for a file.
Fingerprint fingerprint_of(const ActorPart& part) {
    const Coord offset = part.offset.value_or(Coord{});
    const Rgb colour = part.colour.value_or(Rgb{});
    Fingerprint print = mixed_in(1, reinterpret_cast<std::intptr_t>(part.picture.file));
    for (const int value : {part.picture.frame, offset.x, offset.y, offset.z, part.shift.x, part.shift.y,
                            part.translucency, int{colour.r}, int{colour.g}, int{colour.b}})
        print = mixed_in(print, value);
    return print;
}

struct Loop {
    Tick from = 0, period = 0;
};

// The longest tail that repeats, if it is at least half of the rows and comes round at least twice.
std::optional<Loop> loop_in(std::span<const Fingerprint> rows) {
    const Tick count = std::ssize(rows);
    const auto from_end = [&](Tick back) { return rows[static_cast<std::size_t>(count - 1 - back)]; };
    // Knuth, Morris and Pratt's table, built backwards: how far the tail of each length overlaps itself.
    std::vector<Tick> overlaps(rows.size() + 1);
    const auto overlap_of = [&](Tick length) -> Tick& { return overlaps[static_cast<std::size_t>(length)]; };
    std::optional<Loop> loop;
    for (Tick length = 2; length <= count; ++length) {
        Tick overlap = overlap_of(length - 1);
        while (overlap > 0 && from_end(overlap) != from_end(length - 1)) overlap = overlap_of(overlap);
        overlap_of(length) = overlap + (from_end(overlap) == from_end(length - 1) ? 1 : 0);
        const Tick period = length - overlap_of(length);
        if (2 * length >= count && 2 * period <= length) loop = {count - length, period};
    }
    return loop;
}

// The rows that a simulation shows, as far as it was followed.
struct Showing {
    std::vector<Fingerprint> rows;
    std::unordered_map<Fingerprint, Tick> last_seen;  // By part. Only for a subject without a crowd.
    bool is_over = false;

    Fingerprint row(Tick frame) const { return rows[static_cast<std::size_t>(frame)]; }
    bool shows_all_again_from(Tick frame) const {
        return !last_seen.empty() &&
               std::ranges::all_of(last_seen, [&](const auto& seen) { return seen.second >= frame; });
    }
};

Showing follow(const Simulation& simulation, Tick frames) {
    constexpr std::size_t most_parts_remembered = 20000;
    Showing showing;
    bool remembers = true;
    World world = simulation.start();
    for (std::size_t turns = 0; !world.is_over() && world.frame < frames && turns < most_turns_followed;
         simulation.step(world)) {
        Fingerprint& row = showing.rows.emplace_back();
        for (const ActorPart& part : all_parts(simulation, world)) {
            const Fingerprint print = fingerprint_of(part);
            row = mixed_in(row, static_cast<std::int64_t>(print));
            if (remembers && part.picture.frame >= 0) showing.last_seen[print] = world.frame;
        }
        remembers = remembers && showing.last_seen.size() <= most_parts_remembered;
        turns += world.live_objects();
    }
    if (!remembers) showing.last_seen.clear();
    showing.is_over = world.is_over();
    return showing;
}

// Where the loop comes round to the opening picture, or else to any new one.
Tick start_of_loop(const Showing& showing, const Loop& loop) {
    std::optional<Tick> any_change;
    for (Tick frame = loop.from; frame < loop.from + loop.period; ++frame) {
        if (showing.row(frame) == showing.row(frame + loop.period - 1)) continue;
        if (showing.row(frame) == showing.row(0)) return frame;
        any_change = any_change.value_or(frame);
    }
    return any_change.value_or(loop.from);
}

// So that the slowest thing in it, at least, is not cut off.
Tick whole_cycles_of_slowest(const Simulation& simulation) {
    Tick longest = 1;
    for (const Motion& motion : motions_of(simulation.mod(), simulation.subject())) {
        if (const auto cycle = motion.time(motion_alone(simulation, motion), frames_to_look_ahead))
            longest = std::max(longest, cycle->frames.value_or(1));
    }
    return (frames_without_a_loop + longest - 1) / longest * longest;
}

}  // namespace

WholePass whole_pass(const Simulation& simulation) {
    using enum WholePass::Ending;
    const std::vector<Event>& events = simulation.script().events;
    const Tick settled = events.empty() ? 0 : std::min(events.back().frame, most_game_frames);
    const Showing showing = follow(simulation, settled + frames_to_look_ahead);
    const auto up_to = [](Tick end, WholePass::Ending ending) {
        return WholePass{0, std::min(end, most_game_frames), ending};
    };
    if (showing.is_over) return up_to(std::ssize(showing.rows), Over);

    auto loop =
        loop_in(std::span(showing.rows).subspan(std::min(static_cast<std::size_t>(settled), showing.rows.size())));
    if (!loop) return up_to(settled + whole_cycles_of_slowest(simulation), Unknown);
    loop->from += settled;
    if (loop->period == 1) return up_to(loop->from + frames_at_rest, Rests);
    if (!events.empty() || !showing.shows_all_again_from(loop->from)) return up_to(loop->from + loop->period, Loops);
    const Tick first = start_of_loop(showing, *loop);
    return {first, first + loop->period, Loops};
}

}  // namespace tickscope
