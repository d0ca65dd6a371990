#include "analysis/compare.h"

#include <tuple>

#include "formats/line_pairs.h"
#include "play/explain.h"
#include "play/trace.h"

namespace tickscope {
namespace {

constexpr std::int64_t most_compared_turns = 1000000;

std::string cell_or_gone(const Cell& cell) { return cell.index() == 0 ? "gone" : cell_text(cell); }

std::string fault_in(const World& world) {
    return std::string(world.halt ? halt_kind_names[world.halt->kind] : "none");
}

// Null if the part shows nothing from a file.
const ShapeFile* file_shown(const ActorPart& part) {
    const auto [file, frame] = part.picture;
    return file && file->exists() && frame >= 0 && !part.colour ? file : nullptr;
}

// The two may be of different mods, so files go by name.
auto looks_of(const ActorPart& part) {
    const ShapeFile* file = file_shown(part);
    return std::tuple(part.place, part.id, part.picture.frame, file ? std::string_view(file->name) : "",
                      file ? file->frames : 0, part.offset, part.shift, part.z_adjust, part.y_sort, part.translucency,
                      part.palette, part.colour, part.tiled, part.damage);
}

std::string picture_words(const ActorPart& part) {
    const ArtFrame frame = part.picture.frame;
    if (part.id.empty()) return frame < 0 ? "none" : text_of("picture {}", frame);
    return frame < 0 ? text_of("{}, not drawn", part.id) : text_of("{} picture {}", part.id, frame);
}

std::string file_words(const ActorPart& part) {
    const ShapeFile* file = file_shown(part);
    if (!file) return "none";
    return text_of("{} ({}{})", file->name, count_of(file->frames, "picture"), file->assumed() ? ", assumed" : "");
}

std::string palette_words(PaletteId palette) {
    constexpr std::array<std::string_view, palette_count> words{
        "the unit palette",      "the unit palette in the first house's colour",
        "the animation palette", "the terrain palette",
        "the stand-in palette",  "the projectile palette",
        "the Tiberium palette"};
    return std::string(words[static_cast<int>(palette)]);
}

// Everything in looks_of, each under its name.
std::vector<std::pair<std::string_view, std::string>> aspects_of(const ActorPart& part) {
    const auto& [offset, colour] = std::tie(part.offset, part.colour);
    return {{"", picture_words(part)},
            {"the file of ", file_words(part)},
            {"the position of ", offset ? text_of("{},{},{} leptons", offset->x, offset->y, offset->z) : "none"},
            {"the screen offset of ", text_of("{},{} pixels", part.shift.x, part.shift.y)},
            {"the depth of ", std::to_string(part.z_adjust)},
            {"the drawing order of ", std::to_string(part.y_sort)},
            {"the translucency of ", text_of("{}%", part.translucency)},
            {"the tiling of ", part.tiled ? "on" : "off"},
            {"the palette of ", part.palette ? palette_words(*part.palette) : "none"},
            {"the colour of ", colour ? text_of("{},{},{}", colour->r, colour->g, colour->b) : "none"},
            {"the damage from ", std::to_string(part.damage)}};
}

std::optional<FirstDifference> first_in_parts(const std::vector<ActorPart>& a, const std::vector<ActorPart>& b,
                                              Tick frame) {
    const auto [x, y] = std::ranges::mismatch(a, b, {}, looks_of, looks_of);
    if (x == a.end() && y == b.end()) return std::nullopt;
    const auto& [known, parts] = x == a.end() ? std::tie(y, b) : std::tie(x, a);
    std::string name(known->place);
    if (known->serial)
        name += text_of(" {}", std::ranges::count(parts.begin(), known + 1, known->place, &ActorPart::place));
    const auto left = aspects_of(x == a.end() ? ActorPart{} : *x);
    const auto right = aspects_of(y == b.end() ? ActorPart{} : *y);
    const auto [from, to] = std::ranges::mismatch(left, right);
    if (from == left.end()) return FirstDifference{frame, "place", std::string(x->place), std::string(y->place)};
    return FirstDifference{frame, std::string(from->first) + name, from->second, to->second};
}

// The trace's columns keep the engine's names.
std::string plain_column_name(std::string_view name) {
    if (name == "stage") return "the picture counter";
    return std::string(name == "shape" ? "the picture" : name);
}

std::optional<FirstDifference> first_in_cells(const Simulation& a, const World& left, const Simulation& b,
                                              const World& right) {
    const std::vector<TraceColumn> columns = a.kind().columns();
    const auto cells_of = [&](const Simulation& simulation, const World& world) {
        return world.subject ? world.subject->cells(simulation) : std::vector<Cell>(columns.size());
    };
    const std::vector<Cell> x = cells_of(a, left);
    const std::vector<Cell> y = cells_of(b, right);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (x[i] != y[i])
            return FirstDifference{left.frame, plain_column_name(columns[i].name), cell_or_gone(x[i]),
                                   cell_or_gone(y[i])};
    }
    return std::nullopt;
}

Comparison played_together(const Simulation& a, const Simulation& b, Tick frames) {
    const TypeKind kind = a.subject().kind;
    if (kind != b.subject().kind)
        return {FirstDifference{0, "kind", std::string(type_kind_names[kind]),
                                std::string(type_kind_names[b.subject().kind])}};
    World left = a.start();
    World right = b.start();
    for (std::int64_t turns = 0;; a.step(left), b.step(right)) {
        if (fault_in(left) != fault_in(right))
            return {FirstDifference{left.frame, "fault", fault_in(left), fault_in(right)}};
        if (left.halt) return {.alike_until = frames};
        auto first = first_in_cells(a, left, b, right);
        if (!first) first = first_in_parts(all_parts(a, left), all_parts(b, right), left.frame);
        if (first) return {first};
        if (left.is_over() || left.frame >= frames) return {.alike_until = frames};
        turns += static_cast<std::int64_t>(left.live_objects());
        if (turns > most_compared_turns) return {.alike_until = left.frame};
    }
}

std::string words_and_inputs(const Step& step) {
    std::string text = step_text(step);
    for (const Citation& input : step.inputs) text += "\n" + input.value;
    return text;
}

std::vector<std::string_view> step_titles(const std::optional<Calculation>& calculation) {
    std::vector<std::string_view> titles;
    if (!calculation) return titles;
    for (const Step& step : calculation->steps) titles.emplace_back(step.title);
    return titles;
}

CalculationPair paired(std::optional<Calculation> a, std::optional<Calculation> b) {
    CalculationPair pair{std::move(a), std::move(b)};
    pair.differs = pair.result_differs =
        !pair.a || !pair.b || pair.a->result != pair.b->result || pair.a->summary != pair.b->summary;
    for (const LinePair& steps : pair_lines(step_titles(pair.a), step_titles(pair.b))) {
        const bool differs =
            !steps.same || words_and_inputs(pair.a->steps[*steps.a]) != words_and_inputs(pair.b->steps[*steps.b]);
        pair.steps.push_back({steps.a, steps.b, differs});
        pair.differs = pair.differs || differs;
    }
    return pair;
}

}  // namespace

Comparison compare_simulations(const Simulation& a, const Simulation& b, Tick frames, const Mode& mode) {
    Comparison comparison = played_together(a, b, frames);
    Calculations others = explain(b, mode);
    for (Calculation& calculation : explain(a, mode)) {
        std::optional<Calculation> other;
        if (const auto found = std::ranges::find(others, calculation.id, &Calculation::id); found != others.end()) {
            other = std::move(*found);
            others.erase(found);
        }
        comparison.calculations.push_back(paired(std::move(calculation), std::move(other)));
    }
    for (Calculation& other : others) comparison.calculations.push_back(paired(std::nullopt, std::move(other)));
    return comparison;
}

}  // namespace tickscope
