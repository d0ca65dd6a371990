// An SHP file's bytes: opening, decoding, checksums and writing. The same bytes are also read as a palette.

#include <algorithm>

#include "base/byte_reader.h"
#include "formats/art/pal.h"
#include "formats/art/shp.h"
#include "formats/art/shp_writer.h"
#include "fuzz/targets/seeds.h"

namespace tickscope::fuzz {
namespace {

// A few bytes may declare 16 million transparent pixels for every frame. Those are only opened.
constexpr std::int64_t most_pixels_decoded = 1 << 16;

// docs/engine/art-files.md, section 1, a byte at a time.
std::vector<std::uint8_t> decode_plainly(std::string_view bytes, const ShpRecord& record) {
    std::vector<std::uint8_t> pixels;
    ByteReader file(bytes, record.offset);
    for (int y = 0; y < record.height; ++y) {
        const std::string_view row = file.take(record.run_length_coded() ? file.u16() - 2 : record.width);
        for (std::size_t at = 0; at < row.size(); ++at) {
            if (row[at] != 0 || !record.run_length_coded()) {
                pixels.push_back(row[at]);
            } else if (++at < row.size()) {
                pixels.insert(pixels.end(), static_cast<std::uint8_t>(row[at]), 0);
            }
        }
        pixels.resize(static_cast<std::size_t>(y + 1) * record.width);
    }
    expect(!file.overran(), "an SHP that opens lies within its file");
    return pixels;
}

void run_shp(std::string_view bytes) {
    if (const auto palette = read_pal("a.pal", bytes))
        expect(read_pal("", write_pal(*palette)).value_or(Palette{}) == *palette, "a written palette reads the same");

    const auto shp = Shp::open("a.shp", std::string(bytes));
    if (!shp) return expect(shp.error().place.file == "a.shp", "a refusal names the file");
    expect(shp->picture(-1).pixels.empty() && shp->picture(shp->frames()).pixels.empty(), "absent frames are empty");
    std::int64_t pixels = 0;
    std::vector<Picture> pictures;
    for (const ShpRecord& record : shp->records()) {
        pixels += record.empty() ? 0 : record.width * record.height;
        if (pixels > most_pixels_decoded) return;
        pictures.push_back(shp->picture(static_cast<ArtFrame>(pictures.size())));
        expect(pictures.back().pixels == (record.empty() ? std::vector<std::uint8_t>{} : decode_plainly(bytes, record)),
               "a frame has the plain decoder's pixels");
    }
    const auto copy = Shp::open("", write_shp(shp->width(), shp->height(), pictures));
    expect(copy && all_frames_crc32(*copy) == all_frames_crc32(*shp), "a written SHP shows the same canvases");
}

Inputs shp_seeds() {
    Inputs seeds = files_in("tests/data/made", "shp");
    Random random;
    // Wide enough for any decoder that takes several bytes at once, from solid to sparse.
    for (const int width : {7, 33, 70, 300}) {
        for (const int gap_chance : {0, 1, 8}) {
            Picture picture{-width / 2, -1, width, 3};
            for (int i = 0; i < 3 * width; ++i)
                picture.pixels.push_back(random.between(0, 9) < gap_chance ? 0 : static_cast<std::uint8_t>(i | 1));
            seeds.push_back(write_shp(width, 4, std::array{picture, Picture{}, picture}));
        }
    }
    seeds.emplace_back(pal_bytes, '\x3F');
    return seeds;
}

const Target shp_target({.name = "shp", .run = run_shp, .seeds = shp_seeds});

}  // namespace
}  // namespace tickscope::fuzz
