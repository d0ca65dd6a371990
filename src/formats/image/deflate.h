// Deflate compression, for PNG images and share links.
#pragma once

#include <string>
#include <string_view>

namespace tickscope {

// With zlib's header and checksum (RFC 1950).
std::string zlib_compress(std::string_view bytes);

// Without them (RFC 1951).
std::string raw_deflate(std::string_view bytes);

}  // namespace tickscope
