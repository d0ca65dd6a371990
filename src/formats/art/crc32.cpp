#include "formats/art/crc32.h"

#include <zlib.h>

namespace tickscope {

std::uint32_t crc32_of(std::string_view bytes, std::uint32_t so_far) {
    // Given a null pointer, as an empty view may hold, zlib starts over.
    if (bytes.empty()) return so_far;
    return static_cast<std::uint32_t>(crc32_z(so_far, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

// Zero bytes only shift the register, which is the CRC inverted. Combining it with a CRC of 0 does just that.
std::uint32_t crc32_of_zeros(int count, std::uint32_t so_far) {
    return ~static_cast<std::uint32_t>(crc32_combine(~so_far, 0, count));
}

}  // namespace tickscope
