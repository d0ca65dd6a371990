#include "formats/art/blowfish.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/byte_reader.h"

namespace tickscope {
namespace {

// A number in base 2^32: the whole part, the digits wanted, and two more to absorb rounding.
// Digits are wide and signed so that carries can wait until the end.
using PiDigits = std::vector<std::int64_t>;
constexpr std::size_t pi_digit_count = 1 + std::tuple_size_v<Blowfish::Tables> + 2;

// Adds factor * arctan(1/x) = factor * (1/x - 1/3x^3 + 1/5x^5 - ...).
void add_arctangent(PiDigits& sum, std::int64_t factor, std::int64_t x) {
    PiDigits power(pi_digit_count);
    std::int64_t* const digits = power.data();
    std::int64_t* const total = sum.data();
    digits[0] = std::abs(factor) * x;
    std::int64_t sign = factor < 0 ? -1 : 1;
    std::size_t first = 0;
    for (std::int64_t odd = 1; first < pi_digit_count; odd += 2, sign = -sign) {
        std::int64_t power_rest = 0;
        std::int64_t term_rest = 0;
        for (std::size_t i = first; i < pi_digit_count; ++i) {
            power_rest = (power_rest << 32) + digits[i];
            digits[i] = power_rest / (x * x);
            power_rest %= x * x;
            term_rest = (term_rest << 32) + digits[i];
            total[i] += sign * (term_rest / odd);
            term_rest %= odd;
        }
        while (first < pi_digit_count && digits[first] == 0) ++first;
    }
}

// The cipher's tables start as the fraction of pi. Machin's formula gives it on first use, which few mods ever reach.
const Blowfish::Tables& fraction_of_pi() {
    static const Blowfish::Tables tables = [] {
        PiDigits pi(pi_digit_count);
        add_arctangent(pi, 16, 5);
        add_arctangent(pi, -4, 239);
        for (std::size_t i = pi_digit_count - 1; i > 0; --i) pi[i - 1] += pi[i] >> 32;
        Blowfish::Tables words{};
        for (std::size_t i = 0; i < words.size(); ++i) words[i] = static_cast<std::uint32_t>(pi[i + 1]);
        return words;
    }();
    return tables;
}

}  // namespace

Blowfish::Blowfish(std::string_view key) : tables_(fraction_of_pi()) {
    for (std::size_t i = 0; i < 18 * 4; ++i) {
        tables_[i / 4] ^= std::uint32_t{static_cast<std::uint8_t>(key[i % key.size()])} << (24 - 8 * (i % 4));
    }
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    for (std::size_t i = 0; i < tables_.size(); i += 2) {
        transform(left, right, Direction::Encrypt);
        tables_[i] = left;
        tables_[i + 1] = right;
    }
}

std::string Blowfish::decrypt(std::string_view bytes) const {
    std::string plain;
    for (ByteReader reader(bytes); reader.rest().size() >= 8;) {
        std::uint32_t left = reader.big_u32();
        std::uint32_t right = reader.big_u32();
        transform(left, right, Direction::Decrypt);
        append_big(plain, left, 4);
        append_big(plain, right, 4);
    }
    return plain;
}

void Blowfish::transform(std::uint32_t& left, std::uint32_t& right, Direction direction) const {
    const auto round_key = [&](int round) { return tables_[direction == Direction::Encrypt ? round : 17 - round]; };
    const auto box = [&](int number) { return tables_[18 + 256 * number + ((left >> (24 - 8 * number)) & 255)]; };
    for (int round = 0; round < 16; ++round) {
        left ^= round_key(round);
        right ^= ((box(0) + box(1)) ^ box(2)) + box(3);
        std::swap(left, right);
    }
    std::swap(left, right);
    right ^= round_key(16);
    left ^= round_key(17);
}

}  // namespace tickscope
