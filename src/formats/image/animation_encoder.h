// What the GIF and PNG encoders share: frames arrive one at a time, and only two are ever held uncompressed.
// Equal frames merge, only the rectangle that changed is stored, and the rounding of each delay is carried into the
// next, so that the animation never drifts. It loops for ever.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/units.h"

namespace tickscope {

class AnimationEncoder {
public:
    virtual ~AnimationEncoder() = default;

    // `pixels` is the whole image, top row first, shown for `seconds`.
    void add(std::span<const Rgb> pixels, double seconds);

    // The file. Call it once; without any frames the image is black.
    std::string finish();

    // Browsers stretch very short delays to a tenth of a second, so such a frame gives its time to the next instead.
    int frames_dropped() const { return frames_dropped_; }

protected:
    struct Patch {
        int x = 0, y = 0, width = 0, height = 0;
        std::vector<Rgb> pixels;
    };

    // In seconds: the least delay that browsers honour, how near to it still rounds to it, and the most that fits.
    struct DelayRange {
        double shortest = 0, tolerance = 0, longest = 0;
    };

    // Each side is from 1 to 65,535.
    AnimationEncoder(int width, int height, DelayRange delays) : width_(width), height_(height), delays_(delays) {}

    // Returns the delay as stored.
    virtual double write_frame(const Patch& patch, double seconds) = 0;
    virtual std::string whole_file() = 0;

    int width_;
    int height_;

private:
    Patch changes() const;
    void write_held();

    DelayRange delays_;
    std::vector<Rgb> shown_;  // What the file shows so far.
    std::vector<Rgb> held_;   // The newest frame, whose delay may yet grow.
    double seconds_owed_ = 0;
    int frames_dropped_ = 0;
};

}  // namespace tickscope
