// A new value for a key, before it is worked out which line to write it on.
#pragma once

#include "model/keys/setting.h"

namespace tickscope {

struct KeyChange {
    const Key* key = nullptr;
    std::string value;                 // As it would be written.
    std::optional<SequencePart> part;  // If `value` is only this field of a sequence.
    bool in_parent = false;            // If the value is inherited, change it there, for every heir.
};

using KeyChanges = std::vector<KeyChange>;

}  // namespace tickscope
