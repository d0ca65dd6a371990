// A rule together with its check, as a row of a table. Being in a table is all it takes to be run and listed.
// Tables run from top to bottom, which is the order of findings at one place.
#pragma once

#include <functional>
#include <span>
#include "lint/inspection.h"

namespace tickscope {

// Runs on each type of a kind. `Facts` is the type's keys, or what the kind works out from them.
template <class Facts>
struct TypeCheck {
    Rule rule;
    void (*run)(const Inspected& type, const Facts& facts);
};

template <class Facts>
using TypeChecks = std::span<const TypeCheck<Facts>>;

// Runs once, after every TypeCheck.
struct ModCheck {
    Rule rule;
    void (*run)(Inspection& inspection, const Rule& rule);
};

using ModChecks = std::span<const ModCheck>;

// Tables of TypeChecks, for a caller that does not know their Facts.
struct TypeChecker {
    std::vector<Rule> rules;
    std::function<void(Inspection&, TypeId)> run;
};

// `facts_of(inspection, type)` gives a pointer or an optional, which is empty for a type that is not to be checked.
template <class Facts, class FactsOf>
TypeChecker type_checker(FactsOf facts_of, std::initializer_list<TypeChecks<Facts>> tables) {
    TypeChecker checker;
    std::vector<TypeCheck<Facts>> checks;
    for (const TypeChecks<Facts> table : tables) checks.insert(checks.end(), table.begin(), table.end());
    for (const TypeCheck<Facts>& check : checks) checker.rules.push_back(check.rule);
    checker.run = [facts_of, checks](Inspection& inspection, TypeId type) {
        const auto facts = facts_of(inspection, type);
        if (!facts) return;
        for (const TypeCheck<Facts>& check : checks) check.run({inspection, type, check.rule}, *facts);
    };
    return checker;
}

}  // namespace tickscope
