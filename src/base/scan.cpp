#include "base/scan.h"

#include <algorithm>
#include <bit>

#include "base/byte_block.h"

namespace tickscope {
namespace {

// `matches` compares the block at an offset.
template <class Matches>
std::size_t count_lanes(std::size_t size, Matches matches) {
    // No lane may overflow.
    constexpr std::size_t stretch = 127 * block_bytes;
    using Wide = std::uint16_t __attribute__((vector_size(2 * block_bytes)));
    std::size_t count = 0;
    for (std::size_t start = 0; start < size; start += stretch) {
        ByteBlock counts{};
        for (std::size_t at = start; at < std::min(start + stretch, size); at += block_bytes) counts -= matches(at);
        count += __builtin_reduce_add(__builtin_convertvector(counts, Wide));
    }
    return count;
}

ByteBlock lanes_holding(char byte, std::string_view text, std::size_t at) {
    return block_at(text, at, static_cast<char>(~byte)) == static_cast<signed char>(byte);
}

bool same_block(std::string_view a, std::size_t in_a, std::string_view b, std::size_t in_b) {
    return lanes_set(block_at(a, in_a) != block_at(b, in_b)) == 0;
}

}  // namespace

std::size_t count_of_byte(std::string_view text, char byte) {
    return count_lanes(text.size(), [=](std::size_t at) { return lanes_holding(byte, text, at); });
}

std::size_t count_of_crlf(std::string_view text) {
    return count_lanes(
        text.size(), [=](std::size_t at) { return lanes_holding('\r', text, at) & lanes_holding('\n', text, at + 1); });
}

std::size_t start_after_lines(std::string_view text, std::size_t lines) {
    constexpr std::size_t stride = 1024;
    std::size_t at = 0;
    for (; at + stride < text.size(); at += stride) {
        const std::size_t passed = count_of_byte(text.substr(at, stride), '\n');
        if (passed >= lines) break;
        lines -= passed;
    }
    for (; lines > 0 && at < text.size(); ++at) lines -= text[at] == '\n' ? 1 : 0;
    return at;
}

std::size_t find_unusual_byte(std::string_view text, std::size_t at) {
    for (; at < text.size(); at += block_bytes) {
        const ByteBlock block = block_at(text, at);
        const std::uint32_t found = lanes_set((block <= 0) | ((block == '\r') & (block_at(text, at + 1) != '\n')));
        if (found != 0) return at + std::countr_zero(found);
    }
    return text.size();
}

void replace_lines(std::string& text, std::size_t first, std::size_t last, std::string_view lines) {
    const std::size_t from = start_after_lines(text, first - 1);
    const std::size_t last_start = from + start_after_lines(std::string_view(text).substr(from), last - first);
    text.replace(from, std::min(text.find('\n', last_start), text.size()) - from, lines);
}

std::string without_byte(std::string_view text, char byte) {
    std::string result;
    result.resize_and_overwrite(text.size() + 2 * block_bytes, [=](char* out, std::size_t /*room*/) {
        std::size_t size = 0;
        const auto copy_from = [&](std::size_t at) {
            const ByteBlock block = block_at(text, at);
            std::memcpy(out + size, &block, block_bytes);
        };
        for (std::size_t at = 0; at < text.size(); at += block_bytes) {
            std::size_t from = at;
            for (auto found = lanes_set(lanes_holding(byte, text, at)); found != 0; found &= found - 1) {
                copy_from(from);
                const std::size_t end = at + std::countr_zero(found);
                size += end - from;
                from = end + 1;
            }
            copy_from(from);
            size += std::min(at + block_bytes, text.size()) - from;
        }
        return size;
    });
    return result;
}

SharedEnds shared_ends(std::string_view a, std::string_view b) {
    const std::size_t shorter = std::min(a.size(), b.size());
    std::size_t head = 0;
    while (head + block_bytes <= shorter && same_block(a, head, b, head)) head += block_bytes;
    while (head < shorter && a[head] == b[head]) ++head;
    std::size_t tail = 0;
    for (std::size_t next = block_bytes; head + next <= shorter && same_block(a, a.size() - next, b, b.size() - next);
         next += block_bytes) {
        tail = next;
    }
    while (head + tail < shorter && a[a.size() - 1 - tail] == b[b.size() - 1 - tail]) ++tail;
    return {head, tail};
}

}  // namespace tickscope
