// Animated PNG, in full colour. A delay is a fraction of two 16-bit numbers, so whole game frames are exact.
// Browsers play 10 ms or less as 100 ms, so above 90 pictures a second some are dropped and the total stays true.
#pragma once

#include <cstdint>

#include "formats/image/animation_encoder.h"

namespace tickscope {

class ApngEncoder final : public AnimationEncoder {
public:
    ApngEncoder(int width, int height) : AnimationEncoder(width, height, {0.011, 0, 60000}) {}

private:
    double write_frame(const Patch& patch, double seconds) override;
    std::string whole_file() override;

    std::string frame_chunks_;
    std::uint32_t frames_ = 0;
    std::uint32_t next_sequence_number_ = 0;
};

}  // namespace tickscope
