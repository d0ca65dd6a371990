#include "formats/art/pal.h"

#include <doctest/doctest.h>

#include "art/art_support.h"
#include "formats/art/house_colour.h"

namespace tickscope::testing {

TEST_CASE("a palette value is multiplied by four, and wraps") {
    std::string bytes = from_hex(
        "3F0100"
        "4041FF");
    bytes.resize(768);
    const Palette palette = read_pal("a.pal", bytes).value();
    CHECK(palette[0] == Rgb{252, 4, 0});
    CHECK(palette[1] == Rgb{0, 4, 252});
    CHECK(
        write_pal(palette).starts_with(from_hex("3F0100"
                                                "00013F")));
}

TEST_CASE("a file of another size or kind is not a palette") {
    CHECK(error_of(read_pal("a.pal", std::string(767, '\0'))).contains("it has 767"));
    CHECK(error_of(read_pal("a.pal", "JASC-PAL\r\n0100\r\n")).contains("paint program"));
}

TEST_CASE("a house colour replaces indices 16 to 31") {
    Palette grey;
    grey.fill({9, 9, 9});
    const Palette gold = with_house_colour(grey, {34, 160, 255});
    CHECK(gold[16] == Rgb{250, 226, 130});
    CHECK(gold[17] == Rgb{231, 208, 115});
    CHECK(gold[24] == Rgb{137, 120, 55});
    CHECK(gold[31] == Rgb{0, 0, 0});
    CHECK(gold[15] == grey[15]);
    CHECK(gold[32] == grey[32]);
}

TEST_CASE("hue runs from red through green and blue back to red") {
    CHECK(to_rgb({0, 255, 200}) == Rgb{200, 0, 0});
    CHECK(to_rgb({85, 255, 200}) == Rgb{0, 200, 0});
    CHECK(to_rgb({170, 255, 200}) == Rgb{0, 0, 200});
    CHECK(to_rgb({255, 255, 200}) == Rgb{200, 0, 0});
}

}  // namespace tickscope::testing
