#include "formats/image/quantise.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace tickscope {
namespace {

std::uint32_t packed_colour(Rgb colour) { return colour.r << 16 | colour.g << 8 | colour.b; }

struct ColourUse {
    std::uint32_t colour = 0;
    std::int64_t pixels = 0;

    int channel(int number) const { return static_cast<int>((colour >> (16 - 8 * number)) & 255); }
};

// Colours that will share one palette entry.
struct ColourBox {
    std::span<ColourUse> uses;
    std::array<std::uint8_t, 3> mean{};
    int widest_channel = 0;
    std::int64_t error = 0;  // Along that channel, squared and weighted by use; 0 for a single colour.
};

ColourBox colour_box(std::span<ColourUse> uses) {
    ColourBox box{uses};
    for (int channel = 0; channel < 3; ++channel) {
        std::int64_t pixels = 0, sum = 0, error = 0;
        for (const ColourUse& use : uses) {
            pixels += use.pixels;
            sum += use.pixels * use.channel(channel);
        }
        box.mean[channel] = static_cast<std::uint8_t>((sum + pixels / 2) / pixels);
        for (const ColourUse& use : uses) {
            const int distance = use.channel(channel) - box.mean[channel];
            error += use.pixels * distance * distance;
        }
        if (error > box.error) {
            box.error = error;
            box.widest_channel = channel;
        }
    }
    return box;
}

// Moves the darker colours to the front and counts them. Neither part is empty.
std::size_t split_point(const ColourBox& box) {
    const int mean = box.mean[box.widest_channel];
    const auto count_below = [&](int limit) {
        const auto is_below = [&](const ColourUse& use) { return use.channel(box.widest_channel) < limit; };
        return box.uses.size() - std::ranges::partition(box.uses, is_below).size();
    };
    const std::size_t below = count_below(mean);
    return below > 0 ? below : count_below(mean + 1);
}

}  // namespace

IndexedPixels quantise(std::span<const Rgb> pixels) {
    if (pixels.empty()) return {};
    std::unordered_map<std::uint32_t, std::int64_t> table;  // First each colour's count, then its index.
    for (const Rgb pixel : pixels) ++table[packed_colour(pixel)];
    std::vector<ColourUse> uses;
    uses.reserve(table.size());
    for (const auto& [colour, count] : table) uses.push_back({colour, count});

    std::vector<ColourBox> boxes{colour_box(uses)};
    while (boxes.size() < std::min<std::size_t>(uses.size(), 256)) {
        ColourBox& worst = *std::ranges::max_element(boxes, {}, &ColourBox::error);
        const std::size_t middle = split_point(worst);
        const ColourBox lighter = colour_box(worst.uses.subspan(middle));
        worst = colour_box(worst.uses.first(middle));
        boxes.push_back(lighter);
    }

    IndexedPixels result;
    for (const ColourBox& box : boxes) {
        for (const ColourUse& use : box.uses) table[use.colour] = std::ssize(result.colours);
        result.colours.push_back({box.mean[0], box.mean[1], box.mean[2]});
    }
    result.indices.reserve(pixels.size());
    for (const Rgb pixel : pixels) result.indices.push_back(static_cast<std::uint8_t>(table[packed_colour(pixel)]));
    return result;
}

}  // namespace tickscope
