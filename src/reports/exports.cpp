#include "reports/exports.h"

#include "play/wall_clock.h"

namespace tickscope {
namespace {

std::string csv_text(std::string_view text) {
    const bool looks_like_formula = !text.empty() && (is_blank(text[0]) || std::string_view("=+-@").contains(text[0]));
    std::string cell = (looks_like_formula ? "'" : "") + printable(text);
    if (cell.find_first_of(",;\"") == std::string::npos) return cell;
    for (std::size_t at = cell.find('"'); at != std::string::npos; at = cell.find('"', at + 2)) cell.insert(at, 1, '"');
    return '"' + cell + '"';
}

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

std::string trace_csv(const Simulation& simulation, Tick frames, const Mode& mode) {
    const Trace traced = trace(simulation, frames);
    const WallClock clock(simulation, mode);
    std::string csv = "frame,seconds";
    for (const Trace::Column& column : traced.columns) csv.append(",").append(column.name);
    csv += traced.fault ? ",fault\r\n" : "\r\n";
    for (Tick frame = 0; frame <= (traced.fault ? traced.fault->frame : frames); ++frame) {
        csv += text_of("{},{:.4f}", frame, clock.seconds_at(static_cast<double>(frame)));
        const bool stops = traced.fault && traced.fault->frame == frame;
        for (const Trace::Column& column : traced.columns) {
            const Cell cell = stops ? Cell{} : column.cells[static_cast<std::size_t>(frame)];
            csv += "," + (std::holds_alternative<std::string_view>(cell) ? csv_text(cell_text(cell)) : cell_text(cell));
        }
        if (traced.fault) csv.append(",").append(stops ? halt_kind_names[traced.fault->halt.kind] : "");
        csv += "\r\n";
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
