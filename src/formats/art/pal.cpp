#include "formats/art/pal.h"

#include "base/format.h"

namespace tickscope {

Result<Palette> read_pal(std::string_view name, std::string_view bytes) {
    if (bytes.starts_with("JASC-PAL") || bytes.starts_with("RIFF")) {
        return refuse(name,
                      "is a paint program's palette; the game's is 768 bytes of red, green and blue from 0 to 63");
    }
    if (bytes.size() != pal_bytes) {
        return refuse(name, text_of("is not a palette, which has {} bytes: it has {}", pal_bytes, bytes.size()));
    }
    // A value over 63 wraps, as it does in the game.
    const auto channel = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at] * 4); };
    Palette palette;
    for (std::size_t i = 0; i < palette.size(); ++i)
        palette[i] = {channel(3 * i), channel(3 * i + 1), channel(3 * i + 2)};
    return palette;
}

std::string write_pal(const Palette& palette) {
    std::string bytes;
    for (const Rgb colour : palette) {
        for (const int channel : {colour.r, colour.g, colour.b}) bytes += static_cast<char>(channel / 4);
    }
    return bytes;
}

}  // namespace tickscope
