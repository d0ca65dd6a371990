#include "timing/calc.h"

namespace tickscope {

void StepWriter::add_input(Citation input) { step().inputs.push_back(std::move(input)); }

void Calc::add_step(Step::Kind kind, std::string title) const {
    steps_->push_back({.kind = kind, .topic = topic_, .title = std::move(title), .slot = slot_});
}

}  // namespace tickscope
