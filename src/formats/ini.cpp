#include "formats/ini.h"

#include <algorithm>

#include "base/scan.h"
#include "base/text.h"

namespace tickscope {

Result<IniFilePointer> IniFile::read(std::string name, std::string_view bytes) {
    Diagnostics warnings;
    auto stored = store_ini(name, bytes, warnings);
    if (!stored) return std::unexpected(stored.error());
    return std::make_shared<const IniFile>(std::move(name), std::move(*stored), std::move(warnings));
}

IniFile::IniFile(std::string name, std::string text, Diagnostics warnings)
    : IniFile(std::move(name), StoredIni{{}, std::move(text)}, std::move(warnings)) {}

IniFile::IniFile(std::string name, StoredIni stored, Diagnostics warnings, IniDialect dialect)
    : name_(std::move(name)),
      stored_(std::move(stored)),
      decoded_(decoded_if_different(stored_)),
      warnings_(std::move(warnings)),
      dialect_(dialect) {
    // An entry takes at least four bytes, with its line end.
    entries_.reserve(std::min(count_of_byte(text(), '='), text().size() / 4 + 1));
    sections_.reserve(std::min(count_of_byte(text(), '['), entries_.capacity()));
    section_names_.reserve(sections_.capacity());
    dialect_ == IniDialect{} ? read_lines() : read_lines_in_dialect();
    index_keys();
}

void IniFile::read_line(std::string_view line, int number, Header& header) {
    // Enough to explain any real file, without letting a log file dropped by mistake fill the memory.
    constexpr std::size_t most_discarded_lines = 20000;
    constexpr auto npos = std::string_view::npos;
    using enum DiscardedLine::Why;
    const auto discard = [&](DiscardedLine::Why why, std::string_view text) {
        if (!text.empty() && discarded_.size() < most_discarded_lines) {
            discarded_.push_back({why, text, header.name, number});
        }
    };
    const auto before_comment = [](std::string_view text) { return trimmed(text.substr(0, text.find(';'))); };

    line = trimmed(line);
    if (const std::size_t close = line.starts_with('[') ? line.find(']') : npos; close != npos) {
        header = {line.substr(1, close - 1), number};
        return discard(AfterHeader, before_comment(line.substr(close + 1)));
    }
    line = before_comment(line);
    if (header.line == 0) return discard(BeforeFirstHeader, line);
    const std::size_t equals = line.find('=');
    if (equals == npos) return discard(NoEquals, line);
    const std::string_view key = trimmed(line.substr(0, equals));
    const std::string_view value = trimmed(line.substr(equals + 1));
    if (value.empty()) return discard(EmptyValue, key);
    if (!key.empty()) add_entry(key, value, number, header);
}

const IniEntry* IniFile::find(std::string_view section_name, std::string_view key) const {
    const IniSection* found = section(section_name);
    return found ? find(*found, key) : nullptr;
}

std::vector<const IniEntry*> IniFile::entries_of(const IniSection& section) const {
    std::vector<const IniEntry*> found;
    found.reserve(section.entries);
    for (int index = section.first; index >= 0; index = entries_[index].next) {
        if (!entries_[index].replaced) found.push_back(&entries_[index]);
    }
    return found;
}

std::string_view IniFile::line_around(std::string_view part) const {
    const std::string_view all = text();
    const auto at = static_cast<std::size_t>(part.data() - all.data());
    const std::size_t start = all.substr(0, at).rfind('\n') + 1;
    return all.substr(start, all.find_first_of("\r\n", at) - start);
}

Place IniFile::place_of(std::string_view part, int line) const {
    const std::string_view whole = line_around(part);
    const int column = 1 + count_characters(whole.substr(0, part.data() - whole.data()));
    return {name_, line, column, column + count_characters(part)};
}

std::string saved_bytes(const IniFile& file) { return encoded(file.stored()); }

std::string editor_text(const IniFile& file) { return without_byte(file.text(), '\r'); }

IniFilePointer with_editor_text(const IniFile& file, std::string_view text) {
    return std::make_shared<const IniFile>(file.name(), rewritten(file.stored(), file.text(), text), file.warnings());
}

}  // namespace tickscope
