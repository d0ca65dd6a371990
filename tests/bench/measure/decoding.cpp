// Every frame rectangle of every SHP in one archive, each into a buffer of its own.
#include <cstdio>

#include "bench/measure/measure.h"
#include "formats/art/mix.h"
#include "formats/art/shp.h"

namespace tickscope::bench {
namespace {

using Pixels = std::vector<std::uint8_t>;

unsigned word_at(const std::uint8_t* at) { return at[0] | at[1] << 8; }

// The peer. It trusts the file, and only steps over transparent runs.
Pixels decode_unchecked(const std::string& file, int frame) {
    const auto* start = reinterpret_cast<const std::uint8_t*>(file.data());
    const std::uint8_t* record = start + shp_header_bytes + shp_record_bytes * frame;
    const std::size_t width = word_at(record + 4);
    const std::size_t height = word_at(record + 6);
    const std::uint8_t* in = start + (word_at(record + 20) | word_at(record + 22) << 16);
    if (in == start) return {};
    if ((record[8] & 2) == 0) return {in, in + width * height};
    Pixels pixels(width * height);
    for (std::size_t row = 0; row < height; ++row) {
        const std::uint8_t* end = in + word_at(in);
        std::uint8_t* out = pixels.data() + row * width;
        for (in += 2; in < end;) {
            const std::uint8_t byte = *in++;
            if (byte == 0) {
                out += *in++;
            } else {
                *out++ = byte;
            }
        }
    }
    return pixels;
}

int frames_in(const std::string& file) {
    return static_cast<int>(word_at(reinterpret_cast<const std::uint8_t*>(file.data()) + 6));
}

std::vector<std::string> shps_in(const std::string& archive) {
    const std::string bytes = bytes_of_file(archive);
    const MixHeader header = read_mix_header(archive, bytes, bytes.size()).value();
    std::vector<std::string> files;
    for (const MixMember& member : read_mix_index(archive, header, bytes, bytes.size()).value().members) {
        std::string file = bytes.substr(header.data_start + member.offset, member.size);
        if (const auto shp = Shp::open(archive, file); shp && shp->frames() > 0) files.push_back(std::move(file));
    }
    return files;
}

}  // namespace

void measure_decoding(const std::string& archive) {
    const std::vector<std::string> files = shps_in(archive);
    int frames = 0;
    for (const std::string& file : files) {
        const Shp shp = Shp::open(archive, file).value();
        for (int frame = 0; frame < shp.frames(); ++frame) {
            if (decode_unchecked(file, frame) != shp.picture(frame).pixels) fail("the two decoders disagree");
            ++frames;
        }
    }

    // An Shp takes over its bytes, so each round needs them anew.
    std::vector<std::string> copies;
    std::vector<Shp> opened;
    const Work ours = [&] {
        for (std::string& file : copies) {
            const Shp& shp = opened.emplace_back(Shp::open(archive, std::move(file)).value());
            for (int frame = 0; frame < shp.frames(); ++frame) keep(shp.picture(frame).pixels.data());
        }
    };
    const Work peer = [&] {
        for (const std::string& file : files) {
            for (int frame = 0; frame < frames_in(file); ++frame) keep(decode_unchecked(file, frame).data());
        }
    };
    const std::vector<double> times = best_times(300, {ours, peer}, [&] {
        opened.clear();
        copies = files;
    });
    std::printf("{\"ours\":%f,\"peer\":%f,\"frames\":%d}\n", times[0], times[1], frames);
}

}  // namespace tickscope::bench
