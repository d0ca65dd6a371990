#include "formats/ini.h"

#include <algorithm>
#include <bit>

#include "base/text.h"

namespace tickscope {
namespace {

constexpr auto npos = std::string_view::npos;

// Enough to explain any real file, without letting a log file dropped by mistake fill the memory.
constexpr std::size_t most_discarded_lines = 20000;

std::uint32_t hash_of(std::string_view text, std::uint32_t seed) {
    std::uint32_t hash = 2166136261U ^ (seed * 0x9E3779B1U);
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    return hash ^ (hash >> 15);
}

// Unlike hash_of, it reads only three letters.
std::size_t mark_of(std::string_view key) {
    if (key.empty()) return 0;
    const auto letter = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(key[at]); };
    return (key.size() * 37 + letter(0) * 11 + letter(key.size() / 2) * 5 + letter(key.size() - 1)) % 256;
}

template <class Matches>
std::size_t probe(const std::vector<int>& slots, std::uint32_t hash, Matches matches) {
    const std::size_t mask = slots.size() - 1;
    std::size_t at = hash & mask;
    while (slots[at] >= 0 && !matches(slots[at])) at = (at + 1) & mask;
    return at;
}

std::vector<int> table_for(std::size_t most) { return std::vector<int>(std::bit_ceil(2 * most + 2), -1); }

}  // namespace

Result<IniFilePointer> IniFile::read(std::string name, std::string_view bytes) {
    Diagnostics warnings;
    auto stored = store_ini(name, bytes, warnings);
    if (!stored) return std::unexpected(stored.error());
    return std::make_shared<const IniFile>(std::move(name), std::move(*stored), std::move(warnings));
}

IniFile::IniFile(std::string name, std::string text, Diagnostics warnings)
    : IniFile(std::move(name), StoredIni{{}, std::move(text)}, std::move(warnings)) {}

IniFile::IniFile(std::string name, StoredIni stored, Diagnostics warnings)
    : name_(std::move(name)), stored_(std::move(stored)), text_(decoded(stored_)), warnings_(std::move(warnings)) {
    // An entry takes at least four bytes, with its line end.
    const std::size_t most_entries = std::min<std::size_t>(std::ranges::count(text_, '='), text_.size() / 4 + 1);
    entries_.reserve(most_entries);
    entry_slots_ = table_for(most_entries);
    section_slots_ = table_for(std::min<std::size_t>(std::ranges::count(text_, '['), most_entries));

    Header header;
    std::string_view rest = text_;
    for (int number = 1; !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        read_line(trimmed(rest.substr(0, end)), number, header);
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
}

void IniFile::read_line(std::string_view line, int number, Header& header) {
    using enum DiscardedLine::Why;
    const auto discard = [&](DiscardedLine::Why why, std::string_view text) {
        if (!text.empty() && discarded_.size() < most_discarded_lines) {
            discarded_.push_back({why, text, header.name, number});
        }
    };
    const auto before_comment = [](std::string_view text) { return trimmed(text.substr(0, text.find(';'))); };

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
    if (!key.empty()) add_entry({key, value, number}, header);
}

void IniFile::add_entry(IniEntry entry, Header& header) {
    if (header.section < 0) {
        int& known = section_slots_[section_slot(header.name)];
        if (known < 0) {
            known = static_cast<int>(sections_.size());
            sections_.push_back({header.name, header.line});
        }
        header.section = known;
    }
    const int index = static_cast<int>(entries_.size());
    int& latest = entry_slots_[entry_slot(header.section, entry.key)];
    if (latest >= 0) entries_[latest].replaced = true;
    entry.section = header.section;
    entry.replaces = latest;
    latest = index;

    IniSection& section = sections_[header.section];
    (section.last < 0 ? section.first : entries_[section.last].next) = index;
    section.last = index;
    section.key_marks.set(mark_of(entry.key));
    entries_.push_back(entry);
}

std::size_t IniFile::section_slot(std::string_view name) const {
    return probe(section_slots_, hash_of(name, 0), [&](int index) { return sections_[index].name == name; });
}

std::size_t IniFile::entry_slot(int section, std::string_view key) const {
    return probe(entry_slots_, hash_of(key, section),
                 [&](int index) { return entries_[index].section == section && entries_[index].key == key; });
}

const IniSection* IniFile::section(std::string_view name) const {
    const int index = section_slots_[section_slot(name)];
    return index < 0 ? nullptr : &sections_[index];
}

const IniEntry* IniFile::find(const IniSection& section, std::string_view key) const {
    if (!section.key_marks[mark_of(key)]) return nullptr;
    const int index = entry_slots_[entry_slot(static_cast<int>(&section - sections_.data()), key)];
    return index < 0 ? nullptr : &entries_[index];
}

const IniEntry* IniFile::find(std::string_view section_name, std::string_view key) const {
    const IniSection* found = section(section_name);
    return found ? find(*found, key) : nullptr;
}

std::vector<const IniEntry*> IniFile::entries_of(const IniSection& section) const {
    std::vector<const IniEntry*> found;
    for (int index = section.first; index >= 0; index = entries_[index].next) {
        if (!entries_[index].replaced) found.push_back(&entries_[index]);
    }
    return found;
}

std::string_view IniFile::line_around(std::string_view part) const {
    const std::string_view all = text_;
    const auto at = static_cast<std::size_t>(part.data() - all.data());
    const std::size_t start = all.substr(0, at).rfind('\n') + 1;
    return all.substr(start, all.find_first_of("\r\n", at) - start);
}

Place IniFile::place_of(std::string_view part, int line) const {
    const std::string_view whole = line_around(part);
    return {name_, line, 1 + count_characters(whole.substr(0, part.data() - whole.data()))};
}

std::string saved_bytes(const IniFile& file) { return encoded(file.stored()); }

std::string editor_text(const IniFile& file) {
    std::string text = file.text();
    std::erase(text, '\r');
    return text;
}

IniFilePointer with_editor_text(const IniFile& file, std::string_view text) {
    return std::make_shared<const IniFile>(file.name(), rewritten(file.stored(), file.text(), text), file.warnings());
}

}  // namespace tickscope
