#include "samples/model.h"

#include <utility>

namespace tickscope::samples {

Part& Part::hollow(Convex removed) {
    hollows.push_back(std::move(removed));
    return *this;
}

Part& Part::move(Vec offset) {
    origin = origin + offset;
    return *this;
}

Part& Part::turn(Vec pivot, Vec axis, double turns) {
    for (Vec& own : axes) own = rotated(own, axis, turns);
    origin = pivot + rotated(origin - pivot, axis, turns);
    return *this;
}

Part& Model::add(Convex shape, Paint paint) { return parts.emplace_back(std::move(shape), std::move(paint), phase); }

}  // namespace tickscope::samples
