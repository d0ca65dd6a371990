// Run by the build: draws the sample art and writes it as one MIX archive.
#include <cstdio>

#include "formats/art/pal.h"
#include "samples/ramps.h"
#include "samples/sample_files.h"

int main(int argc, char** argv) {
    using namespace tickscope;
    using namespace tickscope::samples;
    if (argc != 2) {
        std::fputs("Usage: draw_samples OUT.mix\n", stderr);
        return 2;
    }
    const std::string palette = write_pal(sample_palette());
    SampleFiles files{
        {"UNITTEM.PAL", palette}, {"UNITSNO.PAL", palette}, {"ANIM.PAL", palette}, {"PALETTE.PAL", palette}};
    for (const SampleFiles& group :
         {silo_files(), pump_files(), lamp_files(), radar_files(), effect_files(), unit_files()}) {
        files.insert(files.end(), group.begin(), group.end());
    }
    const std::string archive = write_mix(files);
    std::FILE* out = std::fopen(argv[1], "wb");
    const bool written = out != nullptr && std::fwrite(archive.data(), 1, archive.size(), out) == archive.size();
    if (out == nullptr || std::fclose(out) != 0 || !written) {
        std::perror(argv[1]);
        return 1;
    }
    return 0;
}
