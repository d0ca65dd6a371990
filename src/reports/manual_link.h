// Where the OpenTS manual describes a key. The addresses follow the manual's source, not its live pages.
#pragma once

#include <string>

#include "model/keys/key.h"

namespace tickscope {

// `key` must be a row of a key table, since that is how its kind is known.
std::string manual_link(const Key& key);

}  // namespace tickscope
