#include "analysis/compare.h"

#include <tuple>

#include "formats/line_pairs.h"
#include "play/explain.h"
#include "play/trace.h"

namespace tickscope {
namespace {

constexpr std::int64_t most_compared_turns = 2000000;

std::string cell_or_gone(const Cell& cell) { return cell.index() == 0 ? "gone" : cell_text(cell); }

std::string fault_in(const Trace& trace, Tick frame) {
    return std::string(trace.fault && trace.fault->frame == frame ? halt_kind_names[trace.fault->halt.kind] : "none");
}

std::optional<FirstDifference> first_in_traces(const Trace& a, const Trace& b, Tick frames) {
    for (Tick frame = 0; frame <= frames; ++frame) {
        if ((a.fault && a.fault->frame == frame) || (b.fault && b.fault->frame == frame)) {
            if (fault_in(a, frame) == fault_in(b, frame)) break;
            return FirstDifference{frame, "fault", fault_in(a, frame), fault_in(b, frame)};
        }
        const auto row = static_cast<std::size_t>(frame);
        for (std::size_t i = 0; i < a.columns.size(); ++i) {
            const Cell& left = a.columns[i].cells[row];
            const Cell& right = b.columns[i].cells[row];
            if (left != right)
                return FirstDifference{frame, std::string(a.columns[i].name), cell_or_gone(left), cell_or_gone(right)};
        }
    }
    return std::nullopt;
}

// The two may be of different mods.
bool look_alike(const ActorPart& a, const ActorPart& b) {
    return std::tie(a.place, a.id, a.picture.frame, a.offset) == std::tie(b.place, b.id, b.picture.frame, b.offset);
}

std::string part_text(const ActorPart& part) {
    if (part.id.empty()) return "none";
    const ArtFrame frame = part.picture.frame;
    return (frame < 0 ? text_of("{}, not drawn", part.id) : text_of("{} frame {}", part.id, frame)) +
           (part.offset ? text_of(" at {},{},{}", part.offset->x, part.offset->y, part.offset->z) : "");
}

std::optional<FirstDifference> first_in_parts(const Simulation& a, const Simulation& b, Tick frames) {
    World left = a.start();
    World right = b.start();

    for (std::int64_t turns = 0; left.frame <= frames && left.subject && right.subject && !left.halt && !right.halt &&
                                 turns < most_compared_turns;) {
        const std::vector<ActorPart> left_parts = left.subject->parts(a);
        const std::vector<ActorPart> right_parts = right.subject->parts(b);
        const auto [x, y] = std::ranges::mismatch(left_parts, right_parts, look_alike);
        if (x != left_parts.end() && y != right_parts.end())
            return FirstDifference{left.frame, std::string(x->place), part_text(*x), part_text(*y)};
        turns += static_cast<std::int64_t>(left.live_objects());
        a.step(left);
        b.step(right);
    }
    return std::nullopt;
}

std::optional<FirstDifference> first_difference(const Simulation& a, const Simulation& b, Tick frames) {
    const TypeKind kind = a.subject().kind;
    if (kind != b.subject().kind)
        return FirstDifference{0, "kind", std::string(type_kind_names[kind]),
                               std::string(type_kind_names[b.subject().kind])};
    const auto traced = first_in_traces(trace(a, frames), trace(b, frames), frames);

    const auto in_parts = first_in_parts(a, b, traced ? traced->frame - 1 : frames);
    return in_parts ? in_parts : traced;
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
    Comparison comparison{first_difference(a, b, frames)};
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
