#include "formats/art/shp_rows.h"

#include <algorithm>
#include <bit>
#include <string>

#include "base/byte_block.h"

namespace tickscope {
namespace {

std::size_t coded_row_length(std::string_view row) {
    return static_cast<std::uint8_t>(row[0]) | std::size_t{static_cast<std::uint8_t>(row[1])} << 8;
}

constexpr std::size_t stride = 2 * block_bytes;

// Copies a whole stride at once, and then clears what was not pixels. So it reads up to a stride beyond `end`, and
// writes zeros up to a stride beyond the row, where all is still transparent.
// Most original buildings end their rows one pixel past the width, so rows are clipped.
void decode_coded_row(const char* in, const char* end, std::uint8_t* out, std::size_t width) {
    for (std::size_t x = 0; in < end;) {
        if (*in == 0) {
            x += static_cast<std::uint8_t>(in[1]);
            in += 2;
            if (in >= end) return;
        }
        if (x >= width) return;
        ByteBlock blocks[2];
        std::memcpy(blocks, in, stride);
        const std::uint32_t zeros = lanes_set(blocks[0] == 0) | lanes_set(blocks[1] == 0) << block_bytes;
        const auto solid = std::min<std::size_t>(std::countr_zero(zeros), end - in);
        std::memcpy(out + x, blocks, stride);
        in += solid;
        x += solid;
        std::memset(out + std::min(x, width), 0, stride);
    }
}

}  // namespace

CodedRows follow_coded_rows(std::string_view file, std::uint64_t start, int height) {
    CodedRows rows{0, start};
    for (; rows.count < height && rows.end + 2 <= file.size(); ++rows.count) {
        const std::size_t length = coded_row_length({&file[static_cast<std::size_t>(rows.end)], 2});
        if (length < 2) break;
        rows.end += length;
    }
    return rows;
}

std::vector<std::uint8_t> decode_coded_rows(std::string_view data, int width, int height) {
    const std::size_t size = static_cast<std::size_t>(width) * height;
    std::vector<std::uint8_t> pixels(size + stride);
    std::uint8_t* out = pixels.data();
    std::string padded;
    for (; height > 0; --height, out += width) {
        const std::size_t length = coded_row_length(data);
        if (length + stride > data.size()) [[unlikely]] {
            padded = std::string(data).append(stride, ' ');
            data = padded;
        }
        decode_coded_row(data.data() + 2, data.data() + length, out, width);
        data.remove_prefix(length);
    }
    pixels.resize(size);
    return pixels;
}

}  // namespace tickscope
