// The game's readers for INI values (docs/engine/ini.md, section 2). None of them fails: each takes what it can.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/units.h"

namespace tickscope {

template <class T>
struct Reading {
    std::optional<T> value;   // Empty means "kept": the setting stays as it was.
    std::string_view unread;  // The end of the text, which played no part.
};

Reading<bool> read_boolean(std::string_view text);

// Saturates outside 32 bits, as is expected of the game on Windows (UNCONFIRMED).
Reading<std::int32_t> read_integer(std::string_view text);

// Rounded to single precision, then divided by 100 if there is a % anywhere. A result that is not finite is kept.
// An engine that rounds toward zero multiplies by 0.01 instead.
Reading<double> read_decimal(std::string_view text, bool toward_zero = false);

// `count` numbers between commas, all or nothing.
Reading<std::vector<std::int32_t>> read_integer_group(std::string_view text, int count);
Reading<std::vector<float>> read_decimal_group(std::string_view text, int count);

// A building sequence is not all or nothing: it gives the up to three fields before the first mismatch.
struct SequenceField {
    std::int32_t value;
    std::string_view text;
};
struct SequenceReading {
    std::vector<SequenceField> fields;
    std::string_view unread;
};
SequenceReading read_sequence(std::string_view text);

// A soldier's action is such a sequence, and then perhaps a direction (docs/engine/units.md, section 1).
struct ActionReading : SequenceReading {
    std::string_view fourth_field;
    std::optional<int> direction;  // If that field names one.
};
ActionReading read_action(std::string_view text);

std::vector<Rgb> read_colour_list(std::string_view text);

// Any number of them, between commas. An item with no digits is 0.
std::vector<std::int32_t> read_integer_list(std::string_view text);

// `none` and `<none>`, in any case.
bool means_no_type(std::string_view text);

}  // namespace tickscope
