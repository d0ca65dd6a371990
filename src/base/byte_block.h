// Sixteen bytes looked at in one step. The compiler turns these vectors into SSE2, NEON or WebAssembly SIMD, the last
// only in the files that src/cmake/hot_paths.cmake names.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace tickscope {

inline constexpr std::size_t block_bytes = 16;

// Signed, so that what is not ASCII is below 0. A comparison gives -1 in each lane where it holds, and otherwise 0.
using ByteBlock = signed char __attribute__((vector_size(block_bytes)));

// Past the end of the text, lanes hold `filler`.
inline ByteBlock block_at(std::string_view text, std::size_t at, char filler = ' ') {
    ByteBlock block;
    if (at + block_bytes <= text.size()) [[likely]] {
        std::memcpy(&block, text.data() + at, block_bytes);
        return block;
    }
    ByteBlock padded = ByteBlock{} + static_cast<signed char>(filler);
    if (at < text.size()) std::memcpy(&padded, text.data() + at, text.size() - at);
    return padded;
}

// One bit for each lane of a comparison, the first lane's lowest.
inline std::uint32_t lanes_set(ByteBlock comparison) {
    using Flags = bool __attribute__((ext_vector_type(block_bytes)));
    return __builtin_bit_cast(std::uint16_t, __builtin_convertvector(comparison < 0, Flags));
}

}  // namespace tickscope
