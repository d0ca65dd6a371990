#include "formats/art/shp_writer.h"

#include <algorithm>
#include <map>

#include "base/byte_reader.h"
#include "formats/art/shp.h"

namespace tickscope {
namespace {

// The smallest rectangle around the visible pixels, measured within the picture.
ShpRecord visible_part(const Picture& picture) {
    int left = picture.width, top = picture.height, right = 0, bottom = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.pixels[y * picture.width + x] == 0) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = y + 1;
        }
    }
    return right == 0 ? ShpRecord{} : ShpRecord{left, top, right - left, bottom - top};
}

std::string coded_rows(const Picture& picture, const ShpRecord& part) {
    std::string rows;
    for (int y = part.y; y < part.y + part.height; ++y) {
        const std::uint8_t* pixels = &picture.pixels[y * picture.width + part.x];
        std::string row;
        for (int x = 0; x < part.width;) {
            row += static_cast<char>(pixels[x]);
            if (pixels[x++] != 0) continue;
            int run = 1;
            for (; x < part.width && pixels[x] == 0 && run < 255; ++x) ++run;
            row += static_cast<char>(run);
        }
        append_little(rows, row.size() + 2, 2);
        rows += row;
    }
    return rows;
}

}  // namespace

std::string write_shp(int width, int height, std::span<const Picture> pictures) {
    constexpr int transparent_and_coded = 3;
    const std::size_t data_start = shp_header_bytes + shp_record_bytes * pictures.size();
    std::string file;
    std::string data;
    std::map<std::string, std::size_t> offsets;
    for (const int field : {0, width, height, static_cast<int>(pictures.size())}) append_little(file, field, 2);
    for (const Picture& picture : pictures) {
        const ShpRecord part = visible_part(picture);
        if (part.width == 0) {
            file.append(shp_record_bytes, '\0');
            continue;
        }
        const auto [stored, is_new] = offsets.emplace(coded_rows(picture, part), data_start + data.size());
        if (is_new) data += stored->first;
        const int x = width / 2 + picture.x + part.x;
        const int y = height / 2 + picture.y + part.y;
        for (const int field : {x, y, part.width, part.height, transparent_and_coded}) append_little(file, field, 2);
        file.append(10, '\0');
        append_little(file, stored->second, 4);
    }
    return file + data;
}

}  // namespace tickscope
