#include "scenario/link.h"
#include "formats/image/deflate.h"
#include "formats/image/inflate.h"
#include "support/files.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

std::string frozen_link() { return std::string(trimmed(project_file("tests/data/version-1/link.txt"))); }

std::string link_problem(std::string_view link) {
    const auto text = unpack_link(link);
    return text ? "none" : text.error().message;
}

}  // namespace

TEST_CASE("a link unpacks with or without its address") {
    // "Hi" in a stored block: 01 02 00 FD FF 48 69.
    for (const char* link :
         {"AQIA_f9IaQ", "#s=AQIA_f9IaQ", "page.html?a=1#s=AQIA_f9IaQ", "#s=AQIA/f9IaQ==", "#s=AQIA%2ff9IaQ%3D%3D"})
        CHECK(unpack_link(link).value_or("") == "Hi");
}

TEST_CASE("a link survives mail and chat programs") {
    const std::string link = frozen_link();
    const std::string text = unpack_link(link).value();
    CHECK(parse_json("", text)->at("version") == 1);
    for (const char* end : {".", "),", ">", "].", "\r\n", ". "}) CHECK(unpack_link(link + end).value_or("") == text);
    for (const char* gap : {"\r\n  ", "%20", "%0A", "\u00A0", "%E2%80%AF"})
        CHECK(unpack_link(std::string(link).insert(link.size() / 2, gap)).value_or("") == text);
}

TEST_CASE("a link that is cut short anywhere is refused") {
    const std::string link = frozen_link();
    for (std::size_t length = link.find(link_mark) + link_mark.size(); length < link.size(); ++length)
        REQUIRE(says(link_problem(link.substr(0, length)), "cannot be opened: it is damaged or was cut short"));
    // With fixed codes, the zeros that follow a cut would read as the end of the block.
    for (std::string text = "a"; text.size() < 40; text += static_cast<char>('a' + text.size() % 7)) {
        const std::string packed = raw_deflate(text);
        REQUIRE(raw_inflate(packed, 100).value_or("") == text);
        for (std::size_t length = 0; length < packed.size(); ++length)
            REQUIRE(raw_inflate(packed.substr(0, length), 100) == std::unexpected(InflateError::CutShort));
    }
}

TEST_CASE("a damaged link says how") {
    CHECK(says(link_problem("#s="), "(it is empty)"));
    CHECK(says(link_problem("#s=AwA"), "(it is empty)"));
    CHECK(says(link_problem("#s=AQIA*f9IaQ"), "a character that no link has"));
    CHECK(says(link_problem("#s=AQIA_f9IaQ%"), "a character that no link has"));
    CHECK(says(link_problem("#s=____"), "(it does not unpack)"));
}

TEST_CASE("inflating stops at its limit, to the byte") {
    const std::string text(70000, 'x');
    CHECK(raw_inflate(raw_deflate(text), 70000).value_or("") == text);
    CHECK(raw_inflate(raw_deflate(text), 69999) == std::unexpected(InflateError::TooLarge));
}

TEST_CASE("a file that mentions a link is not one") {
    CHECK(is_link(frozen_link() + "\r\n"));
    CHECK(is_link("[look](page.html#s=AQIA\n_f9IaQ)"));
    CHECK_FALSE(is_link("; from page.html#s=AQIA\n [PUFF]\nRate=1\n"));
    CHECK_FALSE(is_link("[PUFF]\nRate=1 ; page.html#s=AQIA"));
    CHECK_FALSE(is_link(R"({"view":"#s=AQIA"})"));
}

}  // namespace tickscope::testing
