#include <doctest/doctest.h>

#include "art/art_support.h"
#include "base/byte_reader.h"
#include "formats/art/blowfish.h"
#include "formats/art/sha1.h"
#include "model/library/archive.h"

namespace tickscope::testing {
namespace {

Result<std::string> member_bytes(std::string archive, std::string_view path) {
    return resolve_member_path(file_of("a.mix", std::move(archive)), path).and_then(&FileSpan::read_all);
}

}  // namespace

TEST_CASE("a name's id ignores case and folders") {
    CHECK(mix_id("A") == 0xEB978531);
    CHECK(mix_id("AB") == 0x421FAA6E);
    CHECK(mix_id("ABC") == 0x33AFF496);
    CHECK(mix_id("ABCD") == 0xDB1720A5);
    CHECK(mix_id("anim.pal") == 0xA64C5120);
    CHECK(mix_id("INI\\rules.ini") == 0xF025A96C);
    CHECK(mix_id("art/GTPOWR.SHP") == 0x9EE75A76);
    CHECK(mix_id(mix_database_name) == 0x366E051F);
    CHECK(older_mix_id("anim.pal") == 0xE6D3ECB0);
}

TEST_CASE("Blowfish and SHA-1 give their published test values") {
    CHECK(Blowfish(std::string(8, '\0')).decrypt(from_hex("4EF997456198DD78")) == std::string(8, '\0'));
    CHECK(Blowfish(std::string(8, '\xFF')).decrypt(from_hex("51866FD5B85ECB8A")) == std::string(8, '\xFF'));
    Sha1 sha1;
    CHECK(sha1.digest() == from_hex("da39a3ee5e6b4b0d3255bfef95601890afd80709"));
    sha1.add("abc");
    CHECK(sha1.digest() == from_hex("a9993e364706816aba3e25717850c26c9cd0d89d"));
    sha1.add("dbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq");
    CHECK(sha1.digest() == from_hex("84983e441c3bd26ebaae4aa1f95129e5e54670f1"));
}

TEST_CASE("every form of archive gives the same member") {
    const std::string kinds = made_file("kinds.shp");
    for (const char* name : {"noflags.mix", "digest.mix", "encrypted.mix"})
        CHECK(member_bytes(made_file(name), "KINDS.shp") == kinds);
    CHECK(member_bytes(made_file("nested.mix"), "encrypted.mix!kinds.shp") == kinds);
    CHECK(member_bytes(made_file("digest.mix"), "298121e3") == kinds);
    CHECK(error_of(member_bytes(made_file("nested.mix"), "encrypted.mix!b.shp")) ==
          "a.mix!encrypted.mix: has no member named b.shp");
}

TEST_CASE("a digest notices a changed byte and a lost end") {
    std::string bytes = made_file("encrypted.mix");
    const auto matches = [](std::string archive) {
        return Archive::open(file_of("a.mix", std::move(archive))).value().digest_matches().value();
    };
    CHECK(matches(bytes));
    CHECK_FALSE(matches(bytes.substr(0, bytes.size() - 1)));
    bytes[500] ^= 1;
    CHECK_FALSE(matches(bytes));
}

TEST_CASE("a written index is sorted as signed numbers") {
    CHECK(mix_of({{"AB", "x"}, {"A", "yz"}}) == from_hex("00000000"
                                                         "0200"
                                                         "03000000"
                                                         "318597EB"
                                                         "01000000"
                                                         "02000000"
                                                         "6EAA1F42"
                                                         "00000000"
                                                         "01000000") +
                                                    "xyz");
}

TEST_CASE("an unsorted archive is read, with a warning") {
    std::string bytes = mix_of({{"AB", "x"}, {"A", "yz"}});
    std::swap_ranges(bytes.begin() + 10, bytes.begin() + 22, bytes.begin() + 22);
    CHECK(member_bytes(bytes, "A") == "yz");
    CHECK(Archive::open(file_of("a.mix", bytes))->index.problems.at(0).rule == "unsorted-archive");
}

TEST_CASE("an archive that is cut short keeps the members before the cut") {
    std::string bytes = mix_of({{"first", "12345"}, {"second", "67890"}});
    bytes.resize(bytes.size() - 3);
    CHECK(member_bytes(bytes, "first") == "12345");
    CHECK(error_of(member_bytes(bytes, "second")) == "a.mix!second: ends 3 bytes past the end of its archive");
    CHECK(Archive::open(file_of("a.mix", bytes))->index.problems.at(0).message.contains("1 of its 2 members"));
}

TEST_CASE("an archive that ends within its index is refused, as is a foreign file") {
    for (const auto& [name, data_start] : {std::pair{"noflags.mix", 42}, {"digest.mix", 46}, {"encrypted.mix", 132}}) {
        const std::string whole = made_file(name);
        for (int size = 0; size < data_start; size += size < 8 ? 1 : 11)
            CHECK_FALSE(Archive::open(file_of("a.mix", whole.substr(0, size))));
    }
    std::string prose;
    while (prose.size() < 400000) prose += "A page of text, long enough to hold any index. ";
    CHECK(error_of(Archive::open(file_of("a.mix", prose))).contains("not a MIX archive"));
}

TEST_CASE("archives nest 8 deep and no more") {
    std::string bytes = mix_of({{"end", "found"}});
    std::string path = "end";
    for (int depth = 2; depth <= 8; ++depth) {
        bytes = mix_of({{"in.mix", bytes}});
        path.insert(0, "in.mix!");
    }
    CHECK(member_bytes(bytes, path) == "found");
    CHECK(error_of(member_bytes(mix_of({{"in.mix", bytes}}), "in.mix!" + path)).contains("limit of 8"));
}

TEST_CASE("a corrupted archive is refused, or gives members that lie within it") {
    for (const auto& [name, rounds] : {std::pair{"noflags.mix", 400}, {"digest.mix", 400}, {"encrypted.mix", 30}}) {
        const std::string whole = made_file(name);
        for (int seed = 0; seed < rounds; ++seed) {
            const Result<Archive> archive = Archive::open(file_of("a.mix", corrupted(whole, seed, 132)));
            if (!archive) continue;
            for (const MixMember& member : archive->index.members) {
                const Result<FileSpan> span = archive->span_of(member, "x");
                REQUIRE((span ? span->read_all()->size() == member.size : !archive->index.problems.empty()));
            }
        }
    }
}

TEST_CASE("the packing tool's list of names may be cut short") {
    std::string bytes(48, '\0');
    append_little(bytes, 3, 4);
    bytes.append("a.shp\0b.pal\0c.s", 15);
    CHECK(names_in_mix_database(bytes) == std::vector<std::string>{"a.shp", "b.pal"});
    CHECK(names_in_mix_database("short").empty());
}

}  // namespace tickscope::testing
