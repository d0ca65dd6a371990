#include "reports/exports.h"

#include "play/wall_clock.h"

namespace tickscope {
namespace {

constexpr std::int64_t most_csv_cells = 20000000;

std::string csv_cells(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell& cell : cells)
        text += "," + (std::holds_alternative<std::string_view>(cell) ? csv_text(cell_text(cell)) : cell_text(cell));
    return text;
}

// The columns for what the subject holds. A slot has one. Things that come and go have four each, which one keeps
// while it lives and then leaves to a newcomer.
class PartColumns {
public:
    void make_room_for(const std::vector<ActorPart>& parts) {
        std::map<std::string_view, std::size_t> counts;
        for (const ActorPart& part : parts) {
            Place& place = place_of(part);
            if (!part.id.empty()) place.seats.resize(std::max(place.seats.size(), ++counts[part.place]));
        }
    }

    std::int64_t count() const {
        std::int64_t count = 0;
        for (const Place& place : places_) count += std::ssize(place.seats) * (place.is_crowd ? 4 : 1);
        return count;
    }

    std::string header() const {
        std::string text;
        for (const Place& place : places_) {
            for (std::size_t number = 1; number <= place.seats.size(); ++number) {
                text += place.is_crowd ? text_of(",{0}_{1},{0}_{1}_x,{0}_{1}_y,{0}_{1}_z", place.name, number)
                                       : text_of(",{}", place.name);
            }
        }
        return text;
    }

    // Call for each game frame in order, once there is room for all.
    std::string row(const std::vector<ActorPart>& parts) {
        std::string text;
        for (Place& place : places_) {
            for (const ActorPart* part : place.seat(parts)) {
                text += "," + (part ? csv_text(cell_text(SlotCell{part->id, part->picture.frame})) : "");
                if (!place.is_crowd) continue;
                text += part && part->offset ? text_of(",{},{},{}", part->offset->x, part->offset->y, part->offset->z)
                                             : ",,,";
            }
        }
        return text;
    }

private:
    struct Place {
        std::string_view name;
        bool is_crowd = false;
        std::vector<std::optional<std::int64_t>> seats;  // The serial in each.

        // Who is in each seat now.
        std::vector<const ActorPart*> seat(const std::vector<ActorPart>& parts) {
            std::map<std::int64_t, const ActorPart*> standing;
            for (const ActorPart& part : parts) {
                if (part.place == name && !part.id.empty()) standing[part.serial.value_or(0)] = &part;
            }
            std::vector<const ActorPart*> seated(seats.size());
            for (std::size_t i = 0; i < seats.size(); ++i) {
                if (!seats[i]) continue;
                const auto stays = standing.extract(*seats[i]);
                stays ? void(seated[i] = stays.mapped()) : seats[i].reset();
            }
            for (std::size_t i = 0; i < seats.size() && !standing.empty(); ++i) {
                if (seats[i]) continue;
                std::tie(seats[i], seated[i]) = *standing.begin();
                standing.erase(standing.begin());
            }
            return seated;
        }
    };

    Place& place_of(const ActorPart& part) {
        const auto known = std::ranges::find(places_, part.place, &Place::name);
        return known == places_.end() ? places_.emplace_back(part.place, part.serial.has_value()) : *known;
    }

    std::vector<Place> places_;
};

// Where text that starts a list item would start another list, a rule or a heading's underline.
std::size_t block_mark_in(std::string_view text) {
    const std::size_t start = text.find_first_not_of(' ');
    const std::size_t mark = text.find_first_not_of("0123456789", start);
    if (mark == std::string_view::npos) return mark;
    const bool ends_word = mark + 1 == text.size() || text[mark + 1] == ' ';
    const bool is_mark = mark == start ? std::string_view("-+=").contains(text[mark])
                                       : ends_word && std::string_view(".)").contains(text[mark]);
    return is_mark ? mark : std::string_view::npos;
}

// The last three tests keep addresses from becoming links.
std::string markdown_text(std::string_view text) {
    const std::string plain = printable(text);
    const std::size_t block_mark = block_mark_in(plain);
    std::string escaped;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const std::string_view rest = std::string_view(plain).substr(at);
        if (at == block_mark || std::string_view("\\`*_[]<>&|~#$").contains(rest[0]) || rest[0] == '@' ||
            rest.starts_with("://") ||
            (rest[0] == '.' && at >= 3 && same_ignoring_case(plain.substr(at - 3, 3), "www")))
            escaped += '\\';
        escaped += rest[0];
    }
    return escaped;
}

}  // namespace

std::string csv_text(std::string_view text) {
    const bool looks_like_formula = !text.empty() && (is_blank(text[0]) || std::string_view("=+-@").contains(text[0]));
    std::string cell = (looks_like_formula ? "'" : "") + printable(text);
    if (cell.find_first_of(",;\"") == std::string::npos) return cell;
    for (std::size_t at = cell.find('"'); at != std::string::npos; at = cell.find('"', at + 2)) cell.insert(at, 1, '"');
    return '"' + cell + '"';
}

Result<std::string> trace_csv(const Simulation& simulation, Tick frames, const Mode& mode) {
    const std::vector<TraceColumn> columns = simulation.kind().columns();
    PartColumns parts;
    bool has_fault = false;
    // The first playing finds the columns, and the second fills them.
    World world = simulation.start();
    for (Tick frame = 0; frame <= frames && !has_fault; ++frame, simulation.step(world)) {
        has_fault = world.halt.has_value();
        if (!has_fault) parts.make_room_for(held_parts(simulation, world));
        if ((frame + 1) * (std::ssize(columns) + parts.count()) > most_csv_cells)
            return refuse("", text_of("the CSV would be over the limit of 20,000,000 cells. Export at most {}.",
                                      count_of(std::max<Tick>(frame - 1, 0), "game frame")));
    }

    const WallClock clock(simulation, mode);
    std::string csv = "frame,seconds";
    for (const TraceColumn& column : columns) csv.append(",").append(column.name);
    csv.append(has_fault ? ",fault" : "").append(parts.header()).append("\r\n");
    world = simulation.start();
    for (Tick frame = 0; frame <= frames; ++frame, simulation.step(world)) {
        csv += text_of("{},{:.4f}", frame, clock.seconds_at(static_cast<double>(frame)));
        csv += csv_cells(world.subject && !world.halt ? world.subject->cells(simulation)
                                                      : std::vector<Cell>(columns.size()));
        if (has_fault) csv.append(",").append(world.halt ? halt_kind_names[world.halt->kind] : "");
        csv.append(parts.row(world.halt ? std::vector<ActorPart>{} : held_parts(simulation, world))).append("\r\n");
        if (world.halt) break;
    }
    return csv;
}

std::string calculations_markdown(std::string_view title, const Calculations& calculations) {
    std::string text = text_of("# {}\n", markdown_text(title));
    for (const Calculation& calculation : calculations) {
        text += text_of("\n## {}\n\n", markdown_text(calculation.title));
        for (int number = 0; const Step& step : calculation.steps) {
            const std::string bullet = text_of("{}. ", ++number);
            text += bullet + markdown_text(step_text(step)) + "\n";
            for (const Citation& input : step.inputs) {
                text += text_of("{}- {} ({})\n", std::string(bullet.size(), ' '), markdown_text(input_text(input)),
                                markdown_text(origin_text(input)));
            }
        }
        text += text_of("\n**Result:** {}\n", markdown_text(calculation.summary_and_caveat()));
    }
    return text;
}

}  // namespace tickscope
