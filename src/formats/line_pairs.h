// Lines up two versions of a text, so that as many lines as possible face their equals (Myers' algorithm).
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tickscope {

// Indices into the two versions. A line that was added or removed has only one.
struct LinePair {
    std::optional<std::size_t> a, b;
    bool same = false;
};

// Every line of both, in order. Between equal lines, and throughout a stretch with over 2,000 changes, lines are
// paired by position.
std::vector<LinePair> pair_lines(std::span<const std::string_view> a, std::span<const std::string_view> b);

}  // namespace tickscope
