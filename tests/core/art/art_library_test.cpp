#include "model/library/art_library.h"

#include <doctest/doctest.h>

#include "art/art_support.h"
#include "base/byte_reader.h"
#include "base/text.h"

namespace tickscope::testing {
namespace {

std::string holding(int frames) { return mix_of({{"a.shp", shp_of(frames)}}); }

ArtLibrary library_of(const std::vector<NamedBytes>& files) {
    ArtLibrary library;
    for (const auto& [path, bytes] : files) library.add(path, in_memory(bytes));
    return library;
}

// The frame count of A.SHP, and the id of the warning about it.
std::string copy_used(const ArtLibrary& library, Fetch fetch = Fetch::FromCache) {
    const std::optional<Location> location = library.locate("A.SHP", fetch).value();
    if (!location) return "missing";
    const std::string frames = std::to_string(library.frames_in("A.SHP", fetch).value());
    return location->game_finds_it() ? frames : frames + " " + std::string(location->warning->rule);
}

ListedFile row_of(const ArtLibrary& library, std::string_view path) {
    const auto row = std::ranges::find(library.listing(), path, &ListedFile::path);
    REQUIRE(row != library.listing().end());
    return *row;
}

Theater snow_theater() { return {"SNOW", "SNO", 'A', "SNOW", "ISOSNOW"}; }

}  // namespace

TEST_CASE("ts-patches cache more archives, Vinifera mounts more, and a campaign archive has a fallback") {
    const auto mounted = [](const char* engine, std::string_view names) {
        ArtLibrary library;
        for (const std::string_view name : split(names, ' '))
            library.add(std::string(name) + ".MIX", in_memory(holding(1)));
        library.mount({.engine = profile_called(engine)});
        std::vector<std::string> found;
        for (const ListedFile& row : library.listing()) {
            if (row.role <= FileRole::Uncached)
                found.push_back((row.role == FileRole::Cached ? "*" : "") + std::string(stem_of(row.path)));
        }
        return joined(found, " ");
    };
    constexpr std::string_view names = "PATCH EXPAND01 ELOCAL01 LOCAL GENERIC ISOGEN CONQUER MULTI E01SNC01 SIDENC01";
    CHECK(mounted("retail", names) == "*PATCH EXPAND01 *LOCAL *CONQUER *MULTI *E01SNC01 *SIDENC01");
    CHECK(mounted("vinifera", names) ==
          "PATCH EXPAND01 ELOCAL01 LOCAL *GENERIC *ISOGEN *CONQUER MULTI E01SNC01 SIDENC01");
    CHECK(mounted("opents", "SIDECD01 SIDECD02 E01SCD02") == "SIDECD01 E01SCD02");
}

TEST_CASE("archives are searched in the game's order, whatever order they were dropped in") {
    const std::vector<std::string_view> order = split(
        "PATCH *PCACHE EXPAND99 EXPAND01 *ECACHE10 *ECACHE00 TIBSUN *CACHE LOCAL *CONQUER MAPS01 MULTI MOVIES01 "
        "*TEMPERAT *TEM ISOTEMP *E02SC01 *E01SC01 *SIDEC01 E01SNC01 SIDENC01 E01SCD01 *SIDEC02",
        ' ');
    const auto path_of = [](std::string_view entry) {
        return lower(entry.substr(entry.starts_with('*') ? 1 : 0)) + ".Mix";
    };
    ArtLibrary library;
    for (std::size_t i = 0; i < order.size(); ++i)
        library.add(path_of(order[i * 7 % order.size()]), in_memory(holding(1)));
    REQUIRE(library.listing().size() == order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const ListedFile& row = library.listing()[i];
        CHECK(row.path == path_of(order[i]));
        CHECK(row.role == (order[i].starts_with('*') ? FileRole::Cached : FileRole::Uncached));
        CHECK(row.order == i + 1);
        CHECK(row.members == 1);
        CHECK(library.places_searched().at(i + 1) == row.path);
    }
}

TEST_CASE("a copy that the game would use wins over one that it would not") {
    const ArtLibrary library = library_of(
        {{"a.shp", shp_of(1)}, {"mine.mix", holding(2)}, {"cache.mix", holding(3)}, {"local.mix", holding(4)}});
    CHECK(copy_used(library) == "3");
    CHECK(copy_used(library, Fetch::AsFile) == "1");
    CHECK(library.diagnostics().empty());
}

TEST_CASE("art that the game would not find is used, with a warning") {
    ArtLibrary library = library_of({{"a.shp", shp_of(1)}, {"expand01.mix", holding(2)}, {"mine.mix", holding(3)}});
    CHECK(copy_used(library) == "1 loose-art");
    CHECK(library.shape("a.shp", Fetch::FromCache).value()->frames() == 1);
    CHECK(library.diagnostics().size() == 1);
    library.set_enabled("a.shp", false);
    CHECK(row_of(library, "a.shp").role == FileRole::SwitchedOff);
    CHECK(copy_used(library) == "2 uncached-art");
    CHECK(copy_used(library, Fetch::AsFile) == "2");
    library.set_enabled("expand01.mix", false);
    CHECK(copy_used(library) == "3 unmounted-archive");
    CHECK(copy_used(library, Fetch::AsFile) == "3 unmounted-archive");
    library.set_enabled("mine.mix", false);
    CHECK(copy_used(library) == "missing");
    library.set_enabled("a.shp", true);
    CHECK(copy_used(library) == "1 loose-art");
}

TEST_CASE("a copy in an uncached archive hides a good one") {
    const ArtLibrary library = library_of({{"expand01.mix", holding(1)}, {"ecache01.mix", holding(2)}});
    CHECK(copy_used(library) == "1 uncached-art");
    CHECK(library.diagnostics().at(0).message.contains("hides the one in ecache01.mix"));
}

TEST_CASE("an archive mounted earlier may supply another, except one that must be loose") {
    const std::string supplier = mix_of({{"cache.mix", holding(1)}});
    CHECK(copy_used(library_of({{"tibsun.mix", supplier}})) == "1");
    CHECK(copy_used(library_of({{"tibsun.mix", supplier}, {"cache.mix", holding(2)}})) == "2");
    CHECK(copy_used(library_of({{"local.mix", supplier}})) == "1 unmounted-archive");
    CHECK(copy_used(library_of({{"patch.mix", mix_of({{"expand01.mix", holding(1)}})}}), Fetch::AsFile) ==
          "1 unmounted-archive");
}

TEST_CASE("an archive for another theater, side or game is left alone without complaint") {
    ArtLibrary library = library_of(
        {{"sno.mix", holding(1)}, {"e01sc01.mix", holding(2)}, {"sidec03.mix", holding(3)}, {"des.mix", holding(4)}});
    const Theater desert{"DESERT", "des", 'D', "DESERT", "ISODES"};
    library.mount({{}, false, {desert}});
    CHECK(copy_used(library) == "missing");
    for (const ListedFile& row : library.listing()) CHECK(row.role == FileRole::OtherOccasion);
    CHECK(library.diagnostics().empty());
    library.mount({{}, true});
    CHECK(copy_used(library) == "2");
    library.mount({snow_theater(), true});
    CHECK(copy_used(library) == "1");
    library.mount({desert, true});
    CHECK(copy_used(library) == "4");
}

TEST_CASE("the game folder is sought before its MIX folder, and a file dropped again is replaced") {
    ArtLibrary library = library_of(
        {{"mod/cache.mix", holding(1)}, {"mod/MIX/Cache.mix", holding(2)}, {"mod/old/cache.mix", holding(3)}});
    CHECK(copy_used(library) == "1");
    CHECK(row_of(library, "mod/MIX/Cache.mix").role == FileRole::Superseded);
    library.add("mod/cache.mix", in_memory(holding(5)));
    CHECK(copy_used(library) == "5");
    library.set_enabled("mod/cache.mix", false);
    CHECK(copy_used(library) == "2");
}

TEST_CASE("an archive with a wrong digest is not cached") {
    std::string bytes = made_file("digest.mix");
    CHECK(row_of(library_of({{"cache.mix", bytes}}), "cache.mix").role == FileRole::Cached);
    bytes.back() ^= 1;
    const ArtLibrary library = library_of({{"cache.mix", bytes}});
    CHECK(library.diagnostics().at(0).rule == "archive-digest");
    CHECK(library.locate("kinds.shp", Fetch::FromCache)->value().warning->message.contains("checksum"));
}

TEST_CASE("a damaged file names itself and the rest still loads") {
    ArtLibrary library =
        library_of({{"ecache02.mix", "junk"}, {"cache.mix", mix_of({{"a.shp", shp_of(2)}, {"b.shp", "junk"}})}});
    const auto unreadable = std::make_shared<SlowSource>(holding(9));
    unreadable->broken = true;
    library.add("ecache01.mix", unreadable);
    CHECK(copy_used(library) == "2");
    CHECK(row_of(library, "ecache02.mix").role == FileRole::Damaged);
    CHECK_FALSE(library.frames_in("b.shp", Fetch::FromCache));
    CHECK(error_of(library.shape("b.shp", Fetch::FromCache)).starts_with("cache.mix!B.SHP: is too short"));
    REQUIRE(library.diagnostics().size() == 3);
    CHECK(to_text(library.diagnostics()[1]) == "ecache01.mix: error: cannot be read");
    CHECK_FALSE(library.waiting());
}

TEST_CASE("shapes are shared, and palettes and INIs come out of archives") {
    const ArtLibrary library = library_of({{"cache.mix", made_file("encrypted.mix")}});
    const ShpPointer shape = library.shape("kinds.shp", Fetch::FromCache).value();
    CHECK(shape->frames() == 5);
    CHECK(library.shape("KINDS.SHP", Fetch::FromCache) == shape);
    CHECK(library.palette("grey.pal")->has_value());
    CHECK(library.bytes("rules.ini")->value().size() == 1015 - 196 - 768);
    CHECK(library.shape("none.shp", Fetch::FromCache) == nullptr);
    CHECK_FALSE(library.palette("none.pal")->has_value());
}

TEST_CASE("slow files take one round for each level, and nothing pending is remembered as missing") {
    const std::string inner = mix_of({{"a.shp", shp_of(6)}, {"b.shp", shp_of(7)}});
    const auto outer = std::make_shared<SlowSource>(mix_of({{"cache.mix", inner}, {"tem.mix", holding(1)}}));
    const auto other = std::make_shared<SlowSource>(mix_of({}));
    ArtLibrary library;
    library.add("tibsun.mix", outer);
    library.add("mine.mix", other);
    double progress = 0;
    for (const std::size_t slices : {2, 2, 2}) {  // Both files; both nested archives; both SHP headers.
        for (int repeat = 0; repeat < 2; ++repeat) {
            CHECK_FALSE(library.frames_in("a.shp", Fetch::FromCache));
            CHECK_FALSE(library.frames_in("b.shp", Fetch::FromCache));
        }
        CHECK(library.waiting());
        CHECK(outer->asked.size() + other->asked.size() == slices);
        CHECK((library.progress() >= progress && library.progress() < 1));
        progress = library.progress();
        outer->deliver();
        other->deliver();
    }
    CHECK(library.frames_in("a.shp", Fetch::FromCache) == 6);
    CHECK(library.waiting());
    CHECK(library.frames_in("b.shp", Fetch::FromCache) == 7);
    CHECK(library.progress() == 1);
    CHECK(library.diagnostics().empty());

    CHECK(is_pending(library.shape("a.shp", Fetch::FromCache)));
    CHECK(library.waiting());
    library.mount({{}, true});
    CHECK_FALSE(library.waiting());
    outer->deliver();
    CHECK(library.shape("a.shp", Fetch::FromCache).value()->frames() == 6);
}

TEST_CASE("a huge archive is read by index and member only") {
    constexpr std::uint32_t movie_size = 3'000'000'000;
    std::string start = from_hex(
        "00000100"
        "0200");  // With a digest, which is too dear to check.
    const std::string shape = shp_of(3);
    const auto shape_size = static_cast<std::uint32_t>(shape.size());
    append_little(start, shape_size + movie_size, 4);
    for (const std::uint32_t field : {mix_id("A"), shape_size, movie_size, mix_id("AB"), 0U, shape_size})
        append_little(start, field, 4);
    const auto source =
        std::make_shared<SlowSource>(start + shape, std::uint64_t{start.size()} + shape_size + movie_size + 20);
    ArtLibrary library;
    library.add("conquer.mix", source);
    for (int round = 0; round < 2; ++round, source->deliver()) CHECK(is_pending(library.shape("AB", Fetch::FromCache)));
    CHECK(library.shape("AB", Fetch::FromCache).value()->frames() == 3);
    CHECK(error_of(library.bytes("A")).contains("limit of 128 MB"));
    CHECK(source->asked.empty());
    CHECK(source->bytes_delivered() < 10000);
}

TEST_CASE("an index too long for the first slice takes a second") {
    std::vector<NamedBytes> members{{"a.shp", shp_of(4)}};
    for (int i = 0; i < 2000; ++i) members.push_back({std::to_string(i), ""});
    CHECK(copy_used(library_of({{"cache.mix", mix_of(members)}})) == "4");
}

}  // namespace tickscope::testing
