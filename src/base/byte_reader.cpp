#include "base/byte_reader.h"

#include <bit>

namespace tickscope {

std::string_view ByteReader::take(std::uint64_t size) {
    if (size > rest_.size()) {
        overran_ = true;
        rest_ = {};
        return {};
    }
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(size));
    rest_.remove_prefix(taken.size());
    return taken;
}

std::uint32_t ByteReader::big_u32() { return std::byteswap(u32()); }

std::uint32_t ByteReader::little(int size) {
    std::uint32_t value = 0;
    int shift = 0;
    for (const char byte : take(size)) {
        value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
        shift += 8;
    }
    return value;
}

void append_little(std::string& bytes, std::uint64_t value, int size) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
}

void append_big(std::string& bytes, std::uint64_t value, int size) {
    for (int i = size - 1; i >= 0; --i) bytes += static_cast<char>(value >> (8 * i));
}

}  // namespace tickscope
