// A sample building as painted convex parts, which can be hollowed, moved and damaged.
#pragma once

#include <array>
#include <deque>
#include <vector>

#include "samples/convex.h"
#include "samples/paint.h"

namespace tickscope::samples {

// The order in which a building goes up.
enum class Phase { Foundation, Walls, Machinery, Fittings };

struct Part {
    Convex shape;
    Paint paint;
    Phase phase = Phase::Foundation;
    std::vector<Convex> hollows;
    bool attached = false;  // Belongs to an attached animation, which casts no shadow.

    // Where the part's own axes and origin now lie.
    std::array<Vec, 3> axes{x_axis, y_axis, z_axis};
    Vec origin;

    Part& hollow(Convex removed);
    Part& move(Vec offset);
    Part& turn(Vec pivot, Vec axis, double turns);

    Vec direction_to_own(Vec a) const { return {dot(a, axes[0]), dot(a, axes[1]), dot(a, axes[2])}; }
    Vec direction_to_world(Vec a) const { return axes[0] * a.x + axes[1] * a.y + axes[2] * a.z; }
};

// A blast: it takes a piece out of everything above the foundation, and blackens what is near.
struct Scar {
    Vec centre;
    double radius = 0;
};

struct Model {
    std::deque<Part> parts;
    std::vector<Scar> scars;
    Phase phase = Phase::Foundation;  // Of the parts added next.

    Part& add(Convex shape, Paint paint);
};

}  // namespace tickscope::samples
