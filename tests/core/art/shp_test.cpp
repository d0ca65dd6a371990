#include "formats/art/shp.h"

#include <doctest/doctest.h>

#include "art/art_support.h"
#include "base/byte_reader.h"
#include "base/random.h"
#include "formats/art/crc32.h"
#include "formats/art/shp_writer.h"

namespace tickscope::testing {
namespace {

using Indices = std::vector<std::uint8_t>;

// A canvas of 9 x 7 with one frame.
std::string one_frame_shp(ShpRecord frame, std::string_view hex_data) {
    std::string bytes;
    for (const int field : {0, 9, 7, 1, frame.x, frame.y, frame.width, frame.height, frame.flags})
        append_little(bytes, field, 2);
    bytes.append(10, '\0');
    append_little(bytes, 32, 4);
    return bytes + from_hex(hex_data);
}

Picture first_picture(std::string bytes) { return Shp::open("a.shp", std::move(bytes)).value().picture(0); }

std::string shp_error(std::string bytes) { return error_of(Shp::open("a.shp", std::move(bytes))); }

}  // namespace

TEST_CASE("a coded row holds pixels and runs of transparency") {
    const Picture picture = first_picture(one_frame_shp({1, 2, 5, 2, 3}, "0700100002111204000005"));
    CHECK(picture.pixels == Indices{16, 0, 0, 17, 18, 0, 0, 0, 0, 0});
    CHECK(picture.x == 1 - 4);
    CHECK(picture.y == 2 - 3);
}

TEST_CASE("a coded row is clipped to the width, and a short one ends transparent") {
    CHECK(first_picture(one_frame_shp({0, 0, 2, 3, 2},
                                      "0500010002"
                                      "0500020304"
                                      "030005"))
              .pixels == Indices{1, 0, 2, 3, 5, 0});
    CHECK(first_picture(one_frame_shp({0, 0, 2, 1, 2}, "04000100")).pixels == Indices{1, 0});
}

TEST_CASE("only the flag of value 2 selects the coding") {
    const Shp shp = Shp::open("kinds.shp", made_file("kinds.shp")).value();
    REQUIRE(shp.picture(0).pixels.size() == 5 * 3);
    for (ArtFrame frame = 0; frame < 4; ++frame) {
        CHECK(shp.records()[frame].flags == frame);
        CHECK(shp.picture(frame).pixels == shp.picture(0).pixels);
    }
    for (const ArtFrame nothing : {4, 5, -1}) CHECK(shp.picture(nothing).pixels.empty());
}

TEST_CASE("a damaged SHP names the frame and the cause") {
    CHECK(shp_error(one_frame_shp({0, 0, 7, 6, 0}, "0102")) ==
          "a.shp: picture 0 ends 40 bytes past the end of the file");
    CHECK(shp_error(one_frame_shp({0, 0, 2, 1, 3}, "040001")) ==
          "a.shp: picture 0 ends 1 byte past the end of the file");
    CHECK(shp_error(one_frame_shp({0, 0, 2, 2, 3}, "030001")).contains("after 1 of its 2 rows"));
    CHECK(shp_error(one_frame_shp({0, 0, 2, 2, 3}, "0000")).contains("row 0 a length of 0"));
    CHECK(shp_error(shp_of(3).substr(0, 70)).contains("table of 3 pictures ends 10 bytes past"));
    CHECK(shp_error("").contains("too short"));
    CHECK(shp_error(from_hex("0400000000001800")).contains("Tiberian Dawn and Red Alert"));
}

TEST_CASE("an SHP canvas may be 4096 x 4096 and no more") {
    CHECK(shp_error(write_shp(4096, 4096, {})) == "no error");
    CHECK(shp_error(write_shp(4097, 1, {})).contains("limit of 4096 x 4096"));
    CHECK(shp_error(write_shp(1, 4097, {})).contains("limit of 4096 x 4096"));
    CHECK(shp_error(one_frame_shp({0, 0, 32767, 1, 3}, "0200")).contains("limit of 4096 x 4096"));
}

TEST_CASE("every truncation of an SHP is refused") {
    const std::string whole = made_file("kinds.shp");
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK(shp_error(whole.substr(0, size)).starts_with("a.shp: "));
}

TEST_CASE("a corrupted SHP is refused, or its checksum is that of its canvases") {
    const std::string whole = made_file("kinds.shp");
    for (int seed = 0; seed < 1500; ++seed) {
        const Result<Shp> shp = Shp::open("a.shp", corrupted(whole, seed, whole.size()));
        if (!shp || shp->width() * shp->height() > 4000) continue;
        std::string canvases;
        for (ArtFrame frame = 0; frame < shp->frames(); ++frame) {
            const Picture picture = shp->picture(frame);
            for (int i = 0; i < shp->width() * shp->height(); ++i) {
                const int x = i % shp->width() - shp->records()[frame].x;
                const int y = i / shp->width() - shp->records()[frame].y;
                const bool inside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
                canvases += static_cast<char>(inside ? picture.pixels[y * picture.width + x] : 0);
            }
        }
        REQUIRE_MESSAGE(all_frames_crc32(*shp) == crc32_of(canvases), "seed ", seed);
    }
}

TEST_CASE("a written SHP reads back the same") {
    Random random;
    Picture picture{-300, -2, 600, 4, Indices(2400)};
    for (int i = 0; i < 1200; ++i) picture.pixels[i] = static_cast<std::uint8_t>(random.between(0, 12));
    picture.pixels[1800] = picture.pixels[2399] = picture.pixels[0] = 7;  // With a run of over 255 between.
    const Shp shp = Shp::open("a.shp", write_shp(601, 5, std::vector{picture, Picture{}, picture})).value();
    CHECK(shp.picture(0).pixels == picture.pixels);
    CHECK(shp.picture(1).pixels.empty());
    CHECK(shp.picture(2).pixels == picture.pixels);
    CHECK(shp.picture(2).x == -300);
    CHECK(shp.picture(2).y == -2);
}

TEST_CASE("CRC-32 has its check value, and skips zeros exactly") {
    CHECK(crc32_of("123456789") == 0xCBF43926);
    CHECK(crc32_of("6789", crc32_of("12345")) == 0xCBF43926);
    for (const int count : {0, 1, 255, 256, 257, 70001})
        CHECK(crc32_of_zeros(count, 99) == crc32_of(std::string(count, '\0'), 99));
}

}  // namespace tickscope::testing
