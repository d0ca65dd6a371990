// Converts between an enum and the words that files and the command line use for it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text.h"

namespace tickscope {

// In any case.
inline std::optional<int> find_word(std::span<const std::string_view> words, std::string_view word) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (same_ignoring_case(words[i], word)) return static_cast<int>(i);
    }
    return std::nullopt;
}

// "idle, active or aux1", for messages.
inline std::string choices_text(std::span<const std::string_view> words) {
    std::string text(words.front());
    for (std::size_t i = 1; i < words.size(); ++i) text.append(i + 1 < words.size() ? ", " : " or ").append(words[i]);
    return text;
}

// The words are listed in the order of the enum's values.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    constexpr std::string_view operator[](Enum value) const { return words[static_cast<std::size_t>(value)]; }

    std::optional<Enum> find(std::string_view word) const {
        return find_word(words, word).transform([](int index) { return static_cast<Enum>(index); });
    }

    std::string choices() const { return choices_text(words); }

    static constexpr std::array<Enum, Count> values() {
        std::array<Enum, Count> all{};
        for (std::size_t i = 0; i < Count; ++i) all[i] = static_cast<Enum>(i);
        return all;
    }
};

}  // namespace tickscope
