// What Tickscope knows about one INI key: where the game reads it, how, and what it is for.
#pragma once

#include <string>
#include <string_view>

#include "base/name_table.h"
#include "engine/profile.h"
#include "model/type_kind.h"

namespace tickscope {

enum class Home {
    Rules,     // rules [ID]
    Art,       // art [ID]
    ImageArt,  // art [Image ID]
    Actions,   // art [the section that a soldier's Sequence= names]
    General,
    AudioVisual,
    CombatDamage,
};

inline constexpr std::size_t home_count = 7;

constexpr bool is_in_art(Home home) { return home == Home::Art || home == Home::ImageArt || home == Home::Actions; }

// The section of a key that belongs to no type. Empty for the other homes.
constexpr std::string_view global_section(Home home) {
    if (home == Home::General) return "General";
    if (home == Home::AudioVisual) return "AudioVisual";
    return home == Home::CombatDamage ? "CombatDamage" : "";
}

// See docs/engine/ini.md, section 2.
enum class Reader {
    Boolean,
    Integer,
    SignedByte,
    UnsignedByte,
    Decimal,
    Single,  // A decimal, rounded to single precision again after any percent sign.
    Cells,   // A single for which -1 counts as omitted.
    Pair,
    Triple,
    Colour,
    Direction,  // Three singles.
    ColourList,
    IntegerList,
    Sequence,
    Action,  // A soldier's (docs/engine/units.md, section 1).
    Behaviour,
    Text,
    TypeNames,
    TypeName,
    StrictTypeName,  // Only <none> means no type.
};

struct Format {
    Reader reader;
    std::size_t most_characters = std::string_view::npos;
    TypeKind names = TypeKind::Anim;  // For the readers of type names.
    bool none_is_kept = false;        // "No type" leaves an earlier layer's choice.
};

struct Key {
    std::string name;
    Home home;
    Format format;
    std::string_view fallback;  // The default, as it would be written. Empty when it is "nothing" or depends on others.
    std::string_view help;
    bool resets = false;    // Goes back to its default when a later layer has the section without it.
    Quirk needs = nullptr;  // An engine without it does not read the key.
    std::uint32_t hash = hash_of(name);

    bool is_read_by(const Profile& engine) const { return has_quirk(engine, needs); }
};

inline Key only_with(Quirk quirk, Key key) {
    key.needs = quirk;
    return key;
}

}  // namespace tickscope
