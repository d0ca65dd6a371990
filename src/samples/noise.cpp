#include "samples/noise.h"

#include "base/random.h"

namespace tickscope::samples {
namespace {

double lattice_value(double x, double y, double z) {
    return Random(static_cast<std::int64_t>(x + 1009 * y + 1000003 * z)).real(0, 1);
}

double eased_fraction(double value) {
    const double t = wrapped(value, 1);
    return t * t * (3 - 2 * t);
}

}  // namespace

double noise(Vec point) {
    const Vec low{std::floor(point.x), std::floor(point.y), std::floor(point.z)};
    const auto along_x = [&](double y, double z) {
        return std::lerp(lattice_value(low.x, y, z), lattice_value(low.x + 1, y, z), eased_fraction(point.x));
    };
    const auto along_y = [&](double z) {
        return std::lerp(along_x(low.y, z), along_x(low.y + 1, z), eased_fraction(point.y));
    };
    return std::lerp(along_y(low.z), along_y(low.z + 1), eased_fraction(point.z));
}

}  // namespace tickscope::samples
