// Runs each fuzz target on its seeds, and on every input that once broke it.

#include <doctest/doctest.h>

#include "fuzz/targets/seeds.h"
#include "support/files.h"

namespace tickscope::fuzz {

void expect(bool holds, std::string_view what) {
    if (!holds) FAIL("it does not hold that ", std::string(what));
}

SLOW_CASE("every fuzz target passes on its seeds") {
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

SLOW_CASE("a target's own mutator makes new inputs, and the target passes on them") {
    const ByteMutator add_a_digit = [](std::string bytes) { return bytes.append("1"); };
    for (const Target* target : all_targets()) {
        if (target->mutate == nullptr) continue;
        const Inputs seeds = target->seeds();
        Random random;
        int changed = 0;
        for (int round = 0; round < 40; ++round) {
            const std::string& seed = pick(random, seeds);
            const std::string mutant = target->mutate(seed, random, add_a_digit);
            changed += mutant == seed ? 0 : 1;
            INFO(std::string(target->name), " with ", mutant);
            target->run(mutant);
        }
        CHECK(changed > 30);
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
