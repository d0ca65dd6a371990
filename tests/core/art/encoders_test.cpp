#include <doctest/doctest.h>

#include "art/art_support.h"
#include "art/outside_decoder.h"
#include "base/byte_reader.h"
#include "base/random.h"
#include "formats/art/crc32.h"
#include "formats/image/apng.h"
#include "formats/image/deflate.h"
#include "formats/image/gif.h"

namespace tickscope::testing {
namespace {

using RgbPixels = std::vector<Rgb>;

RgbPixels speckled(int count, int colours, int seed) {
    Random random(seed);
    RgbPixels pixels(count);
    for (Rgb& pixel : pixels) {
        const int n = random.between(0, colours - 1);
        pixel = {static_cast<std::uint8_t>(n), static_cast<std::uint8_t>(n / 256 * 16),
                 static_cast<std::uint8_t>(seed)};
    }
    return pixels;
}

// Decodes each frame as a still PNG of its own, and lays it on the canvas.
std::vector<DecodedFrame> decode_apng(std::string_view bytes, int width, int height) {
    std::vector<DecodedFrame> frames;
    RgbPixels canvas(static_cast<std::size_t>(width) * height);
    std::string_view control;
    std::uint32_t declared_frames = 0, sequence = 0;
    for (ByteReader file(bytes, 8); !file.rest().empty();) {
        const std::string_view chunk = file.take(std::uint64_t{file.big_u32()} + 4);
        REQUIRE(file.big_u32() == crc32_of(chunk));
        ByteReader data(chunk);
        const std::string_view type = data.take(4);
        if (type == "acTL") declared_frames = data.big_u32();
        if (type == "fcTL" || type == "fdAT") REQUIRE(data.big_u32() == sequence++);
        if (type == "fcTL") control = data.rest();
        if (type != "IDAT" && type != "fdAT") continue;

        std::string still = std::string(bytes.substr(0, 33)).replace(16, 8, control.substr(0, 8));
        append_big(still, data.rest().size(), 4);
        still.append("IDAT").append(data.rest()).append(4, '\0').append(bytes.substr(bytes.size() - 12));
        const RgbPixels patch = decode_png(still);
        ByteReader fields(control);
        const std::uint32_t w = fields.big_u32(), h = fields.big_u32(), x = fields.big_u32(), y = fields.big_u32();
        REQUIRE(patch.size() == w * h);
        for (std::size_t i = 0; i < patch.size(); ++i) canvas.at((y + i / w) * width + x + i % w) = patch[i];
        const std::uint32_t delay = fields.big_u32();
        frames.push_back({canvas, static_cast<double>(delay >> 16) / (delay & 0xFFFF)});
    }
    CHECK(declared_frames == frames.size());
    return frames;
}

template <class Encoder>
std::vector<DecodedFrame> round_trip(int width, int height, const std::vector<DecodedFrame>& frames) {
    Encoder encoder(width, height);
    for (const auto& [pixels, seconds] : frames) encoder.add(pixels, seconds);
    const std::string file = encoder.finish();
    return std::is_same_v<Encoder, GifEncoder> ? decode_gif(file) : decode_apng(file, width, height);
}

std::vector<DecodedFrame> flicker(int count, double seconds) {
    std::vector<DecodedFrame> frames(count);
    for (int i = 0; i < count; ++i) frames[i] = {speckled(4, 9, i), seconds};
    return frames;
}

double total_seconds(std::span<const DecodedFrame> frames) {
    double total = 0;
    for (const DecodedFrame& frame : frames) total += frame.seconds;
    return total;
}

}  // namespace

TEST_CASE_TEMPLATE("an encoded animation has the same pixels", Encoder, GifEncoder, ApngEncoder) {
    std::vector<DecodedFrame> frames;
    for (const int colours : {256, 1, 2, 5, 100}) frames.push_back({speckled(120 * 90, colours, colours), 0.1});
    frames.push_back(frames.back());
    frames.back().pixels[120 * 40 + 7] = frames.back().pixels[120 * 44 + 90] = {1, 2, 3};
    const std::vector<DecodedFrame> decoded = round_trip<Encoder>(120, 90, frames);
    REQUIRE(decoded.size() == frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i) CHECK(decoded[i].pixels == frames[i].pixels);
}

TEST_CASE_TEMPLATE("equal frames merge, and a delay too long to store is split", Encoder, GifEncoder, ApngEncoder) {
    const RgbPixels still = speckled(4, 9, 1);
    const std::vector<DecodedFrame> merged = round_trip<Encoder>(2, 2, {{still, 0.25}, {still, 0.25}});
    REQUIRE(merged.size() == 1);
    CHECK(merged[0].seconds == 0.5);
    CHECK(total_seconds(round_trip<Encoder>(2, 2, {{still, 70000}})) == 70000);
    CHECK(round_trip<Encoder>(2, 2, {}).size() == 1);
}

TEST_CASE_TEMPLATE("no delay is one that browsers stretch, and the total stays true", Encoder, GifEncoder,
                   ApngEncoder) {
    for (const int rate : {60, 240}) {
        const std::vector<DecodedFrame> decoded = round_trip<Encoder>(2, 2, flicker(rate, 1.0 / rate));
        for (const DecodedFrame& frame : decoded) CHECK(frame.seconds > 0.0105);
        CHECK(std::abs(total_seconds(decoded) - 1) <= 0.0201);
    }
}

TEST_CASE("every GIF frame starts within half a hundredth of its time") {
    const std::vector<DecodedFrame> decoded = round_trip<GifEncoder>(2, 2, flicker(90, 1.0 / 30));
    REQUIRE(decoded.size() == 90);
    for (int i = 1; i <= 90; ++i) CHECK(std::abs(total_seconds(std::span(decoded).first(i)) - i / 30.0) <= 0.005);
}

TEST_CASE("a PNG's delays are exact fractions") {
    for (const double seconds : {1.0 / 60, 7.0 / 45, 1000.0 / 30}) {
        const std::vector<DecodedFrame> decoded = round_trip<ApngEncoder>(2, 2, flicker(20, seconds));
        REQUIRE(decoded.size() == 20);
        for (const DecodedFrame& frame : decoded) CHECK(frame.seconds == seconds);
    }
}

TEST_CASE("a GIF is whole at every length around a change of code width") {
    for (int width = 1; width < 80; ++width) {
        const RgbPixels pixels = speckled(width, 4, width);
        REQUIRE(round_trip<GifEncoder>(width, 1, {{pixels, 1}}).at(0).pixels == pixels);
    }
}

TEST_CASE("a GIF frame of over 256 colours stays close to them") {
    const RgbPixels pixels = speckled(64 * 64, 1024, 1);
    const RgbPixels decoded = round_trip<GifEncoder>(64, 64, {{pixels, 1}}).at(0).pixels;
    int worst = 0;
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        worst = std::max({worst, std::abs(pixels[i].r - decoded[i].r), std::abs(pixels[i].g - decoded[i].g)});
    }
    CHECK(worst <= 6);
}

TEST_CASE("deflated bytes inflate to themselves") {
    for (const std::string& text : {std::string("a"), std::string(100000, 'x'), made_file("nested.mix")}) {
        CHECK(inflate_raw(raw_deflate(text)) == text);
    }
    CHECK(raw_deflate(std::string(100000, 'x')).size() < 1000);
    CHECK(raw_deflate("") == from_hex("0300"));
    CHECK(zlib_compress("Wikipedia").ends_with(from_hex("11E60398")));
}

}  // namespace tickscope::testing
