#include "formats/art/mix_key.h"

#include <array>

#include "base/byte_reader.h"

namespace tickscope {
namespace {

// Lowest word first. The modulus has 319 bits, so the sum of two remainders always fits.
using Number320 = std::array<std::uint32_t, 10>;

constexpr Number320 mix_modulus{0xAA437F15, 0xD1FB4F3D, 0xF8B0C1E6, 0xABDD0E6A, 0x6682B04A,
                                0xE8AA54FA, 0x51713FA2, 0x565160D6, 0x6D39FCE4, 0x51BCDA08};

// Both are less than the modulus.
Number320 modular_sum(const Number320& a, const Number320& b) {
    Number320 sum{};
    Number320 reduced{};
    std::int64_t carry = 0;
    std::int64_t borrow = 0;
    for (std::size_t i = 0; i < sum.size(); ++i) {
        carry = (carry >> 32) + a[i] + b[i];
        sum[i] = static_cast<std::uint32_t>(carry);
        borrow = (borrow >> 32) + sum[i] - mix_modulus[i];
        reduced[i] = static_cast<std::uint32_t>(borrow);
    }
    return borrow < 0 ? sum : reduced;
}

// Only `a` need be less than the modulus.
Number320 modular_product(const Number320& a, const Number320& b) {
    Number320 product{};
    for (int bit = 319; bit >= 0; --bit) {
        product = modular_sum(product, product);
        if (((b[bit / 32] >> (bit % 32)) & 1) != 0) product = modular_sum(product, a);
    }
    return product;
}

Number320 to_the_65537th(const Number320& base) {
    Number320 power = modular_product({1}, base);
    for (int i = 0; i < 16; ++i) power = modular_product(power, power);
    return modular_product(power, base);
}

}  // namespace

std::string unwrap_mix_key(std::string_view wrapped) {
    ByteReader reader(wrapped);
    std::string key;
    for (int half = 0; half < 2; ++half) {
        Number320 number{};
        for (std::uint32_t& word : number) word = reader.u32();
        for (const std::uint32_t word : to_the_65537th(number)) append_little(key, word, 4);
        key.pop_back();  // Each half carries 39 bytes.
    }
    key.resize(56);
    return key;
}

}  // namespace tickscope
