// PAL: 256 colours of 6 bits a channel (docs/engine/art-files.md, section 2).
// The game goes on to show them in 16-bit colour under the map's lighting, which is not modelled.
#pragma once

#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "formats/picture.h"

namespace tickscope {

inline constexpr std::size_t pal_bytes = 768;

Result<Palette> read_pal(std::string_view name, std::string_view bytes);

// Drops the low two bits of each channel.
std::string write_pal(const Palette& palette);

}  // namespace tickscope
