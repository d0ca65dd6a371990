#include "formats/art/sha1.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/byte_reader.h"

namespace tickscope {

void Sha1::add(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto filled = static_cast<std::size_t>(length_ % block_.size());
        const std::size_t taken = std::min(bytes.size(), block_.size() - filled);
        std::memcpy(&block_[filled], bytes.data(), taken);
        bytes.remove_prefix(taken);
        length_ += taken;
        if (filled + taken == block_.size()) absorb_block();
    }
}

std::string Sha1::digest() const {
    std::string padding = "\x80";
    while ((length_ + padding.size() + 8) % block_.size() != 0) padding += '\0';
    append_big(padding, length_ * 8, 8);
    Sha1 padded = *this;
    padded.add(padding);
    std::string bytes;
    for (const std::uint32_t word : padded.state_) append_big(bytes, word, 4);
    return bytes;
}

void Sha1::absorb_block() {
    std::array<std::uint32_t, 80> words{};
    for (std::size_t i = 0; i < block_.size(); ++i) words[i / 4] = words[i / 4] << 8 | block_[i];
    for (int i = 16; i < 80; ++i) words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    auto [a, b, c, d, e] = state_;
    for (int i = 0; i < 80; ++i) {
        std::uint32_t sum = std::rotl(a, 5) + e + words[i];
        switch (i / 20) {
        case 0: sum += ((b & c) | (~b & d)) + 0x5A827999; break;
        case 1: sum += (b ^ c ^ d) + 0x6ED9EBA1; break;
        case 2: sum += ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC; break;
        default: sum += (b ^ c ^ d) + 0xCA62C1D6; break;
        }
        e = d;
        d = c;
        c = std::rotl(b, 30);
        b = a;
        a = sum;
    }
    state_ = {state_[0] + a, state_[1] + b, state_[2] + c, state_[3] + d, state_[4] + e};
}

}  // namespace tickscope
