#include "scenario/link.h"

#include "base/format.h"
#include "base/text.h"
#include "formats/image/deflate.h"
#include "formats/image/inflate.h"
#include "formats/ini_text.h"
#include "model/library/byte_source.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

std::unexpected<Diagnostic> refuse_link(std::string_view cause) {
    return refuse("", text_of("This link cannot be opened: {}.", cause));
}

std::unexpected<Diagnostic> damaged_link(std::string_view detail) {
    return refuse_link(text_of("it is damaged or was cut short when it was copied ({})", detail));
}

// A stray percent sign stays, and is then refused like any other foreign character.
std::string without_percent_escapes(std::string_view text) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto digit = [&](std::size_t ahead) {
            return at + ahead < text.size() ? digits.find(upper(text[at + ahead])) : std::string_view::npos;
        };
        const bool is_escape = text[at] == '%' && digit(1) < 16 && digit(2) < 16;
        plain += is_escape ? static_cast<char>(digit(1) * 16 + digit(2)) : text[at];
        if (is_escape) at += 2;
    }
    return plain;
}

// Mail programs break long lines, with any of Unicode's spaces, and chat programs add a full stop or a bracket.
std::string link_digits(std::string_view text) {
    constexpr std::string_view spaces =
        " \t\n\v\f\r\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u200B"
        "\u2028\u2029\u202F\u205F\u3000\uFEFF";
    std::string digits;
    while (!text.empty()) {
        const std::size_t length = utf8_sequence_length(text);
        const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
        const bool may_be_space = length > 1 || is_blank(text[0]);
        if (!may_be_space || !spaces.contains(character)) digits += character;
        text.remove_prefix(character.size());
    }
    digits.erase(digits.find_last_not_of(".,)>]=") + 1);
    return digits;
}

// Of either base64 alphabet; negative for anything else.
int base64_value(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (is_digit(c)) return c - '0' + 52;
    if (c == '-' || c == '+') return 62;
    return c == '_' || c == '/' ? 63 : -1;
}

Result<std::string> from_base64(std::string_view digits) {
    std::string bytes;
    unsigned pending = 0;
    int bits = 0;
    for (const char c : digits) {
        const int value = base64_value(c);
        if (value < 0) return damaged_link("it holds a character that no link has");
        pending = pending << 6 | value;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits);
    }
    return bytes;
}

}  // namespace

bool is_link(std::string_view text) {
    const auto converted = decode_utf16(text);
    text = trimmed(converted ? *converted : text);
    // In JSON a quote comes before the mark. An INI file has a section on an earlier or a later line.
    return text.substr(0, text.find_first_of("\"\r\n")).contains(link_mark) &&
           text.find('[', text.find_first_of("\r\n")) == std::string_view::npos;
}

Result<std::string> unpack_link(std::string_view link_or_fragment) {
    // Windows PowerShell saves `tickscope link > link.txt` as UTF-16.
    const auto converted = decode_utf16(link_or_fragment);
    if (converted) link_or_fragment = *converted;
    if (const std::size_t mark = link_or_fragment.find(link_mark); mark != std::string_view::npos)
        link_or_fragment.remove_prefix(mark + link_mark.size());
    const auto packed = from_base64(link_digits(without_percent_escapes(link_or_fragment)));
    if (!packed) return packed;
    if (packed->empty()) return damaged_link("it is empty");
    auto text = raw_inflate(*packed, most_unpacked_link_bytes);
    if (text) return text->empty() ? damaged_link("it is empty") : Result<std::string>(std::move(*text));
    if (text.error() == InflateError::TooLarge) return refuse_link("it unpacks to over the 16 MB limit for a link");
    return damaged_link(text.error() == InflateError::CutShort ? "it ends too soon" : "it does not unpack");
}

std::string base64url(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string text;
    unsigned pending = 0;
    int bits = 0;
    for (const char c : bytes) {
        pending = pending << 8 | static_cast<unsigned char>(c);
        for (bits += 8; bits >= 6; bits -= 6) text += digits[pending >> (bits - 6) & 63];
    }
    if (bits > 0) text += digits[pending << (6 - bits) & 63];
    return text;
}

std::string share_link(const Scenario& scenario, std::string_view base) {
    return link_holding(json_text(scenario_json(scenario)), base);
}

std::string link_holding(std::string_view json, std::string_view base) {
    return text_of("{}#s={}", base.substr(0, base.find('#')), base64url(raw_deflate(json)));
}

}  // namespace tickscope
