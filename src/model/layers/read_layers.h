// From the files that were given to the tables that an engine makes of them (docs/engine/other-engines.md).
#pragma once

#include "model/layers/game_folders.h"
#include "model/layers/layers.h"

namespace tickscope {

Layers read_layers(const GivenFiles& given, const Profile& engine);
SearchFolders search_folders_of(const GivenFiles& given, const Profile& engine);

}  // namespace tickscope
