// Each route that takes many bytes at a time, against a plain one written from the format's description.
#include <doctest/doctest.h>

#include <map>
#include <utility>

#include "base/byte_reader.h"
#include "base/format.h"
#include "base/random.h"
#include "base/scan.h"
#include "base/text.h"
#include "formats/art/shp.h"
#include "formats/ini.h"

namespace tickscope {
namespace {

using namespace std::string_view_literals;

std::string random_text(Random& random, std::span<const std::string_view> pieces, int most_pieces) {
    std::string text;
    for (int count = random.between(0, most_pieces); count > 0; --count)
        text += pieces[random.between(0, std::ssize(pieces) - 1)];
    return text;
}

std::vector<std::string> plain_lines(std::string_view text) {
    std::vector<std::string> lines(1);
    for (const char c : text) c == '\n' ? void(lines.emplace_back()) : lines.back().push_back(c);
    return lines;
}

// For bytes whose only letters beyond ASCII are 0xE9 and its UTF-8.
std::string plainly_decoded(std::string line) {
    line.resize(std::min(line.find('\0'), line.size()));
    std::erase(line, '\r');
    if (is_utf8(line)) return line;
    std::string text;
    for (const char c : line) append_utf8(text, static_cast<unsigned char>(c));
    return text;
}

struct PlainEntry {
    std::string section, key, value;
    int line = 0;
};

// docs/engine/ini.md, section 1. Counts the lines whose text is thrown away.
std::vector<PlainEntry> plainly_parsed(std::string_view bytes, std::size_t& discarded) {
    std::vector<PlainEntry> entries;
    std::optional<std::string> section;
    int number = 0;
    for (const std::string& stored : plain_lines(bytes)) {
        ++number;
        std::string line(trimmed(plainly_decoded(stored)));
        const bool is_header = line.starts_with('[') && line.contains(']');
        if (is_header) {
            section = line.substr(1, line.find(']') - 1);
            line.erase(0, line.find(']') + 1);
        }
        line = std::string(trimmed(line.substr(0, line.find(';'))));
        if (is_header || !section || !line.contains('=')) {
            discarded += line.empty() ? 0 : 1;
            continue;
        }
        const std::string key(trimmed(line.substr(0, line.find('='))));
        const std::string value(trimmed(line.substr(line.find('=') + 1)));
        if (!key.empty()) value.empty() ? void(++discarded) : entries.push_back({*section, key, value, number});
    }
    return entries;
}

// Rows hold what a damaged file might: runs past the width, a run of 0, and a zero with no count after it.
std::string random_coded_row(Random& random, int width) {
    std::string row;
    const int one_zero_in = random.between(2, 60);
    for (int count = random.between(0, width + 8); count > 0; --count) {
        const bool is_run = random.between(1, one_zero_in) == 1;
        row += static_cast<char>(is_run ? 0 : random.between(1, 255));
        if (is_run && (count > 1 || random.between(0, 1) == 0)) row += static_cast<char>(random.between(0, 5));
    }
    return row;
}

void append_plainly_decoded(std::vector<std::uint8_t>& pixels, std::string_view row, std::size_t width) {
    const std::size_t end = pixels.size() + width;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (row[at] != 0) {
            pixels.push_back(static_cast<std::uint8_t>(row[at]));
        } else if (++at < row.size()) {
            pixels.insert(pixels.end(), static_cast<std::uint8_t>(row[at]), 0);
        }
    }
    pixels.resize(end);
}

}  // namespace

TEST_CASE("scanning in blocks agrees with scanning byte by byte") {
    constexpr std::string_view pieces[]{"\n",   "\r\n", "\r\n", "\r", "a", "Rate=450", "a line of some length",
                                        "\0"sv, "\xE9"};
    Random random(11);
    for (int round = 0; round < 400; ++round) {
        const std::string text =
            random_text(random, std::span(pieces).first(round % 2 == 0 ? 7 : 9), round % 20 == 0 ? 1500 : 24);
        CAPTURE(printable(text));
        const std::vector<std::string> lines = plain_lines(text);
        REQUIRE(count_of_byte(text, '\n') == lines.size() - 1);
        REQUIRE(std::cmp_equal(count_of_crlf(text),
                               std::ranges::count_if(std::span(lines).first(lines.size() - 1),
                                                     [](const auto& line) { return line.ends_with('\r'); })));
        std::string stripped = text;
        std::erase(stripped, '\r');
        REQUIRE(without_byte(text, '\r') == stripped);

        const std::size_t from = random.between(0, std::ssize(text));
        std::size_t unusual = from;
        while (unusual < text.size() && text[unusual] != 0 && text[unusual] != '\xE9' &&
               (text[unusual] != '\r' || text[unusual + 1] == '\n')) {
            ++unusual;
        }
        REQUIRE(find_unusual_byte(text, from) == unusual);

        const int first = random.between(1, std::ssize(lines));
        const int last = random.between(first, std::ssize(lines));
        std::vector<std::string> edited = lines;
        edited.erase(edited.begin() + first, edited.begin() + last);
        edited[first - 1] = random_text(random, pieces, 3);
        std::string changed = text;
        replace_lines(changed, first, last, edited[first - 1]);
        REQUIRE(changed == joined(edited, "\n"));

        const auto head = std::ranges::mismatch(text, changed);
        const auto tail = std::mismatch(text.rbegin(), std::reverse_iterator(head.in1), changed.rbegin(),
                                        std::reverse_iterator(head.in2));
        REQUIRE(std::cmp_equal(shared_ends(text, changed).head, head.in1 - text.begin()));
        REQUIRE(std::cmp_equal(shared_ends(text, changed).tail, tail.first - text.rbegin()));
    }
    CHECK(count_of_byte(std::string(70000, '='), '=') == 70000);
}

