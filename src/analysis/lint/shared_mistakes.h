// A line that several types read, as a parent's or an Image's, is one mistake however many they are.
#pragma once

#include "lint/finding.h"
#include "model/mod.h"

namespace tickscope {

// Makes one finding of those that one rule raises at one place for types of one kind. Its fix serves them all.
void merge_shared_mistakes(const Mod& mod, Findings& findings);

}  // namespace tickscope
