#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include "formats/image/deflate.h"

#include <cstdlib>

#include <stb_image_write.h>

namespace tickscope {

std::string zlib_compress(std::string_view bytes) {
    // For no input, stb writes no block at all, which is not a valid stream.
    if (bytes.empty()) return {"\x78\x5E\x03\x00\x00\x00\x00\x01", 8};
    constexpr int matches_tried = 16;
    int size = 0;
    auto* input = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));  // Only read.
    unsigned char* output = stbi_zlib_compress(input, static_cast<int>(bytes.size()), &size, matches_tried);
    if (output == nullptr) std::abort();  // Out of memory, which ends the program everywhere else too.
    std::string compressed(reinterpret_cast<const char*>(output), size);
    std::free(output);
    return compressed;
}

std::string raw_deflate(std::string_view bytes) {
    constexpr std::size_t header_bytes = 2;
    constexpr std::size_t checksum_bytes = 4;
    const std::string wrapped = zlib_compress(bytes);
    return wrapped.substr(header_bytes, wrapped.size() - header_bytes - checksum_bytes);
}

}  // namespace tickscope
