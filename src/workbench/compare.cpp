#include "workbench/compare.h"

#include "explain/explain.h"
#include "formats/line_pairs.h"
#include "sim/trace.h"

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

// What the trace leaves out: an attachment or a system's particle.
struct PartLook {
    std::string_view column, id;
    ArtFrame picture = nothing_drawn;
    std::optional<Coord> offset;

    bool operator==(const PartLook&) const = default;

    std::string text() const {
        if (id.empty()) return "none";
        return (picture < 0 ? text_of("{}, not drawn", id) : text_of("{} frame {}", id, picture)) +
               (offset ? text_of(" at {},{},{}", offset->x, offset->y, offset->z) : "");
    }
};

void look_at_parts(const Simulation& simulation, const World& world, std::vector<PartLook>& looks) {
    const Mod& mod = simulation.mod();
    looks.clear();
    if (const auto* structure = std::get_if<Structure>(&world.subject)) {
        for (const Slot slot : slot_names.values()) {
            const std::optional<Anim>& anim = structure->attachments[slot].anim;
            looks.push_back(anim ? PartLook{slot_names[slot], mod.anims[anim->type].id,
                                            anim->shape(silently, mod, simulation.script().setup.detail)}
                                 : PartLook{slot_names[slot]});
        }
    } else if (const auto* system = std::get_if<ParticleSystem>(&world.subject)) {
        for (const Particle& particle : system->particles) {
            looks.push_back({"particle", mod.particles[particle.type].id, particle.shape(silently, mod),
                             particle.position - system->position});
        }
    }
}

std::optional<FirstDifference> first_in_parts(const Simulation& a, const Simulation& b, Tick frames) {
    World left = a.start();
    World right = b.start();
    std::vector<PartLook> left_looks;
    std::vector<PartLook> right_looks;
    for (std::int64_t turns = 0;
         left.frame <= frames && !left.is_over() && !right.is_over() && turns < most_compared_turns;) {
        look_at_parts(a, left, left_looks);
        look_at_parts(b, right, right_looks);
        const auto [x, y] = std::ranges::mismatch(left_looks, right_looks);
        if (x != left_looks.end() && y != right_looks.end())
            return FirstDifference{left.frame, std::string(x->column), x->text(), y->text()};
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
    auto traced = first_in_traces(trace(a, frames), trace(b, frames), frames);
    if (kind != TypeKind::Building && kind != TypeKind::ParticleSystem) return traced;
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

std::string_view outcome_of(const Calculation& calculation) {
    return std::string_view(calculation.summary).substr(0, calculation.summary.size() - calculation.caveat.size());
}

CalculationPair paired(std::optional<Calculation> a, std::optional<Calculation> b) {
    CalculationPair pair{std::move(a), std::move(b)};
    pair.differs = pair.result_differs =
        !pair.a || !pair.b || pair.a->result != pair.b->result || outcome_of(*pair.a) != outcome_of(*pair.b);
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
