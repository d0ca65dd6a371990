#include "analysis/completion/comments.h"

#include <algorithm>

#include "base/text.h"
#include "formats/ini_values.h"
#include "model/stand_in_counts.h"

namespace tickscope {
namespace {

bool is_word_character(char c) { return is_digit(c) || c == '_' || (lower(c) >= 'a' && lower(c) <= 'z'); }

// `list` is in lower case, with spaces between its words.
bool is_among(std::string_view word, std::string_view list) {
    return std::ranges::contains(split(list, ' '), lower(word));
}

bool has_word_among(std::string_view text, std::string_view list) {
    return std::ranges::any_of(words_in(text), [&](std::string_view word) { return is_among(word, list); });
}

int count_spelled(std::string_view word) {
    if (std::ranges::all_of(word, is_digit)) return word.size() <= 5 ? read_integer(word).value.value_or(0) : 0;
    const auto numbers = split(
        "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
        "eighteen nineteen twenty",
        ' ');
    const auto found = std::ranges::find(numbers, lower(word));
    return found == numbers.end() ? 0 : static_cast<int>(found - numbers.begin()) + 2;
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t from = 0, to = 0; from < text.size(); from = ++to) {
        while (to < text.size() && is_word_character(text[to])) ++to;
        if (to > from) words.push_back(text.substr(from, to - from));
    }
    return words;
}

std::vector<SnippetComment> comments_on(const IniFile& file, const IniSection& section) {
    std::vector<SnippetComment> comments;
    std::vector<SnippetComment> above;  // They belong to whatever line comes next.
    bool is_inside = false;
    for (const std::string_view line : split(file.text(), '\n')) {
        const std::size_t semicolon = std::min(line.find(';'), line.size());
        const std::string_view code = trimmed(line.substr(0, semicolon));
        if (code.starts_with('[')) is_inside = code.substr(1, code.find(']') - 1) == section.name;
        if (semicolon < line.size()) above.push_back({trimmed(line.substr(semicolon + 1)), code.empty()});
        if (const std::size_t equals = code.find('='); semicolon < line.size() && equals != std::string_view::npos) {
            above.back().key = trimmed(code.substr(0, equals));
            above.back().value = trimmed(code.substr(equals + 1));
        }
        if (code.empty()) continue;
        if (is_inside) comments.append_range(above);
        above.clear();
    }
    if (is_inside) comments.append_range(above);
    return comments;
}

std::optional<int> pictures_in(const SnippetComment& comment) {
    const std::vector<std::string_view> words = words_in(comment.text);
    const bool names_file = has_word_among(comment.text, "shp file art artwork shape image holds contains");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        const int count = count_spelled(words[i]);
        const std::size_t noun = i + (i + 2 < words.size() && is_among(words[i + 1], "shp art") ? 2 : 1);
        const bool is_frames = is_among(words[noun], "frame frames");
        if (count < 1 || count > most_shp_frames) continue;
        if (!is_frames && !is_among(words[noun], "picture pictures images shapes")) continue;
        if (i > 0 && is_among(words[i - 1], "every first last after for of to")) continue;
        if (noun + 1 < words.size() && is_among(words[noun + 1], "per each a for between apart later delay")) continue;
        if (names_file) return count;
        // Beside a number, it is more likely to say what that number means.
        const bool times_it = is_frames && !comment.value.empty() && is_digit(comment.value.front()) &&
                              !comment.key.starts_with("Loop") && comment.key != "Start";
        if (!times_it && !std::ranges::contains(words_in(comment.value), words[i])) return count;
    }
    return std::nullopt;
}

bool says_left_out(const SnippetComment& comment, std::string_view key) {
    const std::vector<std::string_view> words = words_in(comment.text);
    const auto at = std::ranges::find(words, key);
    if (at == words.end()) return false;
    const auto any_among = [](auto from, auto to, std::string_view list) {
        return std::any_of(from, to, [&](std::string_view word) { return is_among(word, list); });
    };
    return any_among(at - std::min<std::ptrdiff_t>(2, at - words.begin()), at,
                     "no not without omit omits omitting omitted lacks missing") ||
           any_among(at, at + std::min<std::ptrdiff_t>(4, words.end() - at),
                     "omitted missing unset absent left default defaults");
}

bool says_undefined(const SnippetComment& comment) {
    return has_word_among(comment.text, "undefined unregistered unlisted nonexistent") ||
           (has_word_among(comment.text, "not never no") &&
            has_word_among(comment.text, "defined registered listed such exist"));
}

std::optional<std::string_view> value_mentioned(const SnippetComment& comment, std::string_view key) {
    const std::vector<std::string_view> words = words_in(comment.text);
    const auto at = std::ranges::find(words, key);
    if (at == words.end() || says_left_out(comment, key)) return std::nullopt;
    const std::string_view rest = comment.text.substr(at->data() - comment.text.data() + key.size());
    if (!rest.starts_with('=')) return "";
    std::string_view value = rest.substr(1, rest.find(' ') - 1);
    if (at == words.begin() && value.size() + 1 == rest.size() && comment.stands_alone) return std::nullopt;
    while (!value.empty() && !is_word_character(value.back())) value.remove_suffix(1);
    return value;
}

}  // namespace tickscope
