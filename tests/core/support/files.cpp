#include "support/files.h"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace tickscope::testing {

bool has_corpus() { return std::filesystem::exists(TICKSCOPE_ROOT "/../shared/corpus/expected.json"); }

std::string corpus_file(const std::string& path) { return project_file("../shared/corpus/" + path); }

std::string project_file(const std::string& path) {
    const std::ifstream file(TICKSCOPE_ROOT "/" + path, std::ios::binary);
    REQUIRE_MESSAGE(file.is_open(), "cannot open ", path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

}  // namespace tickscope::testing
