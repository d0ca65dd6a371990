#include "analysis/slips/value_slips.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/format.h"
#include "formats/ini_values.h"

namespace tickscope {
namespace {

struct Misreading {
    std::string outcome;  // "is read as 0"
    std::string cause;
};

using Verdict = std::optional<Misreading>;

constexpr std::string_view ignored = "is ignored";
constexpr std::string_view invisible_character = "it has an invisible character that is not a plain space. Retype it";

bool is_quoted(std::string_view text) {
    return std::ranges::any_of(std::array{"\"", "'", "“", "„", "‘"},
                               [&](const char* mark) { return text.starts_with(mark); });
}

bool starts_with_digit_after(std::string_view text, char mark) {
    return text.size() > 1 && text[0] == mark && is_digit(text[1]);
}

// Causes that any kind of value can have. `unread` is the part that played no role.
std::optional<std::string> common_cause(std::string_view text, std::string_view unread) {
    const std::string_view rest = trimmed(unread);
    if (is_quoted(text)) return "the game does not remove quotes. Leave them out";
    if (rest.starts_with("//") || rest.starts_with('#')) return "only a semicolon starts a comment";
    if (rest.starts_with("−") || rest.starts_with("–")) return "that dash is not a minus sign. Type a plain -";
    if (rest.starts_with("\u00A0") || rest.starts_with("\u200B")) return std::string(invisible_character);
    if (rest.starts_with('=')) return "it has a second equals sign";
    return std::nullopt;
}

std::string number_cause(std::string_view text, std::string_view unread, bool whole) {
    if (auto cause = common_cause(text, unread)) return *cause;
    const std::string_view read = text.substr(0, text.size() - unread.size());
    if (starts_with_digit_after(unread, ',')) {
        if (!whole) return text_of("reading stops at the comma. Write {}.{}", read, excerpt(unread.substr(1)));
        return "reading stops at the comma. Write one whole number, without separators";
    }
    if (whole && starts_with_digit_after(unread, '.'))
        return "this key takes a whole number, so the fraction is dropped";
    if (read.empty())
        return whole ? "it is not a number. Write a whole number" : "it is not a finite number. Write one such as 0.5";
    return text_of("reading stops at \"{}\"", excerpt(trimmed(unread), 24));
}

// "3.0" and "3." are harmless ways to write 3.
bool is_zero_fraction(std::string_view unread) {
    return unread.starts_with('.') && unread.find_first_not_of('0', 1) == std::string_view::npos;
}

constexpr std::string_view too_wide = "it does not fit 32 bits, and what the game then does is UNCONFIRMED";

bool overflows(std::string_view text, bool is_hex = false) {
    const std::string digits(text.substr(text.starts_with('$') ? 1 : 0));
    const long long value = std::strtoll(digits.c_str(), nullptr, is_hex ? 16 : 10);
    return is_hex ? value > 0xFFFFFFFFLL || value < -0xFFFFFFFFLL : !std::in_range<std::int32_t>(value);
}

bool has_overflowing_field(std::string_view text) {
    return std::ranges::any_of(split(text, ','), [](std::string_view field) { return overflows(field); });
}

Verdict judge_integer(std::string_view text) {
    constexpr std::size_t digits_that_always_fit = 9;
    if (text.size() <= digits_that_always_fit && std::ranges::all_of(text, is_digit)) return std::nullopt;
    const auto [value, unread] = read_integer(text);
    const bool is_hex = text.starts_with('$') || upper(text.back()) == 'H';
    if (!value) return Misreading{std::string(ignored), "it is not a number. Write a whole number"};
    if (overflows(text, is_hex)) return Misreading{text_of("is read as {}", *value), std::string(too_wide)};
    if (is_hex && upper(text[0]) != lower(text[0]) && text.size() > 3) {
        return Misreading{text_of("is read as {}", *value),
                          "a value that ends in h is hexadecimal. Write a whole number"};
    }
    if (unread.empty() || (is_zero_fraction(unread) && unread.size() < text.size())) return std::nullopt;
    return Misreading{text_of("is read as {}", *value),
                      is_hex && !text.starts_with('$')
                          ? "a value that ends in h is hexadecimal. Only a semicolon starts a comment"
                          : number_cause(text, unread, true)};
}

Verdict judge_decimal(std::string_view text) {
    const auto [value, unread] = read_decimal(text);
    if (!value) {
        const bool not_finite = !std::isfinite(std::strtof(std::string(text).c_str(), nullptr));
        return Misreading{std::string(ignored),
                          not_finite
                              ? "it is not a number that the game can hold, and what the game then does is UNCONFIRMED"
                              : number_cause(text, unread, false)};
    }
    if (unread.empty() || same_ignoring_case(unread, "f")) return std::nullopt;
    return Misreading{text_of("is read as {}", value_text(*value)), number_cause(text, unread, false)};
}

Verdict judge_boolean(std::string_view text) {
    if (text == "yes" || text == "no") return std::nullopt;
    const auto value = read_boolean(text).value;
    const std::string word = lower(text);
    if (value) {
        constexpr std::string_view usual[]{"yes", "no", "true", "false", "y", "n", "t", "f", "1", "0", "none"};
        if (std::ranges::contains(usual, word)) return std::nullopt;
        return Misreading{text_of("is read as {}", value_text(*value)),
                          "only its first character counts. Write yes or no"};
    }
    if (auto cause = common_cause(text, text)) return Misreading{std::string(ignored), *cause};
    const std::string_view meant = word == "on" || word == "enabled"     ? "yes"
                                   : word == "off" || word == "disabled" ? "no"
                                                                         : "yes or no";
    return Misreading{std::string(ignored),
                      text_of("a switch must start with y, t or 1, or with n, f or 0. Write {}", meant)};
}

template <class T>
Verdict judge_group(std::string_view text, const Reading<T>& reading, std::string_view wanted) {
    if (std::is_same_v<T, Integers> && reading.value && has_overflowing_field(text)) {
        return Misreading{text_of("is read as {}", value_text(*reading.value)), std::string(too_wide)};
    }
    if (reading.value && (reading.unread.empty() || reading.unread == ",")) return std::nullopt;
    const std::string cause = common_cause(text, reading.unread)
                                  .value_or(text_of("it takes exactly {} between commas, without brackets", wanted));
    return Misreading{reading.value ? text_of("is read as {}", value_text(*reading.value)) : std::string(ignored),
                      cause};
}

Verdict judge_sequence(std::string_view text) {
    const SequenceReading reading = read_sequence(text);
    Integers read;
    for (const SequenceField& field : reading.fields) read.push_back(field.value);
    if (reading.unread.empty() || reading.unread == ",") {
        if (!has_overflowing_field(text)) return std::nullopt;
        return Misreading{text_of("is read as {}", value_text(read)), std::string(too_wide)};
    }
    const std::string cause =
        common_cause(text, reading.unread)
            .value_or(
                text_of("reading stops at \"{}\". Write three whole numbers, each comma directly after its number",
                        excerpt(reading.unread, 24)));
    return Misreading{read.empty() ? std::string(ignored) : text_of("is read as {}", value_text(read)), cause};
}

Verdict judge_colour_list(std::string_view text) {
    const std::vector<std::string_view> items = split(text, ',');
    const std::string outcome = text_of("is read as {}", excerpt(value_text(read_colour_list(text))));
    if (auto cause = common_cause(text, "")) return Misreading{outcome, *cause};
    for (std::size_t red = 0; red < items.size(); red += 3) {
        const std::string_view item = trimmed(items[red]);
        if (is_blank(items[red][0]) && item.starts_with('(') && read_integer(item.substr(1)).value != 0) {
            return Misreading{outcome, "a space before an opening bracket makes that red 0. Leave it out"};
        }
    }
    if (items.size() % 3 == 0) return std::nullopt;
    return Misreading{outcome, "the numbers are taken in threes, and an unfinished colour is dropped"};
}

Verdict judge_behaviour(std::string_view text) {
    if (behaviour_names.find(text)) return std::nullopt;
    return Misreading{"gives no behaviour",
                      common_cause(text, text.substr(std::min(text.find(' '), text.size())))
                          .value_or("it is not one of Gas, WeakGas, Smoke, Fire, Spark, Railgun and Web")};
}

Verdict judge_name(std::string_view text, const Format& format) {
    const std::string_view kept = first_characters(text, format.most_characters);
    const auto is_plain = [](char c) { return is_digit(c) || upper(c) != lower(c) || c == '_'; };
    if (kept.size() == text.size() && std::ranges::all_of(text, is_plain) && !means_no_type(text)) return std::nullopt;
    const std::string outcome = text_of("names {}", excerpt(kept));
    if (auto cause = common_cause(text, text.substr(std::min(text.find_first_of("/#"), text.size()))))
        return Misreading{outcome, *cause};
    if (kept.size() < text.size())
        return Misreading{outcome, text_of("the game keeps only the first {} characters", format.most_characters)};
    if (text.contains("\u00A0") || text.contains("\u200B"))
        return Misreading{outcome, std::string(invisible_character)};
    if (format.none_is_kept && means_no_type(text)) {
        return text.starts_with('<') ? Verdict() : Misreading{"names a type called none", "leave the key out instead"};
    }
    if (format.reader == Reader::StrictTypeName && same_ignoring_case(text, "none"))
        return Misreading{"names a type called none", "this key is cleared only by <none>"};
    return std::nullopt;
}

Verdict judge(std::string_view text, const Key& key) {
    switch (key.format.reader) {
    case Reader::Boolean: return judge_boolean(text);
    case Reader::Integer:
    case Reader::SignedByte:
    case Reader::UnsignedByte: return judge_integer(text);
    case Reader::Decimal:
    case Reader::Single:
    case Reader::Cells: return judge_decimal(text);
    case Reader::Pair: return judge_group(text, read_integer_group(text, 2), "two whole numbers");
    case Reader::Triple:
    case Reader::Colour: return judge_group(text, read_integer_group(text, 3), "three whole numbers");
    case Reader::Direction: return judge_group(text, read_decimal_group(text, 3), "three numbers");
    case Reader::Sequence: return judge_sequence(text);
    case Reader::Behaviour: return judge_behaviour(text);
    case Reader::Text:
    case Reader::TypeName:
    case Reader::StrictTypeName: return key.name == "Name" ? std::nullopt : judge_name(text, key.format);
    case Reader::ColourList: return judge_colour_list(text);
    case Reader::Action:  // The rule sequence-malformed judges these.
    case Reader::IntegerList:
    case Reader::TypeNames: break;
    }
    return std::nullopt;
}

}  // namespace

Slip slip_at(const IniFile& file, std::string_view part, int line, const Rule& rule, std::string message,
             const Key* key) {
    return {{rule.severity, file.place_of(part, line), std::move(message), rule.id}, key};
}

std::optional<Slip> check_value(const IniFile& file, const IniEntry& entry, const Key& key, const Profile& engine) {
    Verdict verdict = entry.value.empty() ? std::nullopt : judge(entry.value, key);
    if (!verdict) return std::nullopt;
    using enum Reader;
    const bool takes_numbers =
        std::ranges::contains(std::array{Decimal, Single, Cells, Pair, Triple, Colour, Direction}, key.format.reader);
    if (engine.reads_garbage_for_bad_numbers && takes_numbers && verdict->outcome == ignored)
        verdict->outcome = "gives the game a garbage value, and is ignored here";
    Slip slip = slip_at(file, entry.value, entry.line, slip_rules.value_misread,
                        text_of("[{}] {}={} {}: {}.", excerpt(file.section_of(entry).name), key.name,
                                excerpt(entry.value), verdict->outcome, verdict->cause),
                        &key);
    slip.misread = {&file, &entry};
    return slip;
}

std::optional<Slip> check_list_entry(const IniFile& file, const IniEntry& entry) {
    constexpr Format id{Reader::TypeName, 24};
    return check_value(file, entry, {excerpt(entry.key), Home::Rules, id}).transform([](Slip slip) {
        slip.key = nullptr;
        return slip;
    });
}

Slip misnamed_key(const IniFile& file, const IniEntry& entry, const Key& key) {
    const auto respelling = [&](const Rule& rule, std::string_view why) {
        Slip slip = slip_at(
            file, entry.key, entry.line, rule,
            text_of("[{}] {} is ignored: {}", excerpt(file.section_of(entry).name), excerpt(entry.key), why), &key);
        slip.fix = Fix{"Write " + key.name, {replacing(file, entry.key, key.name)}};
        return slip;
    };
    if (same_ignoring_case(bare_name(entry.key), key.name) && entry.key.size() != key.name.size()) {
        return respelling(
            slip_rules.key_misspelt,
            text_of("quotes and invisible characters count as part of a key. Retype it as {}.", key.name));
    }
    if (same_ignoring_case(entry.key, key.name))
        return respelling(slip_rules.key_case, text_of("keys are case-sensitive. Did you mean {}?", key.name));
    return respelling(slip_rules.key_misspelt,
                      text_of("the game has no key of that spelling. Did you mean {}?", key.name));
}

}  // namespace tickscope
