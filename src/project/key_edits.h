// The edits that give a key a new value: in place where it is written, or else on a new line where it will win.
#pragma once

#include "model/keys/key_change.h"
#include "project/editing.h"

namespace tickscope {

// A key may be one of the type's own or a global. For BuildupTime, the line is one that reaches this structure.
// Fails for a value that cannot stand on an INI line, and for a key that the game would never read.
Result<Edits> set_keys(const Mod& mod, TypeId type, std::span<const KeyChange> changes);
Result<Edits> set_key(const Mod& mod, TypeId type, const KeyChange& change);
Result<Edits> set_global(const Mod& mod, const Key& key, std::string value);

// Lists a new type under a number above any in that list, in any layer. A first list ends the guessing of what a
// snippet's sections are, so whatever was guessed is then written out too.
Edits add_to_list(const Mod& mod, TypeKind kind, std::string_view id);

// Removes every line that sets the key for this type, in every layer, so that it gets its default or inherits it.
Edits remove_key(const Mod& mod, TypeId type, const Key& key, bool in_parent = false);

// The section that the type reads the key from, without brackets.
std::string_view section_for(const Mod& mod, TypeId type, const Key& key);

// "Rate=300", or "AnimIdle=0,4,5" for a change to one field.
std::string ini_line(const Mod& mod, TypeId type, const KeyChange& change);

}  // namespace tickscope
