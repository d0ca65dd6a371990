#include "formats/encodings.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/byte_reader.h"
#include "base/text.h"

namespace tickscope {
namespace {

constexpr std::size_t bytes_sniffed_for_utf16 = 4096;

// Windows-1252 differs from Latin-1 only from 0x80 to 0x9F.
constexpr std::array<char16_t, 32> windows_1252_extras{0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                                       0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x8D,   0x017D, 0x8F,
                                                       0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                       0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};

char32_t take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::clamp<std::size_t>(std::countl_one(lead), 1, std::min<std::size_t>(text.size(), 4));
    char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
    for (const char c : text.substr(1, length - 1)) code = code << 6 | (c & 0x3F);
    text.remove_prefix(length);
    return code;
}

}  // namespace

std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return ByteOrder::Little;
    if (bytes.starts_with("\xFE\xFF")) return ByteOrder::Big;
    const std::size_t pairs = std::min(bytes.size(), bytes_sniffed_for_utf16) / 2;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i < pairs; ++i) {
        little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0 ? 1 : 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0 ? 1 : 0;
    }
    if (pairs < 4 || std::max(little, big) * 10 < pairs * 9) return std::nullopt;
    return little > big ? ByteOrder::Little : ByteOrder::Big;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0;
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return order == ByteOrder::Little ? first | second << 8 : first << 8 | second;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        append_utf8(text, code);
    }
    return text;
}

// U+FFFD has the same length.
std::string without_lone_surrogates(std::string text) {
    for (std::size_t at = text.find('\xED'); at < text.size() - 1; at = text.find('\xED', at + 1)) {
        if (static_cast<unsigned char>(text[at + 1]) >= 0xA0) text.replace(at, 3, "\xEF\xBF\xBD");
    }
    return text;
}

std::string to_utf16(std::string_view text, ByteOrder order) {
    std::string bytes;
    const auto append_unit = order == ByteOrder::Little ? append_little : append_big;
    while (!text.empty()) {
        const char32_t code = take_code_point(text);
        if (code >= 0x10000) append_unit(bytes, 0xD800 + ((code - 0x10000) >> 10), 2);
        append_unit(bytes, code >= 0x10000 ? 0xDC00 + (code & 0x3FF) : code, 2);
    }
    return bytes;
}

NarrowText to_windows_1252(std::string_view text) {
    std::string bytes;
    bool lacks_any = false;
    while (!text.empty()) {
        const char32_t code = take_code_point(text);
        const auto extra = std::ranges::find(windows_1252_extras, code) - windows_1252_extras.begin();
        const bool lacks = extra == 32 && (code > 0xFF || (code >= 0x80 && code < 0xA0));
        bytes += lacks ? '?' : static_cast<char>(extra < 32 ? 0x80 + extra : code);
        lacks_any = lacks_any || lacks;
    }
    const bool is_exact = !lacks_any && !is_utf8(bytes);
    return {std::move(bytes), is_exact};
}

void append_windows_1252(std::string& text, std::string_view bytes) {
    for (const char c : bytes) {
        const auto byte = static_cast<unsigned char>(c);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows_1252_extras[byte - 0x80] : byte);
    }
}

}  // namespace tickscope
