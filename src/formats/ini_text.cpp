#include "formats/ini_text.h"

#include <algorithm>
#include <bitset>
#include <optional>

#include "base/format.h"
#include "base/loading_rules.h"
#include "base/scan.h"
#include "base/text.h"
#include "formats/encodings.h"
#include "formats/ini_limits.h"
#include "formats/line_pairs.h"

namespace tickscope {
namespace {

constexpr std::size_t sample_bytes = 4096;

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
    if (bytes.starts_with("Rar!\x1A")) return "a RAR archive; unpack it, and open the folder";
    if (bytes.starts_with("7z\xBC\xAF")) return "a 7-Zip archive; unpack it, and open the folder";
    if (bytes.starts_with("\x89PNG")) return "a PNG image";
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
    is_utf8(line) ? void(text += line) : append_windows_1252(text, line);
}

// One final LF does not count: editors add it to files whose other lines end in CR.
bool has_cr_only_line_ends(std::string_view bytes) {
    const std::string_view body = trimmed(bytes);
    return !body.contains('\n') && body.contains('\r');
}

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

// There is always a last line, with no end, though it may be empty.
std::vector<std::string_view> lines_with_ends(std::string_view text, bool cr_only = false) {
    std::vector<std::string_view> lines;
    const auto next_end = [&] { return cr_only ? text.find_first_of("\r\n") : text.find('\n'); };
    for (std::size_t end = next_end(); end != std::string_view::npos; end = next_end()) {
        lines.push_back(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
    }
    lines.push_back(text);
    return lines;
}

std::string_view without_end(std::string_view line) { return line.substr(0, line.find_last_not_of("\r\n") + 1); }

std::vector<std::string_view> bare_lines(std::string_view text) {
    std::vector<std::string_view> lines = lines_with_ends(text);
    for (std::string_view& line : lines) line = without_end(line);
    return lines;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

std::string with_lf_for_cr(std::string_view bytes) {
    std::string text(bytes);
    std::ranges::replace(text, '\r', '\n');
    return text;
}

// The next line from `at` on that is more than plain ASCII with an LF or CRLF end, without its LF. Moves `at` past it.
std::optional<std::string_view> take_unusual_line(std::string_view bytes, std::size_t& at) {
    const std::size_t found = find_unusual_byte(bytes, at);
    if (found == bytes.size()) return std::nullopt;
    const std::size_t start = bytes.rfind('\n', found) + 1;
    at = std::min(bytes.find('\n', found), bytes.size());
    return bytes.substr(start, at - start);
}

void learn_habits(std::string_view bytes, IniHabits& habits) {
    std::string with_lf;
    if (has_cr_only_line_ends(bytes)) {
        habits.line_end = "\r";
        bytes = with_lf = with_lf_for_cr(bytes);
    } else if (2 * count_of_crlf(bytes) > count_of_byte(bytes, '\n')) {
        habits.line_end = "\r\n";
    }
    std::ptrdiff_t windows_1252_lead = 0;
    for (std::size_t at = 0; const auto line = take_unusual_line(bytes, at);) {
        if (!is_ascii(*line)) windows_1252_lead += is_utf8(*line) ? -1 : 1;
    }
    habits.windows_1252 = windows_1252_lead > 0 && !habits.byte_order_mark;
}

std::optional<std::string> with_lines_decoded(std::string_view bytes) {
    std::string text;
    std::string changed;
    std::size_t done = 0;
    for (std::size_t at = 0; const auto line = take_unusual_line(bytes, at);) {
        changed.clear();
        append_line(changed, *line);
        if (changed == *line) continue;
        if (done == 0) text.reserve(bytes.size() + bytes.size() / 32);
        text.append(bytes.substr(done, at - line->size() - done)).append(changed);
        done = at;
    }
    if (done == 0) return std::nullopt;
    text.append(bytes.substr(done));
    return text;
}

std::string_view before_nul(std::string_view line) { return line.substr(0, line.find('\0')); }

// Encodes the lines that one edit writes. Text moves between them when a line is split or joined, so the encodings of
// all the lines that the edit touches count for each.
class LineEncoder {
public:
    explicit LineEncoder(const IniHabits& habits) : habits_(habits) {}

    void note_touched(std::string_view old) {
        if (is_ascii(old)) return;
        if (is_utf8(old)) {
            touches_utf8_ = true;
            return;
        }
        for (const unsigned char byte : old) narrow_bytes_[byte] = byte >= 0x80;
    }

    std::string bytes_for(std::string_view text, std::string_view old) const {
        if (habits_.units != IniHabits::Units::Bytes || !(is_ascii(old) ? prefers_narrow() : !is_utf8(old)))
            return std::string(text);
        const NarrowText narrow = to_windows_1252(text);
        const bool keeps_old_bytes =
            std::ranges::any_of(narrow.bytes, [&](unsigned char byte) { return narrow_bytes_[byte]; });
        return narrow.is_exact || keeps_old_bytes ? narrow.bytes : std::string(text);
    }

private:
    bool prefers_narrow() const { return narrow_bytes_.any() == touches_utf8_ ? habits_.windows_1252 : !touches_utf8_; }

    const IniHabits& habits_;
    std::bitset<256> narrow_bytes_;
    bool touches_utf8_ = false;
};

// `old` is the stored line that `text` replaces, without its end. What the text does not show of it stays:
// stray CRs, and everything from a NUL on.
std::string rewritten_line(std::string_view old, std::string_view text, const LineEncoder& encoder) {
    const std::string_view shown = before_nul(old);
    const std::string wanted = encoder.bytes_for(text, shown);

    std::string_view middle = wanted;
    std::size_t head = 0;
    std::size_t tail = shown.size();
    for (; head < tail && (shown[head] == '\r' || middle.starts_with(shown[head])); ++head) {
        if (shown[head] != '\r') middle.remove_prefix(1);
    }
    for (; head < tail && (shown[tail - 1] == '\r' || middle.ends_with(shown[tail - 1])); --tail) {
        if (shown[tail - 1] != '\r') middle.remove_suffix(1);
    }
    return std::string(old).replace(head, tail - head, middle);
}

// `before` is the text of the stored lines `stored`. Neither it nor `after` has a CR.
void append_rewritten(std::string& result, std::string_view stored, std::string_view before, std::string_view after,
                      const IniHabits& habits) {
    const std::vector<std::string_view> old_lines = lines_with_ends(stored, habits.line_end == "\r");
    const std::vector<std::string_view> new_lines = bare_lines(after);
    const std::vector<LinePair> pairs = pair_lines(bare_lines(before), new_lines);
    LineEncoder encoder(habits);
    for (const LinePair& pair : pairs) {
        if (pair.a && !pair.same) encoder.note_touched(before_nul(old_lines[*pair.a]));
    }
    for (const LinePair& pair : pairs) {
        if (!pair.b) continue;
        const std::string_view old = pair.a ? old_lines[*pair.a] : "";
        const std::string_view body = without_end(old);
        const std::string_view end = old.substr(body.size());
        const bool was_last = pair.a == old_lines.size() - 1;
        const bool is_last = pair.b == new_lines.size() - 1;
        pair.same ? result += body : result += rewritten_line(body, new_lines[*pair.b], encoder);
        if (is_last ? was_last : pair.a && !was_last) {
            result += end;
        } else if (!is_last) {
            result += habits.line_end;
        }
    }
}

// The shared ends cut down to whole lines.
SharedEnds shared_lines(std::string_view a, std::string_view b) {
    const auto [head, tail] = shared_ends(a, b);
    const std::size_t last_end = a.find('\n', a.size() - tail);
    return {a.substr(0, head).rfind('\n') + 1, last_end == std::string_view::npos ? 0 : a.size() - last_end - 1};
}

}  // namespace

std::optional<std::string> decode_utf16(std::string_view bytes) {
    return utf16_order(bytes).transform(
        [&](ByteOrder order) { return without_lone_surrogates(from_utf16(bytes, order)); });
}

Result<void> check_ini_size(std::string_view file, unsigned long long bytes) {
    if (bytes <= largest_ini_bytes) return {};
    return refuse(file, text_of("the file has {} bytes, which is over the 64 MB limit for an INI file", bytes));
}

Result<std::string> decode_ini_text(std::string_view file, std::string_view bytes, Diagnostics& warnings) {
    return store_ini(file, bytes, warnings).transform(decoded);
}

Result<StoredIni> store_ini(std::string_view file, std::string_view bytes, Diagnostics& warnings) {
    if (const auto size = check_ini_size(file, bytes.size()); !size) return std::unexpected(size.error());
    const auto warn = [&](std::string_view rule, std::string message) {
        warnings.push_back({Severity::Warning, {std::string(file), 1, 1}, std::move(message), rule});
    };

    IniHabits habits;
    std::optional<std::string> converted;
    if (const auto order = utf16_order(bytes)) {
        habits.units = order == ByteOrder::Little ? IniHabits::Units::Utf16Little : IniHabits::Units::Utf16Big;
        if (bytes.size() % 2 != 0) habits.half_unit = bytes.back();
        bytes = converted.emplace(from_utf16(bytes, *order));
    }
    habits.byte_order_mark = bytes.starts_with(utf8_mark);
    if (habits.byte_order_mark) bytes.remove_prefix(utf8_mark.size());
    if (const auto format = foreign_format(bytes)) return refuse(file, text_of("not an INI file: it is {}", *format));
    if (const auto counts = check_ini_counts(file, bytes); !counts) return std::unexpected(counts.error());
    if (converted) {
        warn(ini_loading_rules.utf_16.id,
             "the file is UTF-16, which the game cannot read; Tickscope read it as meant. Save it as UTF-8 or ANSI.");
    }

    learn_habits(bytes, habits);
    if (habits.line_end == "\r") {
        warn(ini_loading_rules.cr_line_ends.id,
             "the line ends are CR only, which the game cannot read: it sees one long line. Tickscope read it as "
             "meant. Save it with CRLF or LF line ends.");
    }
    return StoredIni{habits, std::string(bytes)};
}

std::optional<std::string> decoded_if_different(const StoredIni& stored) {
    const bool cr_only = stored.habits.line_end == "\r";
    if (!cr_only && stored.habits.units == IniHabits::Units::Bytes) return with_lines_decoded(stored.lines);
    std::string text = cr_only ? with_lf_for_cr(stored.lines) : stored.lines;
    if (stored.habits.units != IniHabits::Units::Bytes) text = without_lone_surrogates(std::move(text));
    return with_lines_decoded(text).value_or(text);
}

std::string decoded(const StoredIni& stored) { return decoded_if_different(stored).value_or(stored.lines); }

std::string encoded(const StoredIni& stored) {
    const IniHabits& habits = stored.habits;
    std::string bytes = std::string(habits.byte_order_mark ? utf8_mark : "") + stored.lines;
    if (habits.units == IniHabits::Units::Bytes) return bytes;
    bytes = to_utf16(bytes, habits.units == IniHabits::Units::Utf16Little ? ByteOrder::Little : ByteOrder::Big);
    if (habits.half_unit) bytes += *habits.half_unit;
    return bytes;
}

StoredIni rewritten(const StoredIni& stored, std::string_view before, std::string_view after) {
    const IniHabits& habits = stored.habits;
    const bool cr_only = habits.line_end == "\r";
    const std::string old_text = without_byte(before, '\r');
    std::string plain;
    if (count_of_byte(after, '\r') > 0) after = plain = without_byte(after, '\r');
    before = old_text;

    // A keystroke changes one line, so the lines around the change are copied as they are, in one piece each.
    const auto [head, tail] = cr_only ? SharedEnds{} : shared_lines(before, after);
    const auto middle_of = [&](std::string_view text) { return text.substr(head, text.size() - head - tail); };
    const std::string_view lines = stored.lines;
    const std::size_t from = start_after_lines(lines, count_of_byte(before.substr(0, head), '\n'));
    const std::size_t to =
        tail == 0 ? lines.size() : from + start_after_lines(lines.substr(from), count_of_byte(middle_of(before), '\n'));

    StoredIni result{habits};
    result.lines.reserve(lines.size() + middle_of(after).size());
    result.lines += lines.substr(0, from);
    append_rewritten(result.lines, lines.substr(from, to - from), middle_of(before), middle_of(after), habits);
    result.lines += lines.substr(to);
    if (cr_only) {
        // The LF that may close such a file would, with text after it, make all the rest one long line.
        const std::string_view body = trimmed(result.lines);
        const auto start = result.lines.begin() + (body.data() - result.lines.data());
        std::replace(start, start + std::ssize(body), '\n', '\r');
    }
    return result;
}

}  // namespace tickscope
