// An INI file's bytes: decoding, parsing, the value readers, editing and saving.

#include <algorithm>

#include "base/text.h"
#include "formats/ini.h"
#include "formats/ini_values.h"
#include "fuzz/targets/seeds.h"

namespace tickscope::fuzz {
namespace {

struct PlainEntry {
    std::string_view key, value;
    int line;
};

struct PlainSection {
    std::string_view name;
    std::vector<PlainEntry> entries;
};

// docs/engine/ini.md, section 1, from step 4, with no thought for speed.
std::vector<PlainSection> parse_plainly(std::string_view text) {
    std::vector<PlainSection> sections;
    std::optional<std::string_view> header;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        std::string_view line = trimmed(whole);
        if (line.starts_with('[') && line.contains(']')) {
            header = line.substr(1, line.find(']') - 1);
            continue;
        }
        line = line.substr(0, line.find(';'));
        if (!header || !line.contains('=')) continue;
        const PlainEntry entry{trimmed(line.substr(0, line.find('='))), trimmed(line.substr(line.find('=') + 1)),
                               number};
        if (entry.key.empty() || entry.value.empty()) continue;
        auto section = std::ranges::find(sections, *header, &PlainSection::name);
        if (section == sections.end()) section = sections.insert(section, {*header});
        std::erase_if(section->entries, [&](const PlainEntry& earlier) { return earlier.key == entry.key; });
        section->entries.push_back(entry);
    }
    return sections;
}

void read_every_way(std::string_view value) {
    for (const std::string_view unread :
         {read_boolean(value).unread, read_integer(value).unread, read_decimal(value).unread,
          read_integer_group(value, 3).unread, read_decimal_group(value, 3).unread, read_sequence(value).unread})
        expect(value.contains(unread), "what a reader leaves unread is part of the value");
    expect(read_colour_list(value).size() * 3 <= value.size(), "a colour takes three items");
}

void compare_with_plain_parse(const IniFile& file) {
    const std::vector<PlainSection> sections = parse_plainly(file.text());
    expect(file.sections().size() == sections.size(), "the parser finds the plain parser's sections");
    for (const PlainSection& plain : sections) {
        const IniSection* section = file.section(plain.name);
        expect(section != nullptr, "every section can be looked up");
        const auto is_same = [&](const IniEntry* entry, const PlainEntry& wanted) {
            return entry->key == wanted.key && entry->value == wanted.value && entry->line == wanted.line &&
                   file.find(*section, wanted.key) == entry;
        };
        expect(std::ranges::equal(file.entries_of(*section), plain.entries, is_same),
               "a section has the plain parser's entries, in order, and each can be looked up");
        for (const PlainEntry& entry : plain.entries) {
            const std::string_view other = entry.key.substr(1);
            expect((file.find(*section, other) != nullptr) ==
                       std::ranges::contains(plain.entries, other, &PlainEntry::key),
                   "a key is found only if it is there");
            read_every_way(entry.value);
        }
    }
}

// No change at all, a line put in, and lines taken away.
void edit_and_save(const IniFile& file, std::string_view bytes) {
    const std::string text = editor_text(file);
    expect(saved_bytes(*with_editor_text(file, text)) == bytes, "an edit that changes nothing keeps every byte");
    const std::size_t middle = text.rfind('\n', text.size() / 2) + 1;
    for (const std::string& edited : {std::string(text).insert(middle, "Rate=1\n"), text.substr(0, middle)})
        expect(editor_text(*with_editor_text(file, edited)) == edited, "an edited file has the text that was typed");
}

void run_ini(std::string_view bytes) {
    const auto file = IniFile::read("a.ini", bytes);
    if (!file) return expect(file.error().place.file == "a.ini", "a refusal names the file");
    expect(is_utf8((*file)->text()), "the text is UTF-8");
    expect(saved_bytes(**file) == bytes, "saving gives the same bytes");
    compare_with_plain_parse(**file);
    edit_and_save(**file, bytes);
}

Inputs ini_seeds() {
    Inputs seeds = files_in("src/page_state/examples", "ini");
    const std::string small = "title\n[A] ; note\nRate = $1F ;x\nName=caf\xE9\nB=1,2,3\n[B]\nC=5%\n[A]\nRate=1e2\nD=\n";
    for (const char* end : {"\n", "\r\n", "\r"}) {
        std::string text;
        for (const char c : small) text += c == '\n' ? end : std::string(1, c);
        std::string wide = "\xFF\xFE";
        for (const char c : text) wide += {c, '\0'};
        seeds.insert(seeds.end(), {text, "\xEF\xBB\xBF" + text, wide, wide.substr(3)});
    }
    return seeds;
}

const Target ini_target({.name = "ini", .run = run_ini, .seeds = ini_seeds, .dictionary = ini_words});

}  // namespace
}  // namespace tickscope::fuzz
