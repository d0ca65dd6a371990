// Reading the lines of an IniFile as a program other than OpenTS does.
#include <unordered_set>

#include "base/loading_rules.h"
#include "base/text.h"
#include "formats/ini.h"

namespace tickscope {

class IniFile::DialectReader {
public:
    explicit DialectReader(IniFile& file) : file_(file), dialect_(file.dialect_) {}

    void read() {
        for (std::string_view rest = file_.text(); !rest.empty();) {
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            const std::string_view line = rest.substr(0, end);
            ++number_;
            if (end == rest.size() && dialect_.loses_last_line) return lose_last_line(line);
            rest.remove_prefix(std::min(end + 1, rest.size()));
            read_line(dialect_.is_client_source ? line : cut_to(longest_line_bytes, line));
        }
    }

private:
    static constexpr std::size_t longest_line_bytes = 511;

    static std::string_view without_comment(std::string_view line) { return line.substr(0, line.find(';')); }

    void note(OddLine::Why why, std::string_view text) { file_.odd_lines_.push_back({why, text, number_}); }

    void lose_last_line(std::string_view line) {
        const std::string_view code = trimmed(without_comment(line));
        const std::size_t equals = code.find('=');
        if (header_.line != 0 && equals > 0 && equals < code.size() - 1) note(OddLine::Why::LastLineLost, code);
    }

    // The text is UTF-8 here, where the file may have had one byte for each character.
    std::string_view cut_to(std::size_t bytes, std::string_view text) {
        if (!dialect_.cuts_long_lines || text.size() <= bytes) return text;
        if (file_.stored_.habits.windows_1252) bytes = first_characters(text, bytes).size();
        while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80) --bytes;
        const std::string_view kept = text.substr(0, bytes);
        const std::string_view lost = trimmed(without_comment(text.substr(bytes)));
        if (!kept.contains(';') && !lost.empty()) note(OddLine::Why::CutOff, lost);
        return kept;
    }

    bool is_behind_mark() const {
        const IniHabits& habits = file_.stored_.habits;
        return number_ == 1 && dialect_.keeps_byte_order_mark && habits.byte_order_mark &&
               habits.units == IniHabits::Units::Bytes;
    }

    void read_line(std::string_view line) {
        const std::string_view code = trimmed(dialect_.cuts_comments_before_headers ? without_comment(line) : line);
        if (code.starts_with('[') && code.contains(']')) return read_header(code, line.starts_with('['));
        if (discards_keys_) return;
        const std::size_t entries_before = file_.entries_.size();
        if (dialect_.is_client_source && header_.line != 0 && !code.empty()) return read_for_client(code);
        const bool opens_copy = header_.section < 0;
        file_.read_line(code, number_, header_);
        if (opens_copy && dialect_.sees_one_copy_of_repeats && file_.entries_.size() > entries_before)
            lose_earlier_copy();
    }

    void read_header(std::string_view code, bool is_in_first_column) {
        discards_keys_ = is_behind_mark();
        if (discards_keys_) return note(OddLine::Why::HeaderBehindMark, code.substr(0, code.find(']') + 1));
        if (dialect_.is_client_source && !is_in_first_column && header_.line != 0) {
            note(OddLine::Why::HeaderIndented, code.substr(0, code.find(']') + 1));
            if (host_.line == 0) remember_host();
        } else {
            host_ = {};
        }
        file_.read_line(code, number_, header_);
        if (!dialect_.trims_section_names) return;
        header_.name = trimmed(header_.name);
        discards_keys_ = header_.name.empty();
    }

    // To the client an indented header is one more key, and the game then takes it for a header. So a key below it
    // joins the new section, unless it repeats one of the section above and takes its place there.
    void remember_host() {
        host_ = header_;
        host_keys_ = {};
        const IniSection* section = file_.section(host_.name);
        for (int index = section ? section->first : -1; index >= 0; index = file_.entries_[index].next)
            host_keys_.insert(file_.entries_[index].key);
    }

    void read_for_client(std::string_view code) {
        const std::size_t equals = code.find('=');
        const std::string_view key = trimmed(code.substr(0, equals));
        if (key.empty()) return;
        // This records a line without an equals sign among the discarded, which is how the game takes it.
        if (equals == std::string_view::npos) file_.read_line(code, number_, header_);
        const std::string_view value = trimmed(code.substr(std::min(equals, code.size() - 1) + 1));
        const std::size_t room = longest_line_bytes - std::min(key.size() + 1, longest_line_bytes);
        file_.add_entry(key, trimmed(cut_to(room, value)), number_,
                        host_.line != 0 && host_keys_.contains(key) ? host_ : header_);
    }

    // The entry just added is the first of a copy of its section.
    void lose_earlier_copy() {
        IniSection& section = file_.sections_[header_.section];
        for (int index = section.first; index != section.last;) {
            IniEntry& entry = file_.entries_[index];
            entry.replaced = true;
            index = entry.next;
            if (index == section.last) entry.next = std::exchange(section.lost, section.first);
        }
        section.first = section.last;
        section.entries = 1;
        section.name = header_.name;
        section.line = header_.line;
    }

    IniFile& file_;
    const IniDialect& dialect_;
    int number_ = 0;
    Header header_, host_;
    bool discards_keys_ = false;
    std::unordered_set<std::string_view> host_keys_;
};

void IniFile::read_lines_in_dialect() { DialectReader(*this).read(); }

IniFilePointer IniFile::in_dialect(const IniFilePointer& file, IniDialect dialect) {
    if (dialect == file->dialect_) return file;
    for (const IniFilePointer& known : file->in_other_dialects_) {
        if (known->dialect_ == dialect) return known;
    }
    Diagnostics warnings = file->warnings_;
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        return dialect.is_client_source && warning.rule == ini_loading_rules.cr_line_ends.id;
    });
    return file->in_other_dialects_.emplace_back(
        std::make_shared<const IniFile>(file->name_, file->stored_, std::move(warnings), dialect));
}

}  // namespace tickscope
