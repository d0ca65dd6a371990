// How many sections and keys an INI file may have. Each takes many times the memory of its text, so the limit on the
// file's size is not enough.
#pragma once

#include <string_view>

#include "base/diagnostic.h"

namespace tickscope {

// Counts lines without storing anything, so a repeated header or key counts each time.
Result<void> check_ini_counts(std::string_view file, std::string_view bytes);

}  // namespace tickscope
