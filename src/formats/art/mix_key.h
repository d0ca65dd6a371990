// Unwraps the Blowfish key of an encrypted MIX with the games' public RSA key (docs/engine/art-files.md, section 4).
#pragma once

#include <string>
#include <string_view>

namespace tickscope {

inline constexpr std::size_t wrapped_mix_key_bytes = 80;

// Bytes 4 to 83 of the archive give a key of 56 bytes.
std::string unwrap_mix_key(std::string_view wrapped);

}  // namespace tickscope
