#include "formats/image/inflate.h"

#include <zlib.h>

#include <cstdlib>
#include <memory>

namespace tickscope {

std::expected<std::string, InflateError> raw_inflate(std::string_view packed, std::size_t most_bytes) {
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) std::abort();  // Out of memory.
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ended_on_return(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));  // Only read.
    stream.avail_in = static_cast<uInt>(packed.size());

    std::string text;
    std::string chunk(1 << 16, '\0');
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        const std::size_t produced = chunk.size() - stream.avail_out;
        if (produced > most_bytes - text.size()) return std::unexpected(InflateError::TooLarge);
        // It had room for output, so what it lacked was input.
        if (status == Z_BUF_ERROR) return std::unexpected(InflateError::CutShort);
        if (status != Z_OK && status != Z_STREAM_END) return std::unexpected(InflateError::Damaged);
        text.append(chunk, 0, produced);
    }
    return text;
}

}  // namespace tickscope
