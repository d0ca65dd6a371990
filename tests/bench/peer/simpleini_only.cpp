#define SI_NO_CONVERSION
#define SI_IMPLEMENTATION
// The peer of whole processes: it parses the files named with SimpleIni, and does nothing else.
#include <SimpleIni.h>

#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
    std::vector<CSimpleIniCaseA> files(argc - 1);
    for (int i = 1; i < argc; ++i) {
        if (files[i - 1].LoadFile(argv[i]) != SI_OK || files[i - 1].IsEmpty()) return 2;
    }
    // Freeing its memory piece by piece is no part of parsing.
    std::_Exit(EXIT_SUCCESS);
}
