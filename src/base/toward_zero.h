// Arithmetic that rounds toward zero, as the original game's does (docs/engine/other-engines.md, section 1).
// WebAssembly has no rounding modes, so each result is rounded to nearest and then stepped back if that overshot.
#pragma once

#include <cmath>

namespace tickscope {

inline double sum_toward_zero(double a, double b) {
    const double nearest = a + b;
    const double short_by = std::abs(a) >= std::abs(b) ? b - (nearest - a) : a - (nearest - b);
    return (nearest > 0 ? short_by < 0 : short_by > 0) ? std::nextafter(nearest, 0) : nearest;
}

inline double product_toward_zero(double a, double b) {
    const double nearest = a * b;
    const double short_by = std::fma(a, b, -nearest);
    return (nearest > 0 ? short_by < 0 : short_by > 0) ? std::nextafter(nearest, 0) : nearest;
}

inline double quotient_toward_zero(double a, double b) {
    const double nearest = a / b;
    const double left = std::fma(-nearest, b, a);
    return (a > 0 ? left < 0 : left > 0) ? std::nextafter(nearest, 0) : nearest;
}

// The leading binary digits. With 24 of them, that is single precision.
inline double leading_bits(double value, int bits) {
    int exponent = 0;
    const double fraction = std::frexp(value, &exponent);
    return std::ldexp(std::trunc(std::ldexp(fraction, bits)), exponent - bits);
}

}  // namespace tickscope
