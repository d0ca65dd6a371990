// A share link. Each input is tried as a link's text, and as the packed bytes within a well-formed link.
#include "analysis/slim_scenario.h"
#include "formats/image/deflate.h"
#include "formats/image/inflate.h"
#include "fuzz/targets/seeds.h"
#include "scenario/link.h"

namespace tickscope::fuzz {
namespace {

void run_link(std::string_view input) {
    const auto as_written = unpack_link(input);
    expect(as_written || as_written.error().message.starts_with("This link cannot be opened: "), "a refusal says so");
    expect(!is_link(input) || input.contains('#'), "a link has its mark");

    const auto text = unpack_link("#s=" + base64url(input));
    const auto inflated = raw_inflate(input, most_unpacked_link_bytes);
    expect(text.value_or("") == inflated.value_or(""), "a link gives what its bytes inflate to");
    if (text) {
        const auto shorter = raw_inflate(input.substr(0, input.size() - 1), most_unpacked_link_bytes);
        expect(shorter ? *shorter == *text : shorter.error() == InflateError::CutShort,
               "a link without its last byte is whole or cut short, and never something else");
        expect(raw_inflate(input, text->size() - 1) == std::unexpected(InflateError::TooLarge), "the limit is exact");
    }
    expect(raw_inflate(raw_deflate(input), input.size()).value_or("lost") == input, "what is packed unpacks the same");
}

Inputs link_seeds() {
    using namespace std::string_literals;
    // The last two are a stored block, and a block with codes of its own.
    Inputs seeds{
        bytes_at("tests/data/version-1/link.txt"), "(page.html#s=AQIA%2f\r\n f9IaQ==).", "\x01\x02\x00\xFD\xFFHi"s,
        "\x2D\x88\x01\x09\x00\x30\x10\x84\xB2\xAA\xFD\x3B\xFC\x0D\x26\x88\xA0\x84\x33\x01\x5D\xB2\xFF\x9E\x23\x3D"s};
    for (std::size_t i = 0; i < scenario_seeds().size(); i += 40) seeds.push_back(raw_deflate(scenario_seeds()[i]));
    return seeds;
}

Inputs link_words() { return {"#s=", "%20", "%3D", "\r\n", "\u00A0", "\u2028", ").", "=="}; }

const Target link_target(
    {.name = "link", .run = run_link, .seeds = link_seeds, .dictionary = link_words, .longest_input = 1024});

}  // namespace
}  // namespace tickscope::fuzz
