// The addresses of the OpenTS manual: a page for each key, and an anchor for each meaning where it has several.
#include "reports/manual_link.h"

#include <doctest/doctest.h>

#include <string>

#include "play/kinds.h"
#include "reports/key_help.h"
#include "scenario/json.h"

namespace tickscope::testing {
namespace {

const std::string manual_home = "https://opents-developers.github.io/OpenTS/";

std::string manual_page_of(TypeKind kind, std::string_view key) {
    REQUIRE_FALSE(keys_of(kind).called(key).empty());
    const std::string link = manual_link(*keys_of(kind).called(key).front());
    CHECK(link.starts_with(manual_home));
    return link.substr(manual_home.size());
}

}  // namespace

TEST_CASE("a key with several meanings links to the manual's scope for its own kind") {
    using enum TypeKind;
    CHECK(manual_page_of(Anim, "Rate") == "keys/rate/#scope-animtype");
    CHECK(manual_page_of(Anim, "Normalized") == "keys/normalized/#scope-animtype");
    CHECK(manual_page_of(Building, "Normalized") == "keys/normalized/#scope-buildingtype");
    CHECK(manual_page_of(Particle, "Normalized") == "keys/normalized/#scope-particletype");
    CHECK(manual_page_of(VoxelAnim, "Normalized") == "keys/normalized/#scope-voxelanimtype");
    CHECK(manual_page_of(Infantry, "Normalized") == "keys/normalized/#scope-aircrafttype");
    CHECK(manual_page_of(ParticleSystem, "BehavesLike") == "keys/behaveslike/#scope-particlesystemtype");
    CHECK(manual_page_of(Weapon, "Damage") == "keys/damage/#scope-weapontype");
}

TEST_CASE("a key with one meaning links to the manual's page with no anchor") {
    CHECK(manual_page_of(TypeKind::Building, "AnimIdle") == "keys/animidle/");
    CHECK(manual_page_of(TypeKind::Building, "ActiveAnimTwoX") == "keys/activeanimtwox/");
    CHECK(manual_page_of(TypeKind::Building, "PowersUpBuilding") == "keys/powersupbuilding/");
    CHECK(manual_page_of(TypeKind::Building, "Primary") == "keys/primary/");
    CHECK(manual_page_of(TypeKind::Vehicle, "Primary") == "keys/primary/");
}

TEST_CASE("the keys of the upgrade slots, which have no pages in the manual, link to its table of slots") {
    int found = 0;
    for (const Json& key : Json::parse(key_help_json())) {
        if (!key["name"].get<std::string>().starts_with("PowerUp")) continue;
        ++found;
        CHECK(key["manual"].get<std::string>() == manual_home + "systems/building-animations/#the-thirteen-slots");
    }
    CHECK(found == 18);
}

}  // namespace tickscope::testing
