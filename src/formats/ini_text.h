// From the bytes of an INI file to UTF-8 with the same lines (docs/engine/ini.md, section 1).
// Unlike the game, this also reads UTF-16 and CR-only line ends, and warns when it does.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace tickscope {

inline constexpr std::size_t largest_ini_bytes = std::size_t{64} << 20;

// The bytes as UTF-8, if they are UTF-16.
std::optional<std::string> decode_utf16(std::string_view bytes);

// Lets a caller refuse an oversized file before reading it.
Result<void> check_ini_size(std::string_view file, unsigned long long bytes);

// Fails for a file that is too large or is not text. A CR survives only at the end of a line.
Result<std::string> decode_ini_text(std::string_view file, std::string_view bytes, Diagnostics& warnings);

}  // namespace tickscope
