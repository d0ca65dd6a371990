// What a surface is made of: a ramp, and patterns such as seams and stripes that stay one pixel wide.
#pragma once

#include <functional>

#include "samples/ramps.h"
#include "samples/vec.h"

namespace tickscope::samples {

struct Surface {
    Ramp ramp = Ramp::Steel;
    double tone = 1;     // Scales the light that falls on it.
    bool glows = false;  // Then the tone alone is its brightness.
};

// Of a point and its normal, both as modelled, so that a pattern moves with its part.
using Paint = std::function<Surface(Vec point, Vec normal)>;

// Whether `value` is within a line of that width, repeated every `period`.
inline bool on_line(double value, double period, double width = 1) { return wrapped(value, period) < width; }

// The distance along an upright face.
inline double along_wall(Vec point, Vec normal) { return std::abs(normal.x) > std::abs(normal.y) ? point.y : point.x; }

// The fraction of a turn around an upright axis through `centre`.
double bearing(Vec point, Vec centre);

Paint plain(Ramp ramp, double tone = 1);
Paint glowing(Ramp ramp, double brightness);
Paint panelled(Ramp ramp, double panel_size);
Paint louvred(Ramp ramp);
Surface hazard_stripe(double distance);

// `stripe` between two heights, and `rest` elsewhere.
Paint banded(Paint rest, double bottom, double top, Paint stripe);
// A row of lit windows between two heights.
Paint windowed(Paint wall, double bottom, double top);

}  // namespace tickscope::samples
