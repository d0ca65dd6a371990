// What playing one type involves: the other types that appear with it, and their files and global keys.
#pragma once

#include "model/mod.h"

namespace tickscope {

// Attachments, Next chains, trailers and held particles. The subject comes first, and each type once.
std::vector<TypeId> types_played_with(const Mod& mod, TypeId subject);

// The files that a type draws itself, leaving out those it does not ask for.
std::vector<const ShapeFile*> shape_files_of(const Mod& mod, TypeId type);

// By base name: the files, found or assumed, whose frame counts these types play by.
std::map<std::string, const ShapeFile*> counted_files_of(const Mod& mod, std::span<const TypeId> types);

// The global keys that any of those types reads.
std::set<const Key*> global_keys_played_with(const Mod& mod, TypeId subject);

}  // namespace tickscope
