// The facts that a learner needs for a question. They are taken from its working, so they cannot disagree with it.
#pragma once

#include "lesson/answer.h"

namespace tickscope {

std::vector<std::string> givens_for(const Question& question, const Answer& answer, const Scenario& scenario,
                                    TypeId subject);

}  // namespace tickscope
