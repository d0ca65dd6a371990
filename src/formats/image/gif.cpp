#include "formats/image/gif.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "base/byte_reader.h"
#include "formats/image/quantise.h"

namespace tickscope {
namespace {

// Packs codes of varying width, lowest bit first.
class CodePacker {
public:
    void put(int code, int bits) {
        waiting_ |= static_cast<std::uint32_t>(code) << waiting_bits_;
        for (waiting_bits_ += bits; waiting_bits_ >= 8; waiting_bits_ -= 8, waiting_ >>= 8) {
            bytes_ += static_cast<char>(waiting_);
        }
    }

    std::string finish() {
        put(0, 7);
        return std::move(bytes_);
    }

private:
    std::string bytes_;
    std::uint32_t waiting_ = 0;
    int waiting_bits_ = 0;
};

std::string lzw_compress(std::span<const std::uint8_t> indices, int index_bits) {
    constexpr int last_code = 4095;
    const int clear = 1 << index_bits;
    const int stop = clear + 1;
    std::unordered_map<int, int> codes;  // A known string's code and one more index, to the longer string's code.
    int newest = stop;
    CodePacker packer;
    const auto put = [&](int code) { packer.put(code, std::bit_width(static_cast<unsigned>(newest))); };

    put(clear);
    int prefix = indices.front();
    for (const std::uint8_t index : indices.subspan(1)) {
        const auto [entry, is_new] = codes.try_emplace(prefix << 8 | index, newest + 1);
        if (!is_new) {
            prefix = entry->second;
            continue;
        }
        put(prefix);
        prefix = index;
        if (++newest == last_code) {
            put(clear);
            codes.clear();
            newest = stop;
        }
    }
    put(prefix);
    ++newest;  // A decoder makes room for another string, not knowing that this was the last.
    put(stop);
    return packer.finish();
}

}  // namespace

GifEncoder::GifEncoder(int width, int height) : AnimationEncoder(width, height, {0.02, 0.005, 600}), file_("GIF89a") {
    using namespace std::string_view_literals;
    append_little(file_, width, 2);
    append_little(file_, height, 2);
    file_ += "\x70\0\0"sv;                               // 8 bits a channel, and no global colour table.
    file_ += "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0"sv;  // Loop for ever.
}

double GifEncoder::write_frame(const Patch& patch, double seconds) {
    const long hundredths = std::lround(seconds * 100);
    file_ += "\x21\xF9\x04\x04";  // The frame stays under the next one.
    append_little(file_, hundredths, 2);
    append_little(file_, 0, 2);

    IndexedPixels image = quantise(patch.pixels);
    const int index_bits = std::max(2, static_cast<int>(std::bit_width(image.colours.size() - 1)));
    image.colours.resize(std::size_t{1} << index_bits);
    file_ += ',';
    for (const int field : {patch.x, patch.y, patch.width, patch.height}) append_little(file_, field, 2);
    file_ += static_cast<char>(0x80 | (index_bits - 1));  // A local colour table, and its size.
    for (const Rgb colour : image.colours) append_big(file_, colour.r << 16 | colour.g << 8 | colour.b, 3);

    file_ += static_cast<char>(index_bits);
    const std::string codes = lzw_compress(image.indices, index_bits);
    for (std::size_t at = 0; at < codes.size(); at += 255) {
        const std::string_view block = std::string_view(codes).substr(at, 255);
        file_ += static_cast<char>(block.size());
        file_ += block;
    }
    file_ += '\0';
    return static_cast<double>(hundredths) / 100;
}

std::string GifEncoder::whole_file() { return std::move(file_) + ';'; }

}  // namespace tickscope
