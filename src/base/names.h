// Converts between an enum and the words that files and the command line use for it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text.h"

namespace tickscope {

// The words are listed in the order of the enum's values.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    constexpr std::string_view operator[](Enum value) const { return words[static_cast<std::size_t>(value)]; }

    std::optional<Enum> find(std::string_view word) const {
        for (std::size_t i = 0; i < Count; ++i) {
            if (same_ignoring_case(words[i], word)) return static_cast<Enum>(i);
        }
        return std::nullopt;
    }

    // "idle, active or aux1", for messages.
    std::string choices() const {
        std::string text(words[0]);
        for (std::size_t i = 1; i < Count; ++i) text.append(i + 1 < Count ? ", " : " or ").append(words[i]);
        return text;
    }

    static constexpr std::array<Enum, Count> values() {
        std::array<Enum, Count> all{};
        for (std::size_t i = 0; i < Count; ++i) all[i] = static_cast<Enum>(i);
        return all;
    }
};

}  // namespace tickscope
