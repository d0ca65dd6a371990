#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_STDIO
#define STBI_NO_SIMD
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#include "formats/image/inflate.h"

#include <algorithm>

#include <stb_image.h>

namespace tickscope {

// stb reads zeros past the end of its input, and seven of them end a block, so its public functions take some
// truncated streams for whole ones. Its inner function lets us see how far it read.
std::expected<std::string, InflateError> raw_inflate(std::string_view packed, std::size_t most_bytes) {
    // More than stb ever holds unread, so that reading past the real end always shows.
    constexpr std::size_t padding_bytes = 8;
    std::string input(packed);
    input.append(padding_bytes, '\0');
    auto* const start = reinterpret_cast<stbi_uc*>(input.data());

    // Left to itself stb grows its output without bound, so it gets a fixed buffer, and a larger one if that fills.
    for (std::size_t room = std::min<std::size_t>(1 << 16, most_bytes);; room = std::min(room * 4, most_bytes)) {
        std::string output(room, '\0');
        stbi__zbuf state{.zbuffer = start, .zbuffer_end = start + input.size()};
        stbi__g_failure_reason = "";
        const bool is_whole = stbi__do_zlib(&state, output.data(), static_cast<int>(room), 0, 0) != 0;
        if (state.zbuffer - state.num_bits / 8 > start + packed.size()) return std::unexpected(InflateError::CutShort);
        if (is_whole) {
            output.resize(state.zout - state.zout_start);
            return output;
        }
        const std::string_view reason = stbi_failure_reason();
        if (reason == "read past buffer") return std::unexpected(InflateError::CutShort);
        if (reason != "output buffer limit") return std::unexpected(InflateError::Damaged);
        if (room == most_bytes) return std::unexpected(InflateError::TooLarge);
    }
}

}  // namespace tickscope
