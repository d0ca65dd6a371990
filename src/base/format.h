// {fmt} formatting. Only format.cpp compiles the library's heavy half.
#pragma once

#include <string>

#include <fmt/base.h>

namespace tickscope {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);

// Not called `format`, which argument-dependent lookup would confuse with std::format.
template <class... Args>
std::string text_of(fmt::format_string<const Args&...> pattern, const Args&... arguments) {
    return format_packed(pattern.get(), fmt::make_format_args(arguments...));
}

// "1 game frame", "3 game frames".
std::string count_of(long long count, std::string_view noun);

}  // namespace tickscope
