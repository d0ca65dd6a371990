// Animated GIF. Delays are whole hundredths of a second, and at least two of them, because browsers play less as ten.
// So above 50 pictures a second some are dropped and the total stays true. Each frame has its own 256 colours.
#pragma once

#include "formats/image/animation_encoder.h"

namespace tickscope {

class GifEncoder final : public AnimationEncoder {
public:
    GifEncoder(int width, int height);

private:
    double write_frame(const Patch& patch, double seconds) override;
    std::string whole_file() override;

    std::string file_;
};

}  // namespace tickscope
