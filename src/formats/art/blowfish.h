// Textbook Blowfish, as an encrypted MIX header uses it: each 8-byte block on its own, as two big-endian words.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope {

class Blowfish {
public:
    // The 18 round keys, then four substitution boxes of 256.
    using Tables = std::array<std::uint32_t, 18 + 4 * 256>;

    // The key must not be empty.
    explicit Blowfish(std::string_view key);

    // A part block at the end is dropped.
    std::string decrypt(std::string_view bytes) const;

private:
    enum class Direction { Encrypt, Decrypt };
    void transform(std::uint32_t& left, std::uint32_t& right, Direction direction) const;

    Tables tables_;
};

}  // namespace tickscope
