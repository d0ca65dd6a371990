#include "formats/art/shp.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/byte_reader.h"
#include "base/format.h"
#include "formats/art/crc32.h"
#include "formats/art/shp_rows.h"

namespace tickscope {
namespace {

std::string bytes_past_end(std::uint64_t end, std::uint64_t file_size) {
    return count_of(static_cast<long long>(end - file_size), "byte") + " past the end of the file";
}

// The header's check has shown that the table is all there.
ShpRecord read_shp_record(const char* bytes) {
    struct {
        std::int16_t x, y, width, height;
        std::uint16_t flags;
        char unused[10];  // A size that real files leave at 0, the radar colour, and padding.
        std::uint32_t offset;
    } stored;
    static_assert(sizeof stored == shp_record_bytes && std::endian::native == std::endian::little);
    std::memcpy(&stored, bytes, sizeof stored);
    return {stored.x, stored.y, stored.width, stored.height, stored.flags, stored.offset};
}

// What is wrong with a frame, worded to follow "frame 12", or nothing.
std::string fault_of_frame(const ShpRecord& record, std::string_view bytes) {
    if (record.empty()) return {};
    if (record.width > largest_shp_side || record.height > largest_shp_side) {
        return text_of("is {0} x {1}, over the limit of {2} x {2}", record.width, record.height, largest_shp_side);
    }
    std::uint64_t end = record.offset;
    if (end > bytes.size()) return "starts " + bytes_past_end(end, bytes.size());
    if (!record.run_length_coded()) {
        end += static_cast<std::uint64_t>(record.width) * record.height;
        return end > bytes.size() ? "ends " + bytes_past_end(end, bytes.size()) : "";
    }
    const CodedRows rows = follow_coded_rows(bytes, record.offset, record.height);
    end = rows.end;
    if (rows.count < record.height) {
        if (!fits_within(end, 2, bytes.size())) {
            return text_of("is cut off by the end of the file after {} of its {} rows", rows.count, record.height);
        }
        return text_of("gives row {} a length of {}, and the least possible is 2", rows.count,
                       ByteReader(bytes, end).u16());
    }
    return end > bytes.size() ? "ends " + bytes_past_end(end, bytes.size()) : "";
}

}  // namespace

Result<ShpHeader> read_shp_header(std::string_view name, std::string_view start, std::uint64_t file_size) {
    ByteReader reader(start);
    const int zero = reader.u16();
    const ShpHeader header{reader.s16(), reader.s16(), reader.s16()};
    if (reader.overran()) {
        return refuse(name, text_of("is too short for an SHP: the header takes 8 bytes, and it has {}", start.size()));
    }
    if (zero != 0) {
        return refuse(name,
                      "is not a Tiberian Sun SHP, which starts with two zero bytes; it may be the older SHP of "
                      "Tiberian Dawn and Red Alert, or a terrain tile");
    }
    if (header.width < 0 || header.height < 0 || header.frames < 0) {
        return refuse(name, text_of("is not an SHP: its header gives {} pictures of {} x {}", header.frames,
                                    header.width, header.height));
    }
    if (header.width > largest_shp_side || header.height > largest_shp_side) {
        return refuse(name, text_of("its canvas is {0} x {1}, over the limit of {2} x {2}", header.width, header.height,
                                    largest_shp_side));
    }
    const std::uint64_t table_end = shp_header_bytes + shp_record_bytes * header.frames;
    if (table_end > file_size) {
        return refuse(name, text_of("its table of {} ends {}", count_of(header.frames, "picture"),
                                    bytes_past_end(table_end, file_size)));
    }
    return header;
}

Result<Shp> Shp::open(std::string_view name, std::string bytes) {
    const Result<ShpHeader> header = read_shp_header(name, bytes, bytes.size());
    if (!header) return std::unexpected(header.error());
    Shp shp;
    shp.header_ = *header;
    shp.records_.reserve(header->frames);
    for (ArtFrame frame = 0; frame < header->frames; ++frame) {
        const ShpRecord record = read_shp_record(bytes.data() + shp_header_bytes + shp_record_bytes * frame);
        const std::string fault = fault_of_frame(record, bytes);
        if (!fault.empty()) return refuse(name, text_of("picture {} {}", frame, fault));
        shp.records_.push_back(record);
    }
    shp.bytes_ = std::move(bytes);
    return shp;
}

Picture Shp::picture(ArtFrame frame) const {
    if (frame < 0 || frame >= frames() || records_[frame].empty()) return {};
    const ShpRecord& record = records_[frame];
    Picture picture{record.x - width() / 2, record.y - height() / 2, record.width, record.height};
    const std::string_view data = std::string_view(bytes_).substr(record.offset);
    if (record.run_length_coded()) {
        picture.pixels = decode_coded_rows(data, record.width, record.height);
    } else {
        const auto* pixels = reinterpret_cast<const std::uint8_t*>(data.data());
        picture.pixels.assign(pixels, pixels + record.width * record.height);
    }
    return picture;
}

std::uint32_t frame_crc32(const Shp& shp, ArtFrame frame, std::uint32_t so_far) {
    const Picture picture = shp.picture(frame);
    const int left = picture.x + shp.width() / 2;
    const int top = picture.y + shp.height() / 2;
    const int first_column = std::max(left, 0);
    const int columns = std::min(left + picture.width, shp.width()) - first_column;
    int covered = 0;
    for (int y = std::max(top, 0); columns > 0 && y < std::min(top + picture.height, shp.height()); ++y) {
        const int start = y * shp.width() + first_column;
        const std::uint8_t* row = &picture.pixels[(y - top) * picture.width + first_column - left];
        so_far = crc32_of_zeros(start - covered, so_far);
        so_far = crc32_of({reinterpret_cast<const char*>(row), static_cast<std::size_t>(columns)}, so_far);
        covered = start + columns;
    }
    return crc32_of_zeros(shp.width() * shp.height() - covered, so_far);
}

std::uint32_t all_frames_crc32(const Shp& shp) {
    std::uint32_t crc = 0;
    for (ArtFrame frame = 0; frame < shp.frames(); ++frame) crc = frame_crc32(shp, frame, crc);
    return crc;
}

}  // namespace tickscope
