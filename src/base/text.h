// Small operations on UTF-8 text. Letter case means ASCII case, as it does in the game.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

// The game treats every byte from 1 to 32 as blank.
constexpr bool is_blank(char c) { return c >= 1 && c <= 32; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string upper(std::string_view text);
std::string lower(std::string_view text);
bool same_ignoring_case(std::string_view a, std::string_view b);
bool contains_ignoring_case(std::string_view text, std::string_view part);

// The items between separators, untrimmed, leaving out empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> items, std::string_view separator);

// What follows the last slash or backslash.
std::string_view file_name_of(std::string_view path);
// A file name up to its last dot, and what follows that dot.
std::string_view stem_of(std::string_view name);
std::string_view extension_of(std::string_view name);

// The length of the valid UTF-8 sequence that `text` starts with, or 0.
std::size_t utf8_sequence_length(std::string_view text);
bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
int count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, std::size_t count);

// Shortened with an ellipsis, for quoting a user's text in a message.
std::string excerpt(std::string_view text, std::size_t most_characters = 60);

// Control characters and invalid UTF-8 become \xNN, so that a user's text cannot drive a terminal.
std::string printable(std::string_view text);

// A name without the blanks, quotes and invisible characters that copying from a web page leaves around it.
std::string_view bare_name(std::string_view text);

// Insertions, deletions, changes and swaps of neighbours, ignoring case. Anything over `limit` gives limit + 1.
int edit_distance(std::string_view a, std::string_view b, int limit);

}  // namespace tickscope
