#include "formats/image/deflate.h"

#include <zlib.h>

#include <cstdlib>

namespace tickscope {
namespace {

// To zlib, a negative window size means a stream with no header or checksum.
std::string deflated(std::string_view bytes, int level, int window_bits) {
    constexpr int default_memory_level = 8;
    z_stream stream{};
    // It fails only when out of memory, which ends the program everywhere else too.
    if (deflateInit2(&stream, level, Z_DEFLATED, window_bits, default_memory_level, Z_DEFAULT_STRATEGY) != Z_OK)
        std::abort();
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));  // Only read.
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

}  // namespace

std::string zlib_compress(std::string_view bytes) { return deflated(bytes, Z_DEFAULT_COMPRESSION, MAX_WBITS); }

std::string raw_deflate(std::string_view bytes) { return deflated(bytes, Z_BEST_COMPRESSION, -MAX_WBITS); }

}  // namespace tickscope
