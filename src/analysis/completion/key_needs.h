// What each key needs around it before it does anything: the key_needs.ini of each kind's folder, and of this one.
//
// A row is `Key=sample step step ...`. A `*` in its name stands for any text, and a `'` marks a kind's second key of
// that name. A row `+name` is only steps. `+always` is taken for every type, after the rows of its keys, and `+called`
// is an ID for a new type and then the words by which a comment may name the kind. `+rank` orders the kinds, from 1.
// The steps are:
//
//   Key=value        Adds that line, unless the key is written. `$` is the type's ID.
//   &Key|Other       Takes the row of the first that is written, or else adds Key's sample and takes its row.
//   +name            Takes that row.
//   >Key             The steps that follow are about the type that Key names.
//   ^kind.Key        They are about a type that names this one, by Key if one has to be added. `^kind` is any such.
//   play             This is the type to play.
//   %_B              Adds an animation called by the Image ID and that ending.
//   @10:action:value An event. `20%Strength` is a share of a key, and `$` the type before `>`. `@10` only waits.
//   last             Nothing can happen after these events.
//   .field=value     A field of the setup, or the seed.
//   #6               Its stand-ins get that many more pictures than they need.
//   [ID]             The type's ID in the key's own example. It comes last.
//   test?step        Only if: `Key` is written and not "no"; `Key:text` starts so; `new`, the type was added; `key`,
//                    this is for the page's key; `own`, for its own example. `!` turns a test round.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/keys/key_index.h"

namespace tickscope {

// The keys of [General] and the like are treated as those of one type of this kind.
inline constexpr TypeKind global_kind = TypeKind::House;

// Where a section's keys fit several, the first is taken. global_kind is last.
std::span<const TypeKind> example_kinds();
const KeyIndex& example_keys(TypeKind kind);

inline bool names_types(const Key& key) { return key.format.reader >= Reader::TypeNames; }

// "FireUp'" for a soldier's second key of that name.
std::string row_name(TypeKind kind, const Key& key);
// The reverse. Null if the kind has no such key.
const Key* key_of_row(TypeKind kind, std::string_view row);

// The row's words: for a key, its sample and then its steps. Empty if there is no such row.
std::vector<std::string> row_words(TypeKind kind, std::string_view row);

// The kinds that a comment or a page's scope names, as in "a particle system" or "AnimType".
std::vector<TypeKind> kinds_named_in(std::string_view text);

}  // namespace tickscope
