#include "support/files.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace tickscope::testing {

namespace {

std::filesystem::path corpus_folder() {
    const char* named = std::getenv("TICKSCOPE_CORPUS");
    return std::filesystem::path(TICKSCOPE_ROOT) / (named && *named != '\0' ? named : "../shared/corpus");
}

std::string bytes_at(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    REQUIRE_MESSAGE(file.is_open(), "cannot open ", path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

}  // namespace

bool has_corpus() { return std::filesystem::exists(corpus_folder() / "expected.json"); }

std::string corpus_file(const std::string& path) { return bytes_at(corpus_folder() / path); }

std::string project_file(const std::string& path) { return bytes_at(TICKSCOPE_ROOT "/" + path); }

}  // namespace tickscope::testing
