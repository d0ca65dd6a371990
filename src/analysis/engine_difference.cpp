#include "analysis/engine_difference.h"

#include "analysis/compare.h"
#include "base/format.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

// This runs after every edit. Compare looks further.
constexpr Tick frames_compared = 300;

std::string outcome_of(const Calculation& calculation) {
    return calculation.result ? quantity_text(*calculation.result, calculation.unit) : calculation.summary;
}

void add_key_differences(const Calc& calc, const Simulation& here, const Simulation& there) {
    const std::vector<Citation> others = values_of(there.mod(), there.subject());
    const std::string_view title = there.mod().engine.title;
    for (const Citation& value : values_of(here.mod(), here.subject())) {
        const auto other = std::ranges::find(others, value.key, &Citation::key);
        if (other == others.end() && value.written()) {
            calc.decide("{} does not read {}", title, value.key->name).from_citation(value);
        } else if (other != others.end() && other->value != value.value) {
            calc.decide("In {}, {} is {}", title, value.key->name, other->written() ? other->value : "not set")
                .from_citation(value);
        }
    }
}

}  // namespace

std::optional<Calculation> engine_difference(const Simulation& simulation, const ModPointer& other, const Mode& mode) {
    const std::string_view title = other->engine.title;
    const TypeId subject = simulation.subject();
    Calculation calculation{"engine-difference", text_of("What would change in {}", title)};
    const Calc calc(calculation.steps);
    const auto index = other->registry.find(subject.kind, simulation.mod().registry[subject].id);
    if (!index) {
        calc.decide("{} has no such type", title).because("It does not read the line that lists it.");
        calculation.summary = "This type would not exist";
        return calculation;
    }
    const Simulation there(other, {subject.kind, *index}, simulation.script());
    const Comparison comparison =
        compare_simulations(there, simulation, simulation.kind().is_played() ? frames_compared : 0, mode);
    for (const CalculationPair& pair : comparison.calculations) {
        if (!pair.a || !pair.b || outcome_of(*pair.a) == outcome_of(*pair.b)) continue;
        calc.decide("{}: {}", pair.b->title, outcome_of(*pair.a)).because("Here it is {}.", outcome_of(*pair.b));
    }
    if (const auto& first = comparison.first_difference) {
        calc.decide("They first differ in game frame {}", first->frame)
            .because("There {} is {}, and here it is {}.", first->column, first->a.empty() ? "gone" : first->a,
                     first->b.empty() ? "gone" : first->b);
    }
    if (calculation.steps.empty()) return std::nullopt;
    add_key_differences(calc, simulation, there);
    calculation.summary = text_of("It would play differently there than in {}", simulation.mod().engine.title);
    return calculation;
}

}  // namespace tickscope
