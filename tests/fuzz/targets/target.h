// What a fuzz target is. To add one, add a file to this folder that defines a `const Target` (docs/testing.md).
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"

namespace tickscope::fuzz {

using Inputs = std::vector<std::string>;

// libFuzzer's own change to some bytes. It uses the dictionary, and the values that the code was seen to compare.
using ByteMutator = std::string (*)(std::string bytes);

struct TargetParts {
    std::string_view name;
    void (*run)(std::string_view input);
    Inputs (*seeds)();
    Inputs (*dictionary)() = nullptr;
    // For a format in which most changes to bytes are refused at the door.
    std::string (*mutate)(const std::string& input, Random& random, ByteMutator mutate_bytes) = nullptr;
    std::size_t longest_input = 4096;
};

// Defining one enrols it.
struct Target : TargetParts {
    explicit Target(const TargetParts& parts);
};

const std::vector<const Target*>& all_targets();

// The paths, from the top of the checkout, of the inputs that once broke this target.
std::vector<std::string> kept_inputs(const Target& target);

// States an invariant. The fuzzer defines it to abort, and core_tests to fail the test.
void expect(bool holds, std::string_view what);

template <class Items>
decltype(auto) pick(Random& random, Items&& items) {
    return items[random.between(0, std::ssize(items) - 1)];
}

}  // namespace tickscope::fuzz
