// The rules that aircraft, infantry, vehicles and terrain share.
#pragma once

#include "kinds/building/rules/shared.h"
#include "kinds/unit/picture_layout.h"
#include "kinds/unit/unit_type.h"
#include "kinds/weapon/rules/given_files.h"

namespace tickscope {

inline constexpr std::string_view unit_rules_heading = "Units and terrain";

inline constexpr Rule walk_zero_rule{
    "walk-zero", Severity::Error, "Walking divides by zero",
    "`WalkRate=0`, or `WalkFrames=0` on a vehicle drawn from an SHP, stops the game when it moves."};
inline constexpr Rule wrong_file_rule{
    "wrong-file", Severity::Warning, "Key is in the wrong file",
    "`WalkRate` and a terrain's keys belong in the rules, and a unit's picture keys in the art."};
inline constexpr Rule past_art_rule{
    "past-art", Severity::Warning, "Picture is past the art",
    "It is in the second half of the SHP or beyond, so a shadow, or nothing, is drawn as the body."};

void check_unit_normalized(const Inspected& type, const UnitType& unit);
void check_walk_rate(const Inspected& type, const UnitType& unit);
void check_wrong_file(const Inspected& type);
void check_past_art(const Inspected& type, const ShapeFile& file, const PictureRuns& runs);

// The rows of every kind of unit.
template <class Unit>
std::vector<TypeCheck<Unit>> unit_checks() {
    return {
        {normalized_unused_rule, [](const Inspected& type, const Unit& unit) { check_unit_normalized(type, unit); }},
        {walk_zero_rule, [](const Inspected& type, const Unit& unit) { check_walk_rate(type, unit); }},
        {wrong_file_rule, [](const Inspected& type, const Unit& /*unit*/) { check_wrong_file(type); }},
    };
}

template <class Type>
const Type* type_inspected(const Inspection& inspection, TypeId type) {
    return &inspection.mod->type<Type>(type.index);
}

// A script in which that happens in game frame 1.
inline Script script_with(const Action& action) { return {.events = {Event(1, action)}}; }

}  // namespace tickscope
