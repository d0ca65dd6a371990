// stb_image's decoders, which share nothing with the encoders under test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/units.h"

namespace tickscope::testing {

struct DecodedFrame {
    std::vector<Rgb> pixels;
    double seconds = 0;
};

// Each gives nothing for input that it cannot read.
std::vector<DecodedFrame> decode_gif(std::string_view bytes);
std::vector<Rgb> decode_png(std::string_view bytes);
std::string inflate_raw(std::string_view bytes);

}  // namespace tickscope::testing
