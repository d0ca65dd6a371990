// Passes over whole files, sixteen bytes at a time.
#pragma once

#include <string>
#include <string_view>

namespace tickscope {

std::size_t count_of_byte(std::string_view text, char byte);
std::size_t count_of_crlf(std::string_view text);

// Where the line after the first `lines` LFs starts, or the text's size if it has fewer.
std::size_t start_after_lines(std::string_view text, std::size_t lines);

// The first byte from `at` on that is NUL, is not ASCII, or is a CR with no LF after it; or the text's size.
std::size_t find_unusual_byte(std::string_view text, std::size_t at);

// Puts `lines` in place of those numbered `first` to `last`, from 1. The LF after them stays.
void replace_lines(std::string& text, std::size_t first, std::size_t last, std::string_view lines);

std::string without_byte(std::string_view text, char byte);

// How many bytes two texts share at the start, and how many more at the end.
struct SharedEnds {
    std::size_t head = 0, tail = 0;
};
SharedEnds shared_ends(std::string_view a, std::string_view b);

}  // namespace tickscope
