// Deflate decompression, for share links.
#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace tickscope {

enum class InflateError { Damaged, CutShort, TooLarge };

// A raw stream (RFC 1951). Whatever follows its last block is ignored. It stops as soon as it passes `most_bytes`.
std::expected<std::string, InflateError> raw_inflate(std::string_view packed, std::size_t most_bytes);

}  // namespace tickscope
