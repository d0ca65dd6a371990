// The run-length coded rows of an SHP frame. Each starts with its length, which counts those two bytes. After that a
// zero is followed by a number of transparent pixels, and any other byte is a pixel.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tickscope {

struct CodedRows {
    int count = 0;
    std::uint64_t end = 0;  // Which may lie past the end of the file.
};

// Stops short of `height` at a row whose length is not in the file, or is less than 2.
CodedRows follow_coded_rows(std::string_view file, std::uint64_t start, int height);

// `data` runs from the first row to the end of the file, and must hold all the rows.
std::vector<std::uint8_t> decode_coded_rows(std::string_view data, int width, int height);

}  // namespace tickscope
