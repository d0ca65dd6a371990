// Runs each fuzz target on its seeds, and on every input that once broke it.

#include <doctest/doctest.h>

#include "fuzz/targets/seeds.h"

namespace tickscope::fuzz {

void expect(bool holds, std::string_view what) {
    if (!holds) FAIL("it does not hold that ", std::string(what));
}

TEST_CASE("every fuzz target passes on its seeds") {
    REQUIRE_FALSE(all_targets().empty());
    for (const Target* target : all_targets()) {
        const Inputs seeds = target->seeds();
        CHECK_FALSE(seeds.empty());
        for (int number = 0; const std::string& seed : seeds) {
            ++number;
            INFO(std::string(target->name), " seed ", number);
            target->run(seed);
        }
    }
}

TEST_CASE("every input that fuzzing found stays harmless") {
    std::size_t folders = 0;
    for (const Target* target : all_targets()) {
        const std::vector<std::string> paths = kept_inputs(*target);
        folders += paths.empty() ? 0 : 1;
        for (const std::string& path : paths) {
            INFO(path);
            target->run(bytes_at(path));
        }
    }
    // So that no folder is left behind when a target is renamed. The other entry is .gitattributes.
    CHECK(paths_in("tests/fuzz/found").size() == folders + 1);
}

}  // namespace tickscope::fuzz
