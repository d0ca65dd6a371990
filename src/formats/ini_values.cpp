#include "formats/ini_values.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

#include "base/compass.h"
#include "base/narrow.h"
#include "base/text.h"
#include "base/toward_zero.h"

namespace tickscope {
namespace {

// Each take_ function removes what it reads from the front of `text`, and leaves it alone when nothing fits.

bool take(std::string_view& text, char c) {
    if (!text.starts_with(c)) return false;
    text.remove_prefix(1);
    return true;
}

void skip_blanks(std::string_view& text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
}

bool take_minus(std::string_view& text) {
    skip_blanks(text);
    return !take(text, '+') && take(text, '-');
}

int digit_value(char c) {
    if (is_digit(c)) return c - '0';
    return upper(c) >= 'A' && upper(c) <= 'F' ? upper(c) - 'A' + 10 : 16;
}

// Stops growing just past 32 bits.
std::optional<std::int64_t> take_digits(std::string_view& text, int base) {
    std::optional<std::int64_t> value;
    for (; !text.empty() && digit_value(text.front()) < base; text.remove_prefix(1)) {
        value = std::min(value.value_or(0) * base + digit_value(text.front()), std::int64_t{1} << 32);
    }
    return value;
}

std::optional<std::int32_t> take_integer(std::string_view& text) {
    using Limits = std::numeric_limits<std::int32_t>;
    std::string_view rest = text;
    const bool minus = take_minus(rest);
    const auto digits = take_digits(rest, 10);
    if (!digits) return std::nullopt;
    text = rest;
    return s32(std::clamp<std::int64_t>(minus ? -*digits : *digits, Limits::min(), Limits::max()));
}

std::optional<std::int32_t> take_hex(std::string_view& text) {
    std::string_view rest = text;
    const bool minus = take_minus(rest);
    if (rest.size() > 2 && rest[0] == '0' && upper(rest[1]) == 'X' && digit_value(rest[2]) < 16) rest.remove_prefix(2);
    const auto digits = take_digits(rest, 16);
    if (!digits) return std::nullopt;
    text = rest;
    if (*digits > 0xFFFFFFFF) return -1;
    return s32(minus ? -*digits : *digits);
}

std::optional<float> take_single(std::string_view& text) {
    const std::string terminated(text);
    char* end = nullptr;
    const float value = std::strtof(terminated.c_str(), &end);
    if (end == terminated.c_str() || !std::isfinite(value)) return std::nullopt;
    text.remove_prefix(end - terminated.c_str());
    return value;
}

// In a group, reading "0x10" stops at the x.
std::optional<float> take_base_10_single(std::string_view& text) {
    skip_blanks(text);
    std::string_view digits = text.substr(0, text.find_first_of("xX"));
    const std::size_t offered = digits.size();
    const auto value = take_single(digits);
    text.remove_prefix(offered - digits.size());
    return value;
}

template <class T>
Reading<std::vector<T>> read_group(std::string_view text, int count,
                                   std::optional<T> (*take_number)(std::string_view&)) {
    std::vector<T> numbers;
    std::string_view rest = text;
    for (int i = 0; i < count; ++i) {
        skip_blanks(rest);
        const auto number = i == 0 || take(rest, ',') ? take_number(rest) : std::nullopt;
        if (!number) return {std::nullopt, text};
        numbers.push_back(*number);
    }
    return {std::move(numbers), rest};
}

}  // namespace

Reading<bool> read_boolean(std::string_view text) {
    const char first = text.empty() ? ' ' : upper(text.front());
    if (first == 'Y' || first == 'T' || first == '1') return {true, text.substr(1)};
    if (first == 'N' || first == 'F' || first == '0') return {false, text.substr(1)};
    return {std::nullopt, text};
}

Reading<std::int32_t> read_integer(std::string_view text) {
    std::string_view rest = text;
    if (take(rest, '$') || text.ends_with('h') || text.ends_with('H')) {
        const auto value = take_hex(rest);
        if (!value) return {std::nullopt, text};
        return {value, same_ignoring_case(rest, "h") ? rest.substr(1) : rest};
    }
    const std::int32_t value = take_integer(rest).value_or(0);
    return {value, rest};
}

Reading<double> read_decimal(std::string_view text, bool toward_zero) {
    std::string_view rest = text;
    const auto value = take_single(rest);
    if (!value) return {std::nullopt, text};
    if (trimmed(rest) == "%") rest.remove_prefix(rest.size());
    if (!text.contains('%')) return {*value, rest};
    return {toward_zero ? product_toward_zero(*value, 0.01) : static_cast<double>(*value) / 100, rest};
}

Reading<std::vector<std::int32_t>> read_integer_group(std::string_view text, int count) {
    return read_group(text, count, take_integer);
}

Reading<std::vector<float>> read_decimal_group(std::string_view text, int count) {
    return read_group(text, count, take_base_10_single);
}

SequenceReading read_sequence(std::string_view text) {
    SequenceReading reading{{}, text};
    std::string_view rest = first_characters(text, 63);
    do {
        skip_blanks(rest);
        const std::string_view before = rest;
        const auto number = take_integer(rest);
        if (!number) break;
        reading.fields.push_back({*number, before.substr(0, before.size() - rest.size())});
        reading.unread = text.substr(rest.data() - text.data());
    } while (reading.fields.size() < 3 && take(rest, ','));
    return reading;
}

ActionReading read_action(std::string_view text) {
    const std::string_view kept = first_characters(text, 31);
    ActionReading reading{read_sequence(kept)};
    std::string_view rest = reading.unread;
    if (reading.fields.size() == 3 && take(rest, ',')) {
        skip_blanks(rest);
        reading.fourth_field = rest.substr(0, std::ranges::find_if(rest, is_blank) - rest.begin());
        rest.remove_prefix(reading.fourth_field.size());
        for (int point = 0; point < 8; ++point) {
            if (compass_points[point] == reading.fourth_field) reading.direction = point * compass_step;
        }
    }
    reading.unread = text.substr(kept.size() - rest.size());
    return reading;
}

std::vector<Rgb> read_colour_list(std::string_view text) {
    const auto channel = [](std::string_view item) {
        return static_cast<std::uint8_t>(take_integer(item).value_or(0));
    };
    const std::vector<std::string_view> items = split(text, ',');
    std::vector<Rgb> colours;
    for (std::size_t i = 0; i + 2 < items.size(); i += 3) {
        std::string_view red = items[i];
        take(red, '(');
        colours.push_back({channel(red), channel(items[i + 1]), channel(items[i + 2])});
    }
    return colours;
}

std::vector<std::int32_t> read_integer_list(std::string_view text) {
    std::vector<std::int32_t> numbers;
    for (std::string_view item : split(text, ',')) numbers.push_back(take_integer(item).value_or(0));
    return numbers;
}

bool means_no_type(std::string_view text) {
    return same_ignoring_case(text, "none") || same_ignoring_case(text, "<none>");
}

}  // namespace tickscope
