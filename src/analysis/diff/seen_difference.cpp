#include "analysis/diff/seen_difference.h"

#include <algorithm>

#include "play/trace.h"

namespace tickscope {
namespace {

constexpr std::size_t most_turns_watched = 60000;

// Columns of a trace that are counters, or that the parts on the stage show anyway.
constexpr std::string_view unseen_columns[]{
    "delay", "stage",    "loops_left", "life",   "interval",  "state",  "reload", "countdown", "vz",          "type",
    "shape", "sequence", "action",     "turret", "direction", "muzzle", "prone",  "explosion", "translucency"};

const ShapeFile* file_drawn(const ActorPart& part) {
    const auto [file, frame] = part.picture;
    return file && file->exists() && frame >= 0 && frame < file->frames && !part.colour ? file : nullptr;
}

// Debris and the like have a place and no file.
bool is_on_show(const ActorPart& part) {
    return file_drawn(part) || part.colour || (!part.picture.file && part.offset);
}

std::string drawn_words(const ActorPart& part) {
    if (const ShapeFile* file = file_drawn(part)) return text_of("picture {} of {}", part.picture.frame, file->name);
    return is_on_show(part) ? "something" : "nothing";
}

// Empty if they look alike.
std::string picture_difference(const ActorPart& before, const ActorPart& after, ChangedArt& art) {
    const ShapeFile* old_file = file_drawn(before);
    const ShapeFile* new_file = file_drawn(after);
    const auto other_picture = [&] { return text_of("shows {}, was {}", drawn_words(after), drawn_words(before)); };
    if (!old_file || !new_file)
        return old_file || new_file || is_on_show(before) != is_on_show(after) ? other_picture() : "";
    // A standing object's shadow is found from the length of its file.
    const bool shadow_moves = after.id.empty() && !after.offset && old_file->frames != new_file->frames;
    if (shadow_moves || !art.look_alike(*old_file, *new_file)) {
        if (!same_ignoring_case(old_file->name, new_file->name)) return other_picture();
        return (new_file->assumed() ? "has lost its art, " : "has new art in ") + new_file->name;
    }
    if (before.picture.frame == after.picture.frame) return "";
    return text_of("shows picture {}, was {}", after.picture.frame, before.picture.frame);
}

std::string part_difference(const ActorPart& before, const ActorPart& after, ChangedArt& art, bool compares_palettes) {
    if (std::string words = picture_difference(before, after, art); !words.empty()) return words;
    if (before.damage != after.damage) return text_of("deals {} damage, was {}", after.damage, before.damage);
    if (!is_on_show(after)) return "";
    if (before.shift != after.shift)
        return text_of("is drawn at {},{}, was {},{}", after.shift.x, after.shift.y, before.shift.x, before.shift.y);
    if (before.offset != after.offset) return "is in another place";
    if (before.translucency != after.translucency)
        return text_of("is {}% see-through, was {}%", after.translucency, before.translucency);
    if (before.z_adjust != after.z_adjust || before.y_sort != after.y_sort) return "is drawn at another depth";
    if (before.colour != after.colour || (compares_palettes && before.palette != after.palette))
        return "has other colours";
    return before.tiled == after.tiled ? "" : "is tiled differently";
}

std::vector<ActorPart> parts_that_count(const Simulation& simulation, const World& world) {
    std::vector<ActorPart> parts = all_parts(simulation, world);
    std::erase_if(parts, [](const ActorPart& part) { return part.serial && part.damage == 0 && !is_on_show(part); });
    return parts;
}

std::optional<SeenDifference> in_parts(const std::vector<ActorPart>& before, const std::vector<ActorPart>& after,
                                       ChangedArt& art, bool compares_palettes) {
    const ActorPart absent;
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        const ActorPart& old_part = i < before.size() ? before[i] : absent;
        const ActorPart& new_part = i < after.size() ? after[i] : absent;
        if (!old_part.picture.file && !new_part.picture.file && !old_part.offset && !new_part.offset &&
            old_part.colour == new_part.colour)
            continue;
        const std::string words = part_difference(old_part, new_part, art, compares_palettes);
        if (words.empty()) continue;
        const ActorPart& part = is_on_show(new_part) || i >= before.size() ? new_part : old_part;
        const std::string_view name = part.serial ? part.id : part.place;
        return SeenDifference{0, text_of("{} {}", name, words), part.id,
                              file_drawn(part) && file_drawn(part)->assumed(),
                              file_drawn(part) ? std::string_view(file_drawn(part)->name) : ""};
    }
    return std::nullopt;
}

// Empty if both go on, or both end alike.
std::string ending_difference(const World& before, const World& after) {
    if (after.halt && !(before.halt && before.halt->kind == after.halt->kind))
        return text_of("it stops: {}", after.halt->reason);
    if (before.halt && !after.halt) return "it no longer stops the game";
    if (after.halt || before.gone_in == after.gone_in) return "";
    return after.gone_in ? "it has ended, and used to go on" : "it goes on, and used to end";
}

std::optional<SeenDifference> in_cells(const std::vector<Cell>& before, const std::vector<Cell>& after,
                                       std::span<const TraceColumn> columns) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (before[i] == after[i] || std::ranges::contains(unseen_columns, columns[i].name)) continue;
        return SeenDifference{0,
                              text_of("{} is {}, was {}", columns[i].name, cell_text(after[i]), cell_text(before[i]))};
    }
    return std::nullopt;
}

