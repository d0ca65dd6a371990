#include "formats/ini_text.h"

#include <algorithm>
#include <array>
#include <optional>

#include "base/format.h"
#include "base/text.h"

namespace tickscope {
namespace {

constexpr std::size_t sample_bytes = 4096;

// Windows-1252 differs from Latin-1 only from 0x80 to 0x9F.
constexpr std::array<char16_t, 32> windows_1252_extras{0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                                       0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x8D,   0x017D, 0x8F,
                                                       0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                                       0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};

enum class ByteOrder { Little, Big };

// By the byte order mark, or else by the zero half that every ASCII character has.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return ByteOrder::Little;
    if (bytes.starts_with("\xFE\xFF")) return ByteOrder::Big;
    const std::size_t pairs = std::min(bytes.size(), sample_bytes) / 2;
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
        append_utf8(text, (code & 0x1FF800) == 0xD800 ? 0xFFFD : code);
    }
    return text;
}

// Text may hold a stray NUL or escape, but not as a twentieth of its bytes.
bool is_binary(std::string_view bytes) {
    const std::string_view sample = bytes.substr(0, sample_bytes);
    const auto controls = std::ranges::count_if(sample, [](unsigned char c) { return c < 9 || (c > 13 && c < 26); });
    return controls > 3 && static_cast<std::size_t>(controls) * 20 > sample.size();
}

std::optional<std::string_view> foreign_format(std::string_view bytes) {
    if (bytes.starts_with("{\\rtf")) return "a rich text document; save it as plain text";
    if (bytes.starts_with("%PDF-")) return "a PDF document";
    if (bytes.starts_with("PK\x03\x04")) return "a zip archive or an office document";
    if (bytes.starts_with("\x89PNG")) return "a PNG picture";
    const std::string start = lower(trimmed(bytes.substr(0, 64)));
    if (start.starts_with("<!doctype html") || start.starts_with("<html")) return "a web page; download the raw file";
    if (is_binary(bytes)) return "binary data";
    return std::nullopt;
}

void append_line(std::string& text, std::string_view line) {
    line = line.substr(0, line.find('\0'));
    std::string without_returns;
    if (!line.empty() && line.find('\r') < line.size() - 1) {
        std::ranges::remove_copy(line, std::back_inserter(without_returns), '\r');
        line = without_returns;
    }
    if (is_utf8(line)) {
        text += line;
        return;
    }
    for (const char c : line) {
        const auto byte = static_cast<unsigned char>(c);
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows_1252_extras[byte - 0x80] : byte);
    }
}

// One final LF does not count: editors add it to files whose other lines end in CR.
bool has_cr_only_line_ends(std::string_view bytes) {
    const std::string_view body = trimmed(bytes);
    return !body.contains('\n') && body.contains('\r');
}

}  // namespace

std::optional<std::string> decode_utf16(std::string_view bytes) {
    return utf16_order(bytes).transform([&](ByteOrder order) { return from_utf16(bytes, order); });
}

Result<void> check_ini_size(std::string_view file, unsigned long long bytes) {
    if (bytes <= largest_ini_bytes) return {};
    return refuse(file, text_of("the file has {} bytes, which is over the 64 MB limit for an INI file", bytes));
}

Result<std::string> decode_ini_text(std::string_view file, std::string_view bytes, Diagnostics& warnings) {
    if (const auto size = check_ini_size(file, bytes.size()); !size) return std::unexpected(size.error());
    const auto warn = [&](std::string_view rule, std::string message) {
        warnings.push_back({Severity::Warning, {std::string(file), 1, 1}, std::move(message), rule});
    };

    const auto converted = decode_utf16(bytes);
    if (converted) bytes = *converted;
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    if (const auto format = foreign_format(bytes)) return refuse(file, text_of("not an INI file: it is {}", *format));
    if (converted) {
        warn("utf-16",
             "the file is UTF-16, which the game cannot read; Tickscope read it as meant. Save it as UTF-8 or ANSI.");
    }

    const char line_end = has_cr_only_line_ends(bytes) ? '\r' : '\n';
    if (line_end == '\r') {
        warn("cr-line-ends",
             "the line ends are CR only, which the game cannot read: it sees one long line. Tickscope read it as "
             "meant. Save it with CRLF or LF line ends.");
    }

    std::string text;
    text.reserve(bytes.size());
    for (std::size_t end = bytes.find(line_end); end != std::string_view::npos; end = bytes.find(line_end)) {
        append_line(text, bytes.substr(0, end));
        text += '\n';
        bytes.remove_prefix(end + 1);
    }
    append_line(text, bytes);
    return text;
}

}  // namespace tickscope
