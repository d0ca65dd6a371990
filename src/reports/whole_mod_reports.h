// Answers about a whole mod: what has changed, what uses a type, and the table of timings.
#pragma once

#include "analysis/diff/mod_diff.h"
#include "analysis/type_timings.h"
#include "analysis/type_uses.h"
#include "scenario/json.h"

namespace tickscope {

// "2 play differently, 1 added", or that nothing does.
std::string changes_summary(std::span<const TypeChange> changes);
// How it differs, with what is assumed.
std::string change_words(const TypeChange& change);
// The first few, and how many more there are.
std::string causes_words(const TypeChange& change);

std::string changes_text(std::span<const TypeChange> changes);
Json changes_json(std::span<const TypeChange> changes);

// Sets "used_by" and "used_by_globals".
void add_used_by_json(Json& json, const Mod& mod, TypeId type);

struct TimingsRow {
    TypeId type;
    const TypeTimings* timings;
    int findings = 0;
};

// "not rescaled", "rescaled", "partly rescaled", or nothing if no picture moves.
std::string_view game_speed_words(const TypeTimings& timings);
// As trace_csv writes its cells.
std::string timings_csv(const Mod& mod, std::span<const TimingsRow> rows, GameSpeed speed);

}  // namespace tickscope
