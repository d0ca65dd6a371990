#include <doctest/doctest.h>

#include "art/art_support.h"
#include "formats/art/house_colour.h"
#include "model/library/art_library.h"
#include "support/files.h"

namespace tickscope::testing {
namespace {

ArtLibrary sample_library() {
    ArtLibrary library;
    library.add("CACHE.MIX", in_memory(project_file(TICKSCOPE_SAMPLES_MIX)));
    return library;
}

ShpPointer sample_shape(const std::string& name) {
    ShpPointer shape = sample_library().shape(name + ".SHP", Fetch::FromCache).value();
    REQUIRE(shape);
    return shape;
}

bool is_house_index(int index) { return index >= first_house_index && index < first_house_index + house_shades; }

std::size_t distinct_frames(const Shp& shp, int count) {
    std::set<std::uint32_t> checksums;
    for (ArtFrame frame = 0; frame < count; ++frame) checksums.insert(frame_crc32(shp, frame));
    return checksums.size();
}

// The visible pixels by place.
std::map<std::pair<int, int>, int> pixels_of(std::initializer_list<Picture> layers) {
    std::map<std::pair<int, int>, int> pixels;
    for (const Picture& picture : layers) {
        for (int i = 0; i < picture.width * picture.height; ++i) {
            if (picture.pixels[i] != 0)
                pixels[{picture.x + i % picture.width, picture.y + i / picture.width}] = picture.pixels[i];
        }
    }
    return pixels;
}

void check_clear_of_canvas_edge(const Shp& shp) {
    for (const ShpRecord& r : shp.records())
        CHECK((r.x > 0 && r.y > 0 && r.x + r.width < shp.width() && r.y + r.height < shp.height()));
}

}  // namespace

TEST_CASE("the sample archive holds four palettes and twenty-one shapes") {
    const ArtLibrary library = sample_library();
    CHECK(library.listing().at(0).members == 4 + 21);
    CHECK(library.palette("UNITTEM.PAL")->value() == library.palette("UNITSNO.PAL")->value());
    CHECK(library.palette("ANIM.PAL")->has_value());
    CHECK(library.diagnostics().empty());
}

TEST_CASE("each sample building has its pictures, house colour, and then its shadows") {
    const std::map<std::string, int> pictures{{"MYSILO", 14}, {"MYSILOMK", 12}, {"MYPUMP", 9},    {"MYPUMPMK", 10},
                                              {"MYLAMP", 3},  {"MYRADAR", 3},   {"MYRADARMK", 10}};
    for (const auto& [name, count] : pictures) {
        INFO(name);
        const ShpPointer shp = sample_shape(name);
        REQUIRE(shp->frames() == 2 * count);
        CHECK(distinct_frames(*shp, count) == (name == "MYSILO" ? 12 : count));
        const Picture last = shp->picture(count - 1);
        CHECK(std::ranges::any_of(last.pixels, is_house_index));
        CHECK(std::abs(last.y + last.height - (name == "MYLAMP" ? 24 : 48)) <= 2);  // The footprint's bottom corner.
        for (ArtFrame frame = count; frame < 2 * count; ++frame) {
            const Picture shadow = shp->picture(frame);
            REQUIRE_FALSE(shadow.pixels.empty());
            CHECK(std::ranges::max(shadow.pixels) == 1);
        }
        check_clear_of_canvas_edge(*shp);
    }
}

TEST_CASE("each sample animation has its frames, all different and none empty") {
    const std::map<std::string, int> frames{{"MYDISH", 16},  {"MYDISHD", 16}, {"MYBLINK", 4}, {"MYBOOM", 16},
                                            {"MYPUFF", 12},  {"MYFIRE", 8},   {"MYROCK", 8},  {"MYFLAME", 76},
                                            {"MYSMOKE", 20}, {"MYGAS", 16}};
    for (const auto& [name, count] : frames) {
        INFO(name);
        const ShpPointer shp = sample_shape(name);
        CHECK(shp->frames() == count);
        CHECK(distinct_frames(*shp, count) == count);
        check_clear_of_canvas_edge(*shp);
    }
}

TEST_CASE("the sample silo repeats its closed frames, and each buildup ends as its building begins") {
    const ShpPointer silo = sample_shape("MYSILO");
    CHECK(frame_crc32(*silo, 7) == frame_crc32(*silo, 0));
    CHECK(frame_crc32(*silo, 8) == frame_crc32(*silo, 1));
    CHECK(frame_crc32(*sample_shape("MYSILOMK"), 11) == frame_crc32(*silo, 0));
    CHECK(frame_crc32(*sample_shape("MYPUMPMK"), 9) == frame_crc32(*sample_shape("MYPUMP"), 0));
    CHECK(pixels_of({sample_shape("MYRADARMK")->picture(9)}) ==
          pixels_of({sample_shape("MYRADAR")->picture(0), sample_shape("MYDISH")->picture(0)}));
}

TEST_CASE("the sample flame's banks are vertical, rising, horizontal and falling") {
    const ShpPointer flame = sample_shape("MYFLAME");
    const auto slant = [&](int bank) {
        double sum = 0;
        for (const auto& [place, index] : pixels_of({flame->picture(19 * bank)}))
            sum += (place.first + 0.5) * (place.second + 0.5);
        return sum;
    };
    CHECK(flame->picture(0).height >= 2 * flame->picture(0).width);
    CHECK(slant(1) < -20);
    CHECK(flame->picture(38).width >= 2 * flame->picture(38).height);
    CHECK(slant(3) > 20);
}

}  // namespace tickscope::testing
