#include "base/text.h"

#include <algorithm>
#include <cstdlib>

#include "base/format.h"

namespace tickscope {
namespace {

bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }
bool same_letter(char a, char b) { return upper(a) == upper(b); }

// Unicode's direction controls, which can make a line read as another, and its line and paragraph separators.
bool rearranges_lines(std::string_view character) {
    return character == "\xD8\x9C" || character == "\xE2\x80\x8E" || character == "\xE2\x80\x8F" ||
           (character >= "\xE2\x80\xA8" && character <= "\xE2\x80\xAE") ||
           (character >= "\xE2\x81\xA6" && character <= "\xE2\x81\xA9");
}

}  // namespace

std::string upper(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = upper(c);
    return result;
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = lower(c);
    return result;
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
    return a.size() == b.size() && (a == b || std::ranges::equal(a, b, same_letter));
}

bool contains_ignoring_case(std::string_view text, std::string_view part) {
    return part.empty() || !std::ranges::search(text, part, same_letter).empty();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> items;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0) items.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return items;
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        if (&item != items.data()) text += separator;
        text += item;
    }
    return text;
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string_view stem_of(std::string_view name) { return name.substr(0, name.rfind('.')); }

std::string_view extension_of(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos ? std::string_view{} : name.substr(dot + 1);
}

std::size_t utf8_sequence_length(std::string_view text) {
    if (text.empty()) return 0;
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (text.size() < length || !std::ranges::all_of(text.substr(1, length - 1), is_continuation)) return 0;
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool no_character = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || no_character ? 0 : length;
}

bool is_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length =
            static_cast<unsigned char>(text[at]) < 0x80 ? 1 : utf8_sequence_length(text.substr(at));
        if (length == 0) return false;
        at += length;
    }
    return true;
}

void append_utf8(std::string& text, char32_t code_point) {
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
        return;
    }
    const int trailing = 1 + (code_point >= 0x800 ? 1 : 0) + (code_point >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80 >> trailing) | (code_point >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code_point >> (6 * i)) & 0x3F));
}

int count_characters(std::string_view text) {
    return static_cast<int>(text.size() - std::ranges::count_if(text, is_continuation));
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    if (text.size() <= count) return text;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_continuation(text[at]) && count-- == 0) return text.substr(0, at);
    }
    return text;
}

std::string excerpt(std::string_view text, std::size_t most_characters) {
    const std::string_view start = first_characters(text, most_characters);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto plain = std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; }) - text.begin();
        result += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) break;
        const std::size_t length = utf8_sequence_length(text);
        const auto lead = static_cast<unsigned char>(text[0]);
        const bool c1_control = length == 2 && lead == 0xC2 && static_cast<unsigned char>(text[1]) < 0xA0;
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        if (length == 0 || lead < 0x20 || lead == 0x7F || c1_control || (length > 1 && rearranges_lines(character))) {
            for (const char c : character) result += text_of("\\x{:02X}", static_cast<unsigned char>(c));
        } else {
            result += character;
        }
        text.remove_prefix(character.size());
    }
    return result;
}

std::string_view bare_name(std::string_view text) {
    const auto is_plain = [](char c) { return c > '\'' && c <= '~'; };
    if (!text.empty() && is_plain(text.front()) && is_plain(text.back())) return text;
    constexpr std::string_view marks[]{"\"", "'", "“", "”", "\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trimmed(text);
        for (const std::string_view mark : marks) {
            if (text.starts_with(mark)) text.remove_prefix(mark.size());
            if (text.ends_with(mark)) text.remove_suffix(mark.size());
        }
    }
    return text;
}

int edit_distance(std::string_view a, std::string_view b, int limit) {
    while (!a.empty() && !b.empty() && same_letter(a[0], b[0])) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    const int gap = std::abs(static_cast<int>(a.size()) - static_cast<int>(b.size()));
    if (a.empty() || b.empty() || gap > limit) return std::min(gap, limit + 1);
    if (limit == 0) return 1;
    const auto without = [&](std::size_t from_a, std::size_t from_b) {
        return 1 + edit_distance(a.substr(from_a), b.substr(from_b), limit - 1);
    };
    const bool swapped = a.size() > 1 && b.size() > 1 && same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return std::min({without(1, 1), without(1, 0), without(0, 1), swapped ? without(2, 2) : limit + 1});
}

}  // namespace tickscope
