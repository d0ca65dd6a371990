#include "formats/image/apng.h"

#include <cmath>
#include <utility>

#include "base/byte_reader.h"
#include "formats/art/crc32.h"
#include "formats/image/deflate.h"

namespace tickscope {
namespace {

void append_png_chunk(std::string& file, std::string_view type, std::string_view data) {
    append_big(file, data.size(), 4);
    file.append(type).append(data);
    append_big(file, crc32_of(data, crc32_of(type)), 4);
}

struct DelayFraction {
    double numerator = 0, denominator = 0;  // Whole numbers.
};

// The last convergent of the continued fraction whose terms both fit in 16 bits.
DelayFraction delay_fraction(double seconds) {
    DelayFraction before{0, 1};
    DelayFraction best{1, 0};
    for (double rest = seconds;;) {
        const double whole = std::floor(rest + 1e-7);
        const DelayFraction next{whole * best.numerator + before.numerator,
                                 whole * best.denominator + before.denominator};
        if (next.numerator > 65535 || next.denominator > 65535) return best;
        before = std::exchange(best, next);
        if (rest - whole < 1e-7) return best;
        rest = 1 / (rest - whole);
    }
}

// Enlarged pixel art repeats whole rows, which the Up filter turns to zeros. Other rows compress best unfiltered.
std::string filtered_rows(std::span<const Rgb> pixels, int width) {
    static_assert(sizeof(Rgb) == 3);
    const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes());
    const std::size_t stride = sizeof(Rgb) * width;
    std::string rows;
    for (std::size_t at = 0; at < bytes.size(); at += stride) {
        const std::string_view row = bytes.substr(at, stride);
        if (at > 0 && row == bytes.substr(at - stride, stride)) {
            rows.append(1, '\2').append(stride, '\0');
        } else {
            rows.append(1, '\0').append(row);
        }
    }
    return rows;
}

}  // namespace

double ApngEncoder::write_frame(const Patch& patch, double seconds) {
    const DelayFraction delay = delay_fraction(seconds);
    std::string control;
    append_big(control, next_sequence_number_++, 4);
    for (const int field : {patch.width, patch.height, patch.x, patch.y}) append_big(control, field, 4);
    for (const double term : {delay.numerator, delay.denominator}) append_big(control, static_cast<int>(term), 2);
    append_big(control, 0, 2);  // The frame replaces its rectangle, and stays under the next one.
    append_png_chunk(frame_chunks_, "fcTL", control);

    // The first frame is also the still image that a plain PNG reader shows.
    const bool is_first = frames_++ == 0;
    std::string data;
    if (!is_first) append_big(data, next_sequence_number_++, 4);
    data += zlib_compress(filtered_rows(patch.pixels, patch.width));
    append_png_chunk(frame_chunks_, is_first ? "IDAT" : "fdAT", data);
    return delay.numerator / delay.denominator;
}

std::string ApngEncoder::whole_file() {
    std::string header;
    append_big(header, width_, 4);
    append_big(header, height_, 4);
    header.append("\x08\x02\0\0\0", 5);  // 8-bit RGB, not interlaced.
    std::string animation;
    append_big(animation, frames_, 4);
    append_big(animation, 0, 4);  // Loop for ever.

    std::string start = "\x89PNG\r\n\x1A\n";
    append_png_chunk(start, "IHDR", header);
    append_png_chunk(start, "acTL", animation);
    append_png_chunk(frame_chunks_, "IEND", "");
    return start + std::move(frame_chunks_);
}

}  // namespace tickscope
