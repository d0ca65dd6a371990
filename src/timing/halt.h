// When the game itself would crash, or do something that nobody can predict, that is a result.
#pragma once

#include <expected>

#include "base/names.h"
#include "timing/calc.h"

namespace tickscope {

enum class HaltKind {
    DivideByZero,
    MissingShape,
    MissingType,
    MissingOwner,
    EmptyColourList,
    Unpredictable,
    ObjectLimit,
    SpawnCycle,
    Loading,
    MissingProjectile,
    MissingWarhead,
    BadIndex
};
inline constexpr Names<HaltKind, 12> halt_kind_names{
    "divide-by-zero", "missing-shape", "missing-type", "missing-owner",      "empty-colour-list", "unpredictable",
    "object-limit",   "spawn-cycle",   "loading",      "missing-projectile", "missing-warhead",   "bad-index"};

struct Halt {
    HaltKind kind;
    std::string reason;
    bool operator==(const Halt&) const = default;
};

template <class T>
using OrHalt = std::expected<T, Halt>;

// "The game stops", or what else became of it.
std::string_view headline_of(HaltKind kind);

// `return stop(calc, HaltKind::DivideByZero, "MaxEC is 0", type.max_ec);`
template <class... Settings>
std::unexpected<Halt> stop(const Calc& calc, HaltKind kind, std::string reason, const Settings&... causes) {
    calc.halt("{}", headline_of(kind)).because("{}", reason).from(causes...);
    return std::unexpected(Halt{kind, std::move(reason)});
}

}  // namespace tickscope
