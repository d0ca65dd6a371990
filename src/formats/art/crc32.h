// The CRC-32 of zlib and PNG, which also makes the ids in a MIX archive.
#pragma once

#include <cstdint>
#include <string_view>

namespace tickscope {

// `so_far` is the CRC of whatever came before.
std::uint32_t crc32_of(std::string_view bytes, std::uint32_t so_far = 0);

// The same for `count` zero bytes, in logarithmic time: an SHP canvas is mostly empty, and may be huge.
std::uint32_t crc32_of_zeros(int count, std::uint32_t so_far);

}  // namespace tickscope
