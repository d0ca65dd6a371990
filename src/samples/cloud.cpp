#include "samples/cloud.h"

#include <algorithm>
#include <optional>

#include "samples/noise.h"

namespace tickscope::samples {
namespace {

double in_steps(double brightness) { return std::round(brightness * 7.5) / 7.5; }

std::uint8_t cloud_pixel(const Cloud& cloud, int x, int y) {
    const Vec pixel{x + 0.5, y + 0.5};
    const Vec sample = (pixel + cloud.drift) * 0.27;
    std::optional<double> swirl;
    const Billow* front = nullptr;
    Vec normal;
    double nearest = -1e9;
    double thickness = 0;
    for (const Billow& billow : cloud.billows) {
        const Vec offset{pixel.x - billow.centre.x, pixel.y - billow.centre.y};
        if (billow.radius <= 0 || length(offset) > billow.radius * 1.25) continue;
        if (!swirl) swirl = noise(sample) - 0.5;
        const double radius = billow.radius * (1 + 0.45 * *swirl);
        if (length(offset) >= radius) continue;
        const double bulge = std::sqrt(radius * radius - dot(offset, offset));
        thickness = std::max(thickness, bulge / radius);
        if (billow.centre.z + bulge <= nearest) continue;
        nearest = billow.centre.z + bulge;
        front = &billow;
        normal = (offset + z_axis * bulge) * (1 / radius);
    }
    if (front == nullptr) return 0;

    const double heat = front->heat * (0.25 + 0.5 * normal.z + 0.3 * thickness) + *swirl * std::min(front->heat, 0.35);
    if (heat > 0.2) return shade_of(Ramp::Fire, in_steps(heat - 0.04) + 1.0 / 15);

    // Thin smoke is a chequer of pixels, as it was before alpha channels.
    const double body = 0.5 * thickness + 0.6 * noise(sample * 0.8 + z_axis * 9) - cloud.thinning;
    if (body < 0 || (body < 0.2 && (x + y) % 2 != 0)) return 0;
    return shade_of(cloud.ramp, in_steps(cloud.tone * (0.42 + 0.4 * dot(normal, {-0.5, -0.7, 0.5}))));
}

}  // namespace

Picture draw(const Cloud& cloud) {
    constexpr int half = effect_canvas_side / 2;
    Picture picture{-half, -half, effect_canvas_side, effect_canvas_side};
    for (int y = -half; y < half; ++y) {
        for (int x = -half; x < half; ++x) picture.pixels.push_back(cloud_pixel(cloud, x, y));
    }
    return picture;
}

}  // namespace tickscope::samples
