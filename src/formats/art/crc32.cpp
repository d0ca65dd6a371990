#include "formats/art/crc32.h"

#include <array>

namespace tickscope {
namespace {

// Polynomials are bit-reversed: the top bit is the constant term.
constexpr std::uint32_t times_x(std::uint32_t a) { return (a >> 1) ^ ((a & 1) != 0 ? 0xEDB88320 : 0); }

constexpr std::uint32_t polynomial_product(std::uint32_t a, std::uint32_t b) {
    std::uint32_t product = 0;
    for (; a != 0; a <<= 1, b = times_x(b)) product ^= (a >> 31) != 0 ? b : 0;
    return product;
}

// Table k holds the effect of a byte that has k more after it, so that four can be taken at once.
constexpr auto crc_tables = [] {
    std::array<std::array<std::uint32_t, 256>, 4> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t value = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) value = times_x(value);
            table[byte] = value;
        }
    }
    return tables;
}();

// Entry k is the factor by which 2^k zero bytes multiply the register.
constexpr auto zero_run_factors = [] {
    std::array<std::uint32_t, 64> factors{0x80000000 >> 8};
    for (std::size_t k = 1; k < factors.size(); ++k) factors[k] = polynomial_product(factors[k - 1], factors[k - 1]);
    return factors;
}();

}  // namespace

std::uint32_t crc32_of(std::string_view bytes, std::uint32_t so_far) {
    std::uint32_t crc = ~so_far;
    const auto* at = reinterpret_cast<const std::uint8_t*>(bytes.data());
    std::size_t left = bytes.size();
    for (; left >= 4; left -= 4, at += 4) {
        crc = crc_tables[3][(crc ^ at[0]) & 255] ^ crc_tables[2][((crc >> 8) ^ at[1]) & 255] ^
              crc_tables[1][((crc >> 16) ^ at[2]) & 255] ^ crc_tables[0][(crc >> 24) ^ at[3]];
    }
    for (; left > 0; --left, ++at) crc = (crc >> 8) ^ crc_tables[0][(crc ^ *at) & 255];
    return ~crc;
}

std::uint32_t crc32_of_zeros(std::uint64_t count, std::uint32_t so_far) {
    static constexpr std::array<char, 256> zeros{};
    std::uint32_t crc = ~crc32_of({zeros.data(), static_cast<std::size_t>(count % zeros.size())}, so_far);
    for (int k = 8; k < 64 && (count >> k) != 0; ++k) {
        if (((count >> k) & 1) != 0) crc = polynomial_product(zero_run_factors[k], crc);
    }
    return ~crc;
}

}  // namespace tickscope
