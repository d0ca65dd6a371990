// The keys that create the type they name. Whether this is complete for the newest engine is UNCONFIRMED.
#pragma once

#include <span>
#include <string_view>

#include "engine/profile.h"
#include "model/type_kind.h"

namespace tickscope {

struct NamingKey {
    enum class Form { One, List, OnlyBracketedNone };

    std::string_view key;
    TypeKind creates;
    Form form = Form::One;
    std::size_t most_characters = std::string_view::npos;
    Quirk needs = nullptr;
};

std::span<const NamingKey> naming_keys_of(TypeKind kind);
std::span<const NamingKey> naming_keys_of_projectile_art();
std::span<const NamingKey> naming_keys_of_general();
std::span<const NamingKey> naming_keys_of_combat_damage();
std::span<const NamingKey> naming_keys_of_audio_visual();

}  // namespace tickscope
