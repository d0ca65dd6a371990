// The parts of IniFile that run for every line and for every look-up, and are compiled for speed.
#include <algorithm>
#include <bit>
#include <utility>

#include "base/byte_block.h"
#include "base/text.h"
#include "formats/ini.h"

namespace tickscope {
namespace {

// Offsets into the text.
struct LineMarks {
    std::size_t equals;    // The first equals sign, or anything from `code_end` on if none comes before that.
    std::size_t code_end;  // The first semicolon, or else `end`.
    std::size_t end;       // The LF, or the end of the text.
};

LineMarks marks_of_line(std::string_view text, std::size_t start) {
    constexpr std::size_t far = std::string_view::npos;
    LineMarks marks{far, far, far};
    // Nine lines in ten end within the first step.
    for (std::size_t at = start; marks.end == far; at += 2 * block_bytes) {
        const ByteBlock low = block_at(text, at, '\n');
        const ByteBlock high = block_at(text, at + block_bytes, '\n');
        const auto first = [&](signed char byte) {
            const std::uint32_t found = lanes_set(low == byte) | lanes_set(high == byte) << block_bytes;
            return found == 0 ? far : at + std::countr_zero(found);
        };
        marks.end = first('\n');
        marks.equals = std::min(marks.equals, first('='));
        marks.code_end = std::min({marks.code_end, first(';'), marks.end});
    }
    return marks;
}

}  // namespace

// Takes the usual lines itself, and leaves every other to read_line, which has the rules in full.
void IniFile::read_lines() {
    const std::string_view all = text();
    const auto between = [&](std::size_t from, std::size_t to) {
        return std::string_view(all.data() + from, to - from);
    };
    Header header;
    int number = 0;
    for (std::size_t next = 0; next < all.size();) {
        for (; all[next] == '\n' && next + 1 < all.size(); ++next) ++number;
        const LineMarks marks = marks_of_line(all, next);
        const std::size_t start = std::exchange(next, marks.end + 1);
        const char initial = all[start];
        ++number;
        if (marks.equals < marks.code_end && header.line != 0 && initial != '[' && !is_blank(initial)) {
            const std::string_view key = trimmed(between(start, marks.equals));
            const std::string_view value = trimmed(between(marks.equals + 1, marks.code_end));
            if (!key.empty() && !value.empty()) {
                add_entry(key, value, number, header);
                continue;
            }
        }
        if (!trimmed(between(start, marks.code_end)).empty()) read_line(between(start, marks.end), number, header);
    }
}

void IniFile::add_entry(std::string_view key, std::string_view value, int line, Header& header) {
    if (header.section < 0) header.section = section_under(header);
    const int index = static_cast<int>(entries_.size());
    IniSection& section = sections_[header.section];
    (section.last < 0 ? section.first : entries_[section.last].next) = index;
    section.last = index;
    ++section.entries;
    entries_.push_back({.key = key, .value = value, .line = line, .section = header.section});
}

int IniFile::section_under(const Header& header) {
    if (const IniSection* known = section(header.name)) return static_cast<int>(known - sections_.data());
    section_names_.add(hash_of(header.name));
    sections_.push_back({header.name, header.line});
    return static_cast<int>(sections_.size()) - 1;
}

void IniFile::index_keys() {
    std::uint32_t slots = 0;
    for (IniSection& section : sections_) {
        section.first_slot = slots;
        section.slot_mask = std::bit_ceil(2 * section.entries) - 1;
        slots += section.slot_mask + 1;
    }
    key_slots_.assign(slots, -1);
    for (int index = 0; IniEntry& entry : entries_) {
        if (entry.replaced) {  // In a lost copy of its section.
            ++index;
            continue;
        }
        IniSection& section = sections_[entry.section];
        const HashedKey key{entry.key};
        section.key_marks.add(key);
        entry.replaces = std::exchange(key_slots_[slot_of(section, key)], index++);
        if (entry.replaces >= 0) entries_[entry.replaces].replaced = true;
    }
}

std::size_t IniFile::slot_of(const IniSection& section, HashedKey key) const {
    for (std::uint32_t probe = key.hash;; ++probe) {
        const std::size_t slot = section.first_slot + (probe & section.slot_mask);
        if (key_slots_[slot] < 0 || entries_[key_slots_[slot]].key == key.text) return slot;
    }
}

const IniSection* IniFile::section(std::string_view name) const {
    const int index = section_names_.find(hash_of(name), [&](int item) { return sections_[item].name == name; });
    return index == NameTable::none ? nullptr : &sections_[index];
}

const IniEntry* IniFile::find(const IniSection& section, HashedKey key) const {
    const int index = section.key_marks.may_have(key) ? key_slots_[slot_of(section, key)] : -1;
    return index < 0 ? nullptr : &entries_[index];
}

const IniEntry* IniFile::find(const IniSection& section, std::string_view key) const {
    return find(section, HashedKey{key});
}

}  // namespace tickscope