bool shows_a_lead(const Simulation& simulation, const World& world, std::span<const ActorPart> parts,
                  std::span<const std::string_view> leads) {
    const auto is_lead = [&](std::string_view id) { return std::ranges::contains(leads, id); };
    const bool has_turned = world.subject && world.subject->type() != simulation.subject();
    return std::ranges::any_of(parts, is_lead, &ActorPart::id) ||
           (has_turned && is_lead(simulation.mod().registry[world.subject->type()].id));
}

bool stands_alike(const ActorPart& earlier, const ActorPart& later) {
    return earlier.picture.frame == later.picture.frame && earlier.offset == later.offset;
}

}  // namespace

std::optional<SeenDifference> first_seen_difference(const Simulation& before, const Simulation& after,
                                                    const Watching& watching, ChangedArt& art) {
    const std::vector<TraceColumn> columns = after.kind().columns();
    const bool has_seen_columns = std::ranges::any_of(
        columns, [](const TraceColumn& column) { return !std::ranges::contains(unseen_columns, column.name); });
    World left = before.start();
    World right = after.start();
    std::vector<ActorPart> earlier;
    Tick moved_in = after.script().events.empty() ? 0 : after.script().events.back().frame;
    for (std::size_t turns = 0;; before.step(left), after.step(right)) {
        const Tick frame = std::max(left.frame, right.frame);
        if (std::string words = ending_difference(left, right); !words.empty()) return SeenDifference{frame, words};
        if (right.halt) return std::nullopt;
        std::vector<ActorPart> parts = parts_that_count(after, right);
        auto seen = in_parts(parts_that_count(before, left), parts, art, watching.compares_palettes);
        if (!seen && right.subject && has_seen_columns)
            seen = in_cells(left.subject->cells(before), right.subject->cells(after), columns);
        if (seen) {
            seen->frame = frame;
            return seen;
        }
        if (!std::ranges::equal(earlier, parts, stands_alike)) moved_in = std::max(moved_in, frame);
        turns += left.live_objects() + right.live_objects();
        if ((left.is_over() && right.is_over()) || turns > most_turns_watched) return std::nullopt;
        if ((frame >= watching.frames || frame - moved_in > watching.still_frames) &&
            (frame >= watching.most_frames || !shows_a_lead(after, right, parts, watching.leads)))
            return std::nullopt;
        earlier = std::move(parts);
    }
}

}  // namespace tickscope
