// SHA-1, the digest that may follow a MIX archive's data. It detects damage and protects nothing.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope {

inline constexpr std::size_t sha1_bytes = 20;

class Sha1 {
public:
    void add(std::string_view bytes);

    // Of everything added so far.
    std::string digest() const;

private:
    void absorb_block();

    std::array<std::uint32_t, 5> state_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    std::array<std::uint8_t, 64> block_{};
    std::uint64_t length_ = 0;
};

}  // namespace tickscope
