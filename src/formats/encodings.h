// Between UTF-8 and the other encodings that INI files come in: UTF-16 and Windows-1252.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tickscope {

enum class ByteOrder { Little, Big };

// By the byte order mark, or else by the zero half that every ASCII character has.
std::optional<ByteOrder> utf16_order(std::string_view bytes);
// Lone surrogates are kept, so that to_utf16 gives the same bytes back.
std::string from_utf16(std::string_view bytes, ByteOrder order);
std::string without_lone_surrogates(std::string text);
std::string to_utf16(std::string_view text, ByteOrder order);

struct NarrowText {
    std::string bytes;  // With a question mark for each character that Windows-1252 lacks.
    bool is_exact;      // The game would read the bytes back as the text.
};

NarrowText to_windows_1252(std::string_view text);
void append_windows_1252(std::string& text, std::string_view bytes);

}  // namespace tickscope
