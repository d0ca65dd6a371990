#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdio>

#include "support/files.h"

int main(int argc, char** argv) {
    if (!tickscope::testing::has_corpus())
        std::puts("SKIPPED: tests on real mods, because the corpus is absent; TICKSCOPE_CORPUS names its folder");
    return doctest::Context(argc, argv).run();
}
