#include <doctest/doctest.h>

#include "base/random.h"
#include "formats/line_pairs.h"
#include "support/files.h"
#include "support/open_scenario.h"

namespace tickscope::testing {
namespace {

using namespace std::string_literals;

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        for (const int shift : {0, 8}) bytes += static_cast<char>(unit >> (big_endian ? 8 - shift : shift));
    }
    return bytes;
}

std::string retyped(const std::string& bytes, std::string_view text) {
    return saved_bytes(*with_editor_text(*IniFile::read("a.ini", bytes).value(), text));
}

std::vector<std::string> odd_files() {
    return {"[A]\nRate=1\n\nEnd=2\n",
            "\xEF\xBB\xBF[A]\r\nRate=1 ; caf\xC3\xA9\r\nEnd=2",
            "[A]\r\nRate=1 ; caf\xE9\nEnd=2 ; caf\xC3\xA9\r\r\n; \x80\r\n",
            "[A]\rRate=1\rEnd=2\n",
            "[A]\rRate=1\r\rEnd=2\r\n",
            "[A]\r\nRa\rte=1\0hidden\r\nEnd=2\r"s,
            utf16_bytes(u"\xFEFF[A]\r\nRate=1 ; \U0001F525 \xD800\r\nEnd=2\r\n", false) + "x",
            utf16_bytes(u"[A]\nRate=1\nEnd=2", true),
            ""};
}

}  // namespace

TEST_CASE("an untouched file is saved as it came, and an edit that is taken back leaves no trace") {
    for (const std::string& bytes : odd_files()) {
        CAPTURE(printable(bytes));
        const IniFilePointer file = IniFile::read("a.ini", bytes).value();
        const std::string text = editor_text(*file);
        CHECK(saved_bytes(*file) == bytes);
        CHECK_FALSE(text.contains('\r'));
        CHECK(retyped(bytes, text) == bytes);
        CHECK(saved_bytes(*with_editor_text(*with_editor_text(*file, "; new\n" + text), text)) == bytes);
    }
}

TEST_CASE("an edited line keeps its encoding, its end and what a NUL hides") {
    CHECK(retyped("[A]\r\nRate=1 ;caf\xE9\nEnd=2", "[A]\nRate=30 ;café\nEnd=2") == "[A]\r\nRate=30 ;caf\xE9\nEnd=2");
    CHECK(retyped("[A]\r\nRa\rte=1\0x\r\r\n"s, "[A]\nRate=2\n") == "[A]\r\nRa\rte=2\0x\r\r\n"s);
    CHECK(retyped(utf16_bytes(u"\xFEFF[A]\r\nRate=1\r\n", true), "[A]\nRate=é\nEnd=2\n") ==
          utf16_bytes(u"\xFEFF[A]\r\nRate=é\r\nEnd=2\r\n", true));
}

TEST_CASE("a new line follows the file's habits") {
    CHECK(retyped("[A]\r\na=1\r\nb=2\nc=3", "[A]\na=1\nb=2\nc=3\nd=4") == "[A]\r\na=1\r\nb=2\nc=3\r\nd=4");
    CHECK(retyped("[A]\ra=1\n", "[A]\na=1\nb=2\n") == "[A]\ra=1\rb=2\r");
    CHECK(retyped(";\xE9\n", ";é\n;€\n;Ж\n") == ";\xE9\n;\x80\n;Ж\n");
    CHECK(retyped("\xEF\xBB\xBF[A]\n", ";é\n[A]\n") == "\xEF\xBB\xBF;é\n[A]\n");
}

TEST_CASE("a line in another code page keeps its bytes, whatever is typed on it") {
    // "Огонь" in Windows-1251, which the game reads as "Îãîíü".
    const std::string fire = "\xCE\xE3\xEE\xED\xFC";
    CHECK(retyped("Rate=300 ; " + fire + "\r\n", "Rate=300 ; Îãîíü да\n") == "Rate=300 ; " + fire + " ??\r\n");
    CHECK(retyped(";" + fire, ";да") == ";да");
    CHECK(retyped(";Ж\n;Ж\n;" + fire, ";Ж\n;Ж\n;Îã\n;îíü") == ";Ж\n;Ж\n;\xCE\xE3\n;\xEE\xED\xFC");
    CHECK(retyped(";\xE9\n;\xE9\n;xé", ";é\n;é\n;x\n;é") == ";\xE9\n;\xE9\n;x\n;é");
    CHECK(retyped(";\xD0\xB8\xEC", ";Ð¸") == ";\xD0\xB8");
}