TEST_CASE("an INI file has the entries that reading it line by line gives") {
    constexpr std::string_view pieces[]{"\n",
                                        "\n",
                                        "\r\n",
                                        "\r\n",
                                        "\nk=",
                                        "\nRate=1",
                                        "\n[A]\n",
                                        "\n[B]",
                                        "[",
                                        "]",
                                        "=",
                                        ";",
                                        " ",
                                        "\t",
                                        "\r",
                                        "\0"sv,
                                        "k",
                                        "\xE9",
                                        "\xC3\xA9",
                                        "SomethingLongerThanOneBlock",
                                        "                 ",
                                        "\nActiveAnimTwoPowered=no"};
    Random random(12);
    for (int round = 0; round < 500; ++round) {
        const std::string bytes = random_text(random, pieces, 70);
        CAPTURE(printable(bytes));
        std::size_t discarded = 0;
        const std::vector<PlainEntry> expected = plainly_parsed(bytes, discarded);
        const IniFile file("a.ini", bytes);
        REQUIRE(file.discarded().size() == discarded);
        REQUIRE(file.entries().size() == expected.size());
        std::map<std::pair<std::string, std::string>, int> latest;
        for (int index = 0; const PlainEntry& wanted : expected) {
            const IniEntry& entry = file.entries()[index];
            int& earlier = latest.try_emplace({wanted.section, wanted.key}, -1).first->second;
            REQUIRE(text_of("{} [{}] {}={} {}", entry.line, file.section_of(entry).name, entry.key, entry.value,
                            entry.replaces) ==
                    text_of("{} [{}] {}={} {}", wanted.line, wanted.section, wanted.key, wanted.value, earlier));
            earlier = index++;
        }
        for (const auto& [name, index] : latest) {
            REQUIRE(file.find(name.first, name.second) == &file.entries()[index]);
            REQUIRE(file.find(name.first, name.second + "?") == nullptr);
        }
        REQUIRE(
            std::cmp_equal(std::ranges::count_if(file.entries(), [](const IniEntry& entry) { return !entry.replaced; }),
                           latest.size()));
    }
}

TEST_CASE("retyping one line of a long file leaves the bytes of every other line alone") {
    constexpr std::string_view tails[]{"", "\r", " ; caf\xE9\r", " ; caf\xC3\xA9", "\0hidden\r"sv, "\r\r"};
    Random random(13);
    std::vector<std::string> lines;
    lines.reserve(400);
    for (int number = 0; number < 400; ++number)
        lines.push_back(text_of("k{}=v{}", number, tails[random.between(0, 5)]));
    IniFilePointer file = IniFile::read("a.ini", joined(lines, "\n")).value();
    for (int round = 0; round < 40; ++round) {
        const int number = round < 2 ? round * 399 : random.between(0, 399);
        const std::string key = text_of("k{}=", number);
        std::string text = editor_text(*file);
        file = with_editor_text(*file, text.insert(text.find(key) + key.size(), "x"));
        lines[number].insert(key.size(), "x");
        REQUIRE((saved_bytes(*file) == joined(lines, "\n")));
    }
}

TEST_CASE("coded SHP rows give the pixels that decoding them byte by byte does") {
    Random random(14);
    for (int round = 0; round < 400; ++round) {
        const int width = random.between(1, 90);
        const int height = random.between(1, 6);
        std::string bytes;
        for (const int word : {0, width, height, 1, 0, 0, width, height, 3, 0, 0, 0, 0, 0, 32, 0})
            append_little(bytes, word, 2);
        std::vector<std::uint8_t> expected;
        for (int y = 0; y < height; ++y) {
            const std::string row = random_coded_row(random, width);
            append_little(bytes, row.size() + 2, 2);
            bytes += row;
            append_plainly_decoded(expected, row, width);
        }
        // The last row ends with the file, or is followed by what is not its own.
        bytes.append(round % 2 == 0 ? 0 : random.between(1, 40), '\7');
        CAPTURE(round);
        REQUIRE(Shp::open("a.shp", bytes).value().picture(0).pixels == expected);
    }
}

}  // namespace tickscope
