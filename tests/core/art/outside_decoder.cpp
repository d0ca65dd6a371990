#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_GIF
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_SIMD
#include "art/outside_decoder.h"

#include <stb_image.h>

namespace tickscope::testing {
namespace {

const stbi_uc* unsigned_bytes(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

std::vector<Rgb> without_alpha(const stbi_uc* rgba, int count) {
    std::vector<Rgb> pixels(count);
    for (int i = 0; i < count; ++i) pixels[i] = {rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2]};
    return pixels;
}

}  // namespace

std::vector<DecodedFrame> decode_gif(std::string_view bytes) {
    int* milliseconds = nullptr;
    int width = 0, height = 0, count = 0, channels = 0;
    stbi_uc* data = stbi_load_gif_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &milliseconds,
                                              &width, &height, &count, &channels, 4);
    std::vector<DecodedFrame> frames(count);
    for (int i = 0; i < count; ++i) {
        frames[i] = {without_alpha(data + 4 * i * width * height, width * height), milliseconds[i] / 1000.0};
    }
    stbi_image_free(data);
    stbi_image_free(milliseconds);
    return frames;
}

std::vector<Rgb> decode_png(std::string_view bytes) {
    int width = 0, height = 0;
    stbi_uc* data =
        stbi_load_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    std::vector<Rgb> pixels = without_alpha(data, width * height);
    stbi_image_free(data);
    return pixels;
}

std::string inflate_raw(std::string_view bytes) {
    const std::string padded = std::string(bytes) + std::string(4, '\0');  // The decoder reads ahead.
    int size = 0;
    char* data = stbi_zlib_decode_noheader_malloc(padded.data(), static_cast<int>(padded.size()), &size);
    std::string plain(data, data + size);
    stbi_image_free(data);
    return plain;
}

}  // namespace tickscope::testing
