// Makes sense of INI text that has no type lists, such as one art section copied from a manual.
// The game would ignore it; Tickscope works out each section's kind from its keys, and says so.
#pragma once

#include "model/layers/layers.h"
#include "model/mod.h"

namespace tickscope {

struct RoleEvidence {
    int rules_sections = 0;
    int art_sections = 0;
};

RoleEvidence weigh_content(const IniFile& file);
bool has_type_lists(const IniFile& file);

// Pasted text is named "pasted 1.ini" and so on. It is a snippet even beside a whole mod.
bool is_pasted(const IniFile& file);

// Puts a first rules layer in front that lists what the snippets define. Returns what was assumed.
std::vector<Assumption> add_assumed_layer(Layers& layers, const Profile& engine);

}  // namespace tickscope
