#include "lesson/prediction.h"

#include <cmath>

namespace tickscope {
namespace {

constexpr std::size_t most_digits_typed = 15;

// Takes the number off the front of `text`. A comma is a decimal point, except before the thousands of a whole answer.
std::optional<double> take_number(std::string_view& text, bool expects_whole) {
    text = trimmed(text);
    double sign = 1;
    for (const std::string_view mark : {"-", "−", "–", "+"}) {
        if (!text.starts_with(mark)) continue;
        text = trimmed(text.substr(mark.size()));
        sign = mark == "+" ? 1 : -1;
        break;
    }
    double digits = 0;
    std::size_t count = 0;
    std::optional<std::size_t> point;
    bool is_comma = false;
    for (; !text.empty() && count <= most_digits_typed; text.remove_prefix(1)) {
        if (is_digit(text.front())) {
            digits = digits * 10 + (text.front() - '0');
            ++count;
        } else if ((text.front() == '.' || text.front() == ',') && !point) {
            point = count;
            is_comma = text.front() == ',';
        } else {
            break;
        }
    }
    if (count == 0 || count > most_digits_typed) return std::nullopt;
    const std::size_t decimals = count - point.value_or(count);
    const bool is_grouped = is_comma && decimals == 3 && expects_whole && digits >= 1000;
    return sign * digits / std::pow(10.0, is_grouped ? 0.0 : static_cast<double>(decimals));
}

bool is_only_words(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return upper(c) != lower(c) || is_blank(c) || c == '.'; });
}

}  // namespace

Result<Value> read_prediction(std::string_view typed, const Value& expected, Unit unit) {
    std::string_view rest = bare_name(typed);
    if (rest.empty()) return refuse("", "Type a prediction first. A guess will do.");
    const double* wanted = std::get_if<double>(&expected);
    if (!wanted) return excerpt(rest);

    const bool expects_whole = *wanted == std::trunc(*wanted) && unit != Unit::Seconds;
    std::optional<double> number = take_number(rest, expects_whole);
    if (number && trimmed(rest).starts_with('/')) {
        rest = trimmed(rest).substr(1);
        const auto divisor = take_number(rest, expects_whole);
        number = divisor && *divisor != 0 ? std::optional(*number / *divisor) : std::nullopt;
    }
    if (!number || !is_only_words(rest))
        return refuse("", text_of("\"{}\" is not a number. Write one like 12, -3, 0.25 or 1/4.", excerpt(typed, 24)));
    const std::string word = lower(trimmed(rest));
    return unit == Unit::Seconds && (word == "ms" || word.starts_with("milli")) ? *number / 1000 : *number;
}

bool agrees(const Value& predicted, const Value& actual) {
    if (predicted.index() != actual.index()) return false;
    if (const auto* word = std::get_if<std::string>(&actual))
        return same_ignoring_case(std::get<std::string>(predicted), *word);
    const double number = std::get<double>(actual);
    const double error = std::abs(std::get<double>(predicted) - number);
    if (number == std::trunc(number)) return error == 0;
    // Under one unit of the second figure, so that cutting off passes as well as rounding.
    return error < 0.999 * std::pow(10.0, std::floor(std::log10(std::abs(number))) - 1);
}

}  // namespace tickscope
