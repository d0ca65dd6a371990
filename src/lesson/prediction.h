// What a learner types, and whether it is right.
#pragma once

#include "lesson/answer.h"

namespace tickscope {

// A number if `expected` is one. It takes "0,2", "1/5", "200 ms" and "5 frames", as people write them.
Result<Value> read_prediction(std::string_view typed, const Value& expected, Unit unit);

// A whole number must be exact, and any other right to two figures. Letter case does not matter.
bool agrees(const Value& predicted, const Value& actual);

}  // namespace tickscope
