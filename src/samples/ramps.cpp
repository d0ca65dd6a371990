#include "samples/ramps.h"

#include <algorithm>
#include <cmath>

namespace tickscope::samples {
namespace {

struct RampStops {
    Ramp ramp;
    std::array<std::uint32_t, 6> colours;  // Darkest first, three shades apart.
};

constexpr std::array<RampStops, 13> ramp_stops{{
    {Ramp::House, {0x100000, 0x480000, 0x800000, 0xB00000, 0xD80000, 0xFC0000}},
    {Ramp::Steel, {0x0C1018, 0x28324A, 0x4C5E78, 0x7C90A4, 0xB4C4CC, 0xF0F8F8}},
    {Ramp::Concrete, {0x14141C, 0x34363F, 0x58595C, 0x7E7D78, 0xA6A296, 0xD4CEBC}},
    {Ramp::Armour, {0x18141C, 0x403A3E, 0x726658, 0xA49478, 0xD0C29C, 0xFCF4D4}},
    {Ramp::White, {0x1C2030, 0x4C546C, 0x8C94A8, 0xC4CAD2, 0xE8ECE8, 0xFCFCFC}},
    {Ramp::Yellow, {0x201008, 0x5C3810, 0xA06C14, 0xD8A020, 0xF4CC3C, 0xFCF4A0}},
    {Ramp::Rust, {0x180C10, 0x442020, 0x783828, 0xAC5830, 0xD88848, 0xF8C888}},
    {Ramp::Red, {0x1C0410, 0x540C1C, 0x941820, 0xD42C24, 0xFC6444, 0xFCD8B8}},
    {Ramp::Glass, {0x041020, 0x0C3450, 0x146488, 0x28A4C4, 0x78E0EC, 0xECFCFC}},
    {Ramp::Fire, {0x381010, 0x8C1C10, 0xDC4C10, 0xFC9418, 0xFCD850, 0xFCFCE8}},
    {Ramp::Smoke, {0x141418, 0x38363A, 0x605C5E, 0x8C8886, 0xB8B4B0, 0xE8E4DC}},
    {Ramp::Gas, {0x08201C, 0x144C2C, 0x2C8030, 0x58B434, 0x9CDC48, 0xE4FC98}},
    {Ramp::Iron, {0x08080C, 0x161A22, 0x282E3A, 0x3E4652, 0x5C6670, 0x8C969C}},
}};

// Ramps run from light to dark, as the house colour's does.
int index_in_ramp(Ramp ramp, int shade) { return 16 * static_cast<int>(ramp) + 15 - shade; }

}  // namespace

std::uint8_t shade_of(Ramp ramp, double brightness) {
    return static_cast<std::uint8_t>(
        index_in_ramp(ramp, static_cast<int>(std::clamp(brightness, 0.0, 1.0) * 15 + 0.499)));
}

Palette sample_palette() {
    Palette palette{};
    for (const auto& [ramp, colours] : ramp_stops) {
        for (int shade = 0; shade < 16; ++shade) {
            const auto channel = [&](int shift) {
                const std::uint32_t below = (colours[shade / 3] >> shift) & 255;
                const std::uint32_t above = (colours[(shade + 2) / 3] >> shift) & 255;
                return static_cast<std::uint8_t>((below * (3 - shade % 3) + above * (shade % 3)) / 3);
            };
            palette[index_in_ramp(ramp, shade)] = {channel(16), channel(8), channel(0)};
        }
    }
    return palette;
}

}  // namespace tickscope::samples
