// What an example says only in its comments: a length, a flag, or that something is left out on purpose.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/ini.h"

namespace tickscope {

struct SnippetComment {
    std::string_view text;
    bool stands_alone = false;
    std::string_view key, value;  // Of the line that it ends, if that has them.
};

// Runs of letters, digits and underscores.
std::vector<std::string_view> words_in(std::string_view text);

// Those on the section's lines, and those that stand above its header.
std::vector<SnippetComment> comments_on(const IniFile& file, const IniSection& section);

// The length of an SHP, from "30 pictures" or "a 16-frame file". "3 frames each" and "700 game frames" are times.
std::optional<int> pictures_in(const SnippetComment& comment);

// "no ColorList", "MaxEC is omitted".
bool says_left_out(const SnippetComment& comment, std::string_view key);
// "FLAG is not defined", "never registered".
bool says_undefined(const SnippetComment& comment);
// "yes" from "needs UnitRepair=yes", and empty from "a UnitRepair bay". A line that is only commented out says nothing.
std::optional<std::string_view> value_mentioned(const SnippetComment& comment, std::string_view key);

}  // namespace tickscope
