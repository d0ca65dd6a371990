// From the bytes of an INI file to UTF-8 with the same lines, and back (docs/engine/ini.md, section 1).
// Unlike the game, this also reads UTF-16 and CR-only line ends, and warns when it does.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace tickscope {

inline constexpr std::size_t largest_ini_bytes = std::size_t{64} << 20;

// The bytes as UTF-8, if they are UTF-16.
std::optional<std::string> decode_utf16(std::string_view bytes);

// Lets a caller refuse an oversized file before reading it.
Result<void> check_ini_size(std::string_view file, unsigned long long bytes);

// Fails for a file that is over a limit or is not text. A CR survives only at the end of a line.
Result<std::string> decode_ini_text(std::string_view file, std::string_view bytes, Diagnostics& warnings);

// How a file is written. It is settled when the file is read, and no edit changes it.
struct IniHabits {
    enum class Units { Bytes, Utf16Little, Utf16Big };

    Units units = Units::Bytes;
    bool byte_order_mark = false;
    bool windows_1252 = false;         // Most of its lines that are not ASCII are.
    std::string_view line_end = "\n";  // The commonest.
    std::optional<char> half_unit;     // The last byte of a UTF-16 file of odd length.
};

// All that is needed to give a file's bytes back.
struct StoredIni {
    IniHabits habits;
    std::string lines;  // The bytes after any byte order mark. UTF-16 is held as UTF-8, lone surrogates included.
};

// decode_ini_text in its two halves.
Result<StoredIni> store_ini(std::string_view file, std::string_view bytes, Diagnostics& warnings);
std::string decoded(const StoredIni& stored);
// Empty if the stored lines are the text already, as they are in most files.
std::optional<std::string> decoded_if_different(const StoredIni& stored);

std::string encoded(const StoredIni& stored);

// `before` is decoded(stored). CRs in `after` do not count. A line that Windows-1252 cannot hold becomes UTF-8,
// which the game tells apart line by line, unless that would change bytes that it keeps from before: those may be of
// any code page. Such a line gets a question mark for each character that it cannot hold.
StoredIni rewritten(const StoredIni& stored, std::string_view before, std::string_view after);

}  // namespace tickscope
