// Where the tests find their data. The corpus of real mods lies beside the checkout and may be absent.
#pragma once

#include <string>

namespace tickscope::testing {

bool has_corpus();
std::string corpus_file(const std::string& path);
std::string project_file(const std::string& path);

}  // namespace tickscope::testing

#define CORPUS_CASE(name) TEST_CASE((name) * doctest::skip(!tickscope::testing::has_corpus()))
