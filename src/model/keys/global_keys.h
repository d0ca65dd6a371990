// The keys of [General], [AudioVisual] and [CombatDamage] that Tickscope reads.
#pragma once

#include "model/globals.h"
#include "model/keys/key_table.h"

namespace tickscope {

const KeyTable<Globals>& global_keys();

const Key* global_key_meant_by(std::string_view written);

}  // namespace tickscope
