// What a section's keys tell about it, when no type list and no file name does.
// Slips in case and spelling still count, so that the section plays and the slip can be pointed out.
#pragma once

#include <optional>

#include "formats/ini.h"
#include "model/mod.h"

namespace tickscope {

enum class Side { Rules, Art };

struct SectionKind {
    TypeKind kind = TypeKind::Anim;
    // Both are set when an example has run a type's rules and art together under one header.
    bool has_rules_keys = false;
    bool has_art_keys = false;
};

// [General], a type list and the like.
bool is_global_section(std::string_view name);

// The kind that reads the most of its keys. `side` is where the section stands, if that is known, and breaks ties.
std::optional<SectionKind> guess_section_kind(const IniFile& file, const IniSection& section, std::optional<Side> side);

// For a type that was inferred: whether it has a key, spelled right, that no other kind has in that file.
bool keys_prove_kind(const Mod& mod, TypeId type);

// Whether it has a key that an animation reads and a structure does not.
bool has_animation_keys(const IniFile& file, const IniSection& section);

// Infantry or vehicle, if an art section has keys of only that kind.
std::optional<TypeKind> unit_kind_of_art(const IniFile& file, const IniSection& section);

}  // namespace tickscope
