#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdio>

#include "support/files.h"

int main(int argc, char** argv) {
    if (!tickscope::testing::has_corpus()) std::puts("SKIPPED: tests on real mods, because ../shared/corpus is absent");
    return doctest::Context(argc, argv).run();
}