TEST_CASE("a character that cannot be saved is named with its line, and a key's new value is refused") {
    Scenario scenario{.files = {{IniFile::read("art.ini", "[A]\nName=x ; \xCE\xE3\n").value(), Role::Art}}};
    const auto refused = apply_edits(scenario, {{"art.ini", 9, 1, "да"}});
    REQUIRE_FALSE(refused);
    CHECK(to_text(refused.error()).starts_with("art.ini:2: error: \"д\" cannot be saved"));

    const std::string typed = "[A]\nName=x ; Îã да\n";
    REQUIRE(set_editor_text(scenario, "art.ini", typed));
    CHECK(
        to_text(unsaved_character(scenario, "art.ini", typed).value()).starts_with("art.ini:2: warning: \"д\" cannot"));
    CHECK_FALSE(unsaved_character(scenario, "art.ini", "[A]\nName=x ; Îã ??\n"));
}

TEST_CASE("lines between two changes made at once keep their own ends") {
    CHECK(retyped("a\r\nb\nc\r\nd\ne\r\n", "new\na\nb\nc\nd\n") == "new\r\na\r\nb\nc\r\nd\n");
}

TEST_CASE("whatever is typed, the saved file reads back as that text, or the user is told") {
    constexpr std::string_view typed[]{"\n", "x=1", "\n[B]\n", "é", "€", "Ã©", "Ж", "", " ; "};
    Random random(7);
    for (const std::string& bytes : odd_files()) {
        IniFilePointer file = IniFile::read("a.ini", bytes).value();
        for (int round = 0; round < 60; ++round) {
            std::string text = editor_text(*file);
            for (int change = random.between(1, 3); change > 0; --change) {
                // The first line stays, since the encoding and line ends of a tiny file cannot be told.
                const std::size_t at = first_characters(text, random.between(6, 60)).size();
                text.replace(at, first_characters(std::string_view(text).substr(at), random.between(0, 3)).size(),
                             typed[random.between(0, 8)]);
            }
            file = with_editor_text(*file, text);
            const bool is_told = unsaved_character({.files = {{file}}}, "a.ini", text).has_value();
            REQUIRE((editor_text(*file) == text) != is_told);
            if (is_utf8(bytes) || file->stored().habits.units != IniHabits::Units::Bytes) REQUIRE_FALSE(is_told);
        }
        // UTF-16 without a byte order mark can be recognised only while nearly all of it is ASCII.
        if (bytes.starts_with('\0')) continue;
        CHECK(editor_text(*IniFile::read("a.ini", saved_bytes(*file)).value()) == editor_text(*file));
    }
}

TEST_CASE("pairing lines finds a longest common subsequence") {
    constexpr std::string_view words[]{"a", "b", "c"};
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        std::vector<std::string_view> a(random.between(0, 9));
        std::vector<std::string_view> b(random.between(0, 9));
        for (auto* lines : {&a, &b}) std::ranges::generate(*lines, [&] { return words[random.between(0, 2)]; });
        int longest[10][10]{};
        for (std::size_t i = 0; i < a.size(); ++i) {
            for (std::size_t j = 0; j < b.size(); ++j)
                longest[i + 1][j + 1] =
                    a[i] == b[j] ? longest[i][j] + 1 : std::max(longest[i][j + 1], longest[i + 1][j]);
        }
        REQUIRE(std::ranges::count(pair_lines(a, b), true, &LinePair::same) == longest[a.size()][b.size()]);
    }
}

CORPUS_CASE("real files are saved byte for byte around an edit") {
    for (const char* path : {"ts-retail/DE/LANGRULE.INI", "ts-retail/ART.INI", "tse/INI/art.ini"}) {
        const std::string bytes = corpus_file(path);
        const IniFilePointer file = IniFile::read(path, bytes).value();
        std::string text = editor_text(*file);
        std::string expected = bytes;
        for (std::string* each : {&text, &expected}) each->insert(each->rfind('='), " ").insert(each->find('='), " ");
        CHECK((saved_bytes(*with_editor_text(*file, text)) == expected));
    }
}

}  // namespace tickscope::testing
