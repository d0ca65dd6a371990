// An INI file as the game sees it (docs/engine/ini.md, section 1), with every entry's line.
// Names are case-sensitive. Unless its dialect says otherwise, a repeated header continues its section, and a repeated
// key wins and moves to the end.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/name_table.h"
#include "formats/ini_dialect.h"
#include "formats/ini_text.h"

namespace tickscope {

struct IniEntry {
    std::string_view key;
    std::string_view value;
    int line = 0;
    int next = -1;         // The section's next entry in file order.
    int replaces = -1;     // The earlier entry of this section with the same key.
    int section : 31 = 0;  // Index into IniFile::sections().
    bool replaced : 1 = false;
};

// A key with its hash, which whoever asks for it often works out once.
struct HashedKey {
    explicit HashedKey(std::string_view key) : text(key), hash(hash_of(key)) {}
    HashedKey(std::string_view key, std::uint32_t known_hash) : text(key), hash(known_hash) {}

    std::string_view text;
    std::uint32_t hash;
};

// One bit for each key of a section. Most keys asked for are absent, and a clear bit says so at once.
class KeyMarks {
public:
    bool may_have(HashedKey key) const { return (words_[key.hash >> 30] & bit_of(key)) != 0; }
    void add(HashedKey key) { words_[key.hash >> 30] |= bit_of(key); }
    void add(const KeyMarks& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    }

private:
    static std::uint64_t bit_of(HashedKey key) { return std::uint64_t{1} << (key.hash >> 24 & 63); }

    std::array<std::uint64_t, 4> words_{};
};

struct IniSection {
    std::string_view name;
    int line = 0;  // Of the header above its first entry.
    int first = -1;
    int last = -1;
    int lost = -1;                                // The first entry of its copies that the dialect does not see.
    std::uint32_t entries = 0;                    // Counting those that were replaced.
    std::uint32_t first_slot = 0, slot_mask = 0;  // Its part of the file's table of keys.
    KeyMarks key_marks;
};

// A line that holds text which the game throws away.
struct DiscardedLine {
    enum class Why { BeforeFirstHeader, NoEquals, EmptyValue, AfterHeader };
    Why why;
    std::string_view text;
    std::string_view section;
    int line = 0;
};

// A line that the file's dialect reads otherwise than OpenTS would.
struct OddLine {
    enum class Why { LastLineLost, CutOff, HeaderBehindMark, HeaderIndented };

    Why why;
    std::string_view text;
    int line = 0;
};

// Entries are views of the text, so a file never moves: it is shared by pointer.
class IniFile {
public:
    static Result<std::shared_ptr<const IniFile>> read(std::string name, std::string_view bytes);

    // `text` is what decode_ini_text gives.
    IniFile(std::string name, std::string text, Diagnostics warnings = {});
    IniFile(std::string name, StoredIni stored, Diagnostics warnings = {}, IniDialect dialect = {});
    IniFile(const IniFile&) = delete;
    IniFile& operator=(const IniFile&) = delete;

    // The same text in another dialect. It is read once, and kept for as long as `file` is.
    static std::shared_ptr<const IniFile> in_dialect(const std::shared_ptr<const IniFile>& file, IniDialect dialect);

    const std::string& name() const { return name_; }
    const IniDialect& dialect() const { return dialect_; }
    const std::string& text() const { return decoded_ ? *decoded_ : stored_.lines; }
    const StoredIni& stored() const { return stored_; }
    const Diagnostics& warnings() const { return warnings_; }
    const std::vector<IniSection>& sections() const { return sections_; }
    const std::vector<DiscardedLine>& discarded() const { return discarded_; }
    const std::vector<OddLine>& odd_lines() const { return odd_lines_; }
    // In file order, including those that a later one replaced.
    const std::vector<IniEntry>& entries() const { return entries_; }

    const IniSection* section(std::string_view name) const;
    const IniEntry* find(const IniSection& section, HashedKey key) const;
    const IniEntry* find(const IniSection& section, std::string_view key) const;
    const IniEntry* find(std::string_view section_name, std::string_view key) const;
    const IniSection& section_of(const IniEntry& entry) const { return sections_[entry.section]; }

    // The entries in force, in the game's stored order.
    std::vector<const IniEntry*> entries_of(const IniSection& section) const;

    // `part` must be a view of text() on the given line.
    Place place_of(std::string_view part, int line) const;
    std::string_view line_around(std::string_view part) const;

private:
    struct Header {
        std::string_view name;
        int line = 0;
        int section = -1;  // Unknown until a key is accepted under it.
    };

    class DialectReader;

    void read_lines();
    void read_lines_in_dialect();
    void read_line(std::string_view line, int number, Header& header);
    void add_entry(std::string_view key, std::string_view value, int line, Header& header);
    int section_under(const Header& header);
    void index_keys();
    std::size_t slot_of(const IniSection& section, HashedKey key) const;

    std::string name_;
    StoredIni stored_;
    std::optional<std::string> decoded_;  // Only if it differs from the stored lines.
    Diagnostics warnings_;
    IniDialect dialect_;
    std::vector<IniSection> sections_;
    std::vector<IniEntry> entries_;
    std::vector<DiscardedLine> discarded_;
    std::vector<OddLine> odd_lines_;
    NameTable section_names_;
    // For each section an open-addressed table of entries, -1 where empty, and at most half full.
    std::vector<int> key_slots_;
    mutable std::vector<std::shared_ptr<const IniFile>> in_other_dialects_;
};

using IniFilePointer = std::shared_ptr<const IniFile>;

// The user's file, byte for byte apart from any edits.
std::string saved_bytes(const IniFile& file);

// The text with plain LF line ends.
std::string editor_text(const IniFile& file);

// The same file with another text. Lines that did not change keep their bytes; new ones follow the file's habits.
IniFilePointer with_editor_text(const IniFile& file, std::string_view text);

}  // namespace tickscope
