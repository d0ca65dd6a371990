#include "formats/image/animation_encoder.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>

namespace tickscope {

void AnimationEncoder::add(std::span<const Rgb> pixels, double seconds) {
    assert(pixels.size() == static_cast<std::size_t>(width_) * height_ && std::isfinite(seconds) && seconds >= 0);
    if (held_.empty() || std::memcmp(pixels.data(), held_.data(), pixels.size_bytes()) != 0) {
        if (seconds_owed_ >= delays_.shortest - delays_.tolerance) {
            write_held();
        } else if (!held_.empty()) {
            ++frames_dropped_;
        }
        held_.assign(pixels.begin(), pixels.end());
    }
    seconds_owed_ += seconds;
}

std::string AnimationEncoder::finish() {
    held_.resize(static_cast<std::size_t>(width_) * height_);
    write_held();
    return whole_file();
}

void AnimationEncoder::write_held() {
    do {
        seconds_owed_ -= write_frame(changes(), std::clamp(seconds_owed_, delays_.shortest, delays_.longest));
        shown_ = held_;
    } while (seconds_owed_ >= delays_.shortest);
}

AnimationEncoder::Patch AnimationEncoder::changes() const {
    if (shown_.empty()) return {0, 0, width_, height_, held_};
    int left = width_, top = height_, right = 0, bottom = 0;
    for (int y = 0; y < height_; ++y) {
        const Rgb* before = &shown_[static_cast<std::size_t>(y) * width_];
        const Rgb* after = &held_[static_cast<std::size_t>(y) * width_];
        if (std::memcmp(before, after, sizeof(Rgb) * width_) == 0) continue;
        for (int x = 0; x < width_; ++x) {
            if (before[x] == after[x]) continue;
            left = std::min(left, x);
            right = std::max(right, x + 1);
        }
        top = std::min(top, y);
        bottom = y + 1;
    }
    if (bottom == 0) return {0, 0, 1, 1, {held_.front()}};  // Neither format has an empty frame.
    Patch patch{left, top, right - left, bottom - top};
    for (int y = top; y < bottom; ++y) {
        const Rgb* row = &held_[static_cast<std::size_t>(y) * width_];
        patch.pixels.insert(patch.pixels.end(), row + left, row + right);
    }
    return patch;
}

}  // namespace tickscope
