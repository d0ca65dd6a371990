// Reads numbers from untrusted bytes, and appends them to files being written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope {

// Whether `size` bytes at `offset` lie within `total`. Cannot overflow.
constexpr bool fits_within(std::uint64_t offset, std::uint64_t size, std::uint64_t total) {
    return offset <= total && size <= total - offset;
}

// Little-endian unless named otherwise. Reading past the end gives zeros and is remembered, so that a caller can
// read a whole record and check once.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes, std::uint64_t start = 0) : rest_(bytes) { take(start); }

    std::string_view take(std::uint64_t size);
    int u16() { return static_cast<int>(little(2)); }
    int s16() { return static_cast<std::int16_t>(little(2)); }
    std::uint32_t u32() { return little(4); }
    std::uint32_t big_u32();

    std::string_view rest() const { return rest_; }
    bool overran() const { return overran_; }

private:
    std::uint32_t little(int size);

    std::string_view rest_;
    bool overran_ = false;
};

// The low `size` bytes of `value`.
void append_little(std::string& bytes, std::uint64_t value, int size);
void append_big(std::string& bytes, std::uint64_t value, int size);

}  // namespace tickscope
