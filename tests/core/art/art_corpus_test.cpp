#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "art/art_support.h"
#include "formats/art/crc32.h"
#include "model/library/art_library.h"
#include "support/files.h"

namespace tickscope::testing {
namespace {

nlohmann::json expected_art(const char* part) { return nlohmann::json::parse(corpus_file("expected.json"))[part]; }

std::uint32_t hex_number(const std::string& digits) {
    return static_cast<std::uint32_t>(std::stoull(digits, nullptr, 16));
}

FileSpan corpus_member(const std::string& path) {
    const std::string outer = path.substr(0, path.find('!'));
    return resolve_member_path(file_of(outer, corpus_file(outer)), path.substr(outer.size())).value();
}

}  // namespace

CORPUS_CASE("real archives have the expected headers, keys and members") {
    for (const nlohmann::json& expected : expected_art("mix")) {
        const std::string path = expected["path"];
        CAPTURE(path);
        const Archive archive = Archive::open(corpus_member(path)).value();
        const MixHeader& header = archive.index.header;
        CHECK(header.has_flags_word == expected["has_flags_word"].get<bool>());
        CHECK(header.has_digest == expected["digest"].get<bool>());
        CHECK(header.encrypted == expected["encrypted"].get<bool>());
        CHECK(header.members == expected["entries"].get<int>());
        CHECK(header.data_start == expected["data_start"].get<std::uint32_t>());
        CHECK(header.data_size == expected["data_size"].get<std::uint32_t>());
        CHECK(header.key == from_hex(expected.value("blowfish_key", "")));
        CHECK(archive.digest_matches() == expected.value("digest_matches", true));
        CHECK(archive.index.problems.empty());
        for (const nlohmann::json& wanted : expected["members"]) {
            const std::string name = wanted["name"];
            const MixId id = expected["name_hash"] == "ts" ? mix_id(name) : older_mix_id(name);
            CHECK(id == hex_number(wanted["id"]));
            const MixMember* member = archive.index.find(id);
            REQUIRE(member != nullptr);
            CHECK(member->offset == wanted["offset"].get<std::uint32_t>());
            CHECK(member->size == wanted["size"].get<std::uint32_t>());
            CHECK(crc32_of(resolve_member_path(archive.file, name)->read_all().value()) == hex_number(wanted["crc32"]));
        }
    }
}

CORPUS_CASE("real SHPs decode to the expected pixels") {
    for (const nlohmann::json& expected : expected_art("shp")) {
        const std::string path = expected["path"];
        CAPTURE(path);
        const Shp shp = Shp::open(path, corpus_member(path).read_all().value()).value();
        CHECK(shp.width() == expected["width"].get<int>());
        CHECK(shp.height() == expected["height"].get<int>());
        CHECK(shp.frames() == expected["frames"].get<int>());
        CHECK(std::ranges::count_if(shp.records(), &ShpRecord::empty) == expected["empty_frames"].get<int>());
        std::map<std::string, int> flags_used;
        for (const ShpRecord& record : shp.records()) {
            if (!record.empty()) ++flags_used[std::to_string(record.flags)];
        }
        CHECK(flags_used == expected["flags_used"].get<std::map<std::string, int>>());
        CHECK(all_frames_crc32(shp) == hex_number(expected["all_frames_crc32"]));
        for (const nlohmann::json& sample : expected["samples"]) {
            const ShpRecord& record = shp.records().at(sample["frame"]);
            CHECK(std::vector{record.x, record.y, record.width, record.height} ==
                  sample["rect"].get<std::vector<int>>());
            CHECK(record.flags == sample["flags"].get<int>());
            CHECK(frame_crc32(shp, sample["frame"]) == hex_number(sample["crc32"]));
        }
    }
}

CORPUS_CASE("a real SHP of the older games is refused by name") {
    for (const std::string path : expected_art("not_ts_shp"))
        CHECK(error_of(Shp::open(path, corpus_file(path))).contains("Red Alert"));
}

CORPUS_CASE("a real mod folder gives its art, and a warning about its loose flame") {
    ArtLibrary library;
    for (const char* path : {"tse/MIX/Cache.mix", "tse/MIX/ECache00.mix", "tse/MIX/ECache01.mix", "tse/flameall.shp"}) {
        library.add(path, in_memory(corpus_file(path)));
    }
    CHECK(library.frames_in("MWARMK.SHP", Fetch::FromCache) == 40);
    CHECK(library.locate("GTPOWR.SHP", Fetch::FromCache)->value().file.path == "tse/MIX/ECache00.mix!GTPOWR.SHP");
    CHECK(library.palette("unittem.pal")->has_value());
    CHECK(library.diagnostics().empty());
    CHECK(library.shape("FLAMEALL.SHP", Fetch::FromCache).value()->frames() == 8 * 19);
    CHECK(library.diagnostics().at(0).rule == "loose-art");
}

}  // namespace tickscope::testing
