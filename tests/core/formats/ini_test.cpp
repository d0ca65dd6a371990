#include "formats/ini.h"

#include <doctest/doctest.h>

#include "formats/ini_text.h"

namespace tickscope {
namespace {

using namespace std::string_literals;

// Every entry in force, as "[section]key=value " in stored order.
std::string contents(std::string_view bytes) {
    const IniFilePointer file = IniFile::read("a.ini", bytes).value();
    std::string text;
    for (const IniSection& section : file->sections()) {
        for (const IniEntry* entry : file->entries_of(section)) {
            text +=
                "[" + std::string(section.name) + "]" + std::string(entry->key) + "=" + std::string(entry->value) + " ";
        }
    }
    return text;
}

}  // namespace

TEST_CASE("a header ends at its first bracket and is not trimmed") {
    for (const char* header : {"  [A] ; note", "[A]]", "[A]:[B]", "[A] x=1"})
        CHECK(contents(header + "\nk=v"s) == "[A]k=v ");
    CHECK(contents("[ A ]\nk=v") == "[ A ]k=v ");
    CHECK(contents("[A;B]\nk=v") == "[A;B]k=v ");
}

TEST_CASE("keys under a broken header join the previous section") {
    CHECK(contents("[P]\n;[A]\nk=v\n[A\nl=w") == "[P]k=v [P]l=w ");
}

TEST_CASE("a line is cut at its first semicolon and split at its first equals sign") {
    CHECK(contents("[A]\n Rate = 450 ;fast") == "[A]Rate=450 ");
    CHECK(contents("[A]\nLoopCount=-1=350") == "[A]LoopCount=-1=350 ");
    CHECK(contents("[A]\nName=\"a;b\"") == "[A]Name=\"a ");
    CHECK(contents("[A]\n//Rate=5") == "[A]//Rate=5 ");
}

TEST_CASE("an empty value clears nothing, and a section without keys does not exist") {
    CHECK(contents("x=1\n[E]\nEnd\n=3\n[A]\nk=v\nk=") == "[A]k=v ");
    CHECK(IniFile("a.ini", "[E]\nk=\n").section("E") == nullptr);
}

TEST_CASE("a repeated key takes the later value and moves to the end") {
    CHECK(contents("[A]\n1=x\n2=y\n[a]\n1=q\n[A]\n1=z") == "[A]2=y [A]1=z [a]1=q ");
}

TEST_CASE("CR is discarded wherever it stands, and NUL hides the rest of its line") {
    CHECK(contents("\xEF\xBB\xBF[A]\r\nRa\rte=4\r5\r\r\nk=v\0w\n"s) == "[A]Rate=45 [A]k=v ");
}

TEST_CASE("each line is UTF-8 if it can be, and Windows-1252 otherwise") {
    CHECK(contents("[A]\na=\xC3\xA4\nb=\xE4\x80\n") == "[A]a=ä [A]b=ä€ ");
}

TEST_CASE("UTF-16 and CR-only files are read as meant, with a warning") {
    const auto check = [](const std::string& bytes, std::string_view rule) {
        CHECK(contents(bytes) == "[A]k=v ");
        const IniFilePointer file = IniFile::read("a.ini", bytes).value();
        REQUIRE(file->warnings().size() == 1);
        CHECK(file->warnings()[0].rule == rule);
        CHECK(file->find("A", "k")->line == 2);
    };
    check("\xFF\xFE[\0A\0]\0\n\0k\0=\0v\0"s, "utf-16");
    check("\xFE\xFF\0[\0A\0]\0\n\0k\0=\0v"s, "utf-16");
    check("[\0A\0]\0\n\0k\0=\0v\0"s, "utf-16");
    check("[A]\rk=v\r", "cr-line-ends");
    check("[A]\rk=v\r\n", "cr-line-ends");
}

TEST_CASE("a value's place counts characters from 1") {
    const IniFile file("art.ini", "; title\n[A]\n ä = 450\n");
    const IniEntry& entry = *file.find("A", "ä");
    CHECK(to_text(file.place_of(entry.value, entry.line)) == "art.ini:3:6");
}

TEST_CASE("a foreign or oversized file is refused by name") {
    CHECK(to_text(IniFile::read("a.ini", std::string(100, '\1')).error()) ==
          "a.ini: error: not an INI file: it is binary data");
    CHECK(IniFile::read("a.ini", "{\\rtf1 [A]}").error().message.contains("rich text"));
    CHECK(check_ini_size("a.ini", 64 << 20));
    CHECK(check_ini_size("a.ini", (64 << 20) + 1).error().message.contains("64 MB"));
}

}  // namespace tickscope
