// Where the tests find their data. The corpus of real mods, which TICKSCOPE_CORPUS names, may be absent.
#pragma once

#include <string>

namespace tickscope::testing {

bool has_corpus();
std::string corpus_file(const std::string& path);
std::string project_file(const std::string& path);

}  // namespace tickscope::testing

// The quick tier leaves these two out. Whatever a corpus case shows must have a test on made-up data too.
#define SLOW_CASE(name) TEST_CASE((name) * doctest::test_suite("slow"))
#define CORPUS_CASE(name) \
    TEST_CASE((name) * doctest::test_suite("slow") * doctest::skip(!tickscope::testing::has_corpus()))
