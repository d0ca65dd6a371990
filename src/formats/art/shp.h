// Tiberian Sun's SHP: frames of palette indices on one canvas (docs/engine/art-files.md, section 1).
// The game trusts these files. Here every frame is checked on opening, so that decoding cannot fail.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "formats/picture.h"

namespace tickscope {

inline constexpr int shp_header_bytes = 8;
inline constexpr int shp_record_bytes = 24;
inline constexpr int largest_shp_side = 4096;

struct ShpHeader {
    int width = 0;
    int height = 0;
    int frames = 0;
};

// `start` holds at least the first shp_header_bytes of a file of `file_size` bytes, or all of a shorter one.
Result<ShpHeader> read_shp_header(std::string_view name, std::string_view start, std::uint64_t file_size);

struct ShpRecord {
    int x = 0;  // From the canvas's top-left corner.
    int y = 0;
    int width = 0;
    int height = 0;
    int flags = 0;
    std::uint32_t offset = 0;

    bool empty() const { return offset == 0 || width <= 0 || height <= 0; }
    bool run_length_coded() const { return (flags & 2) != 0; }
};

class Shp {
public:
    static Result<Shp> open(std::string_view name, std::string bytes);

    int width() const { return header_.width; }
    int height() const { return header_.height; }
    int frames() const { return header_.frames; }
    const std::vector<ShpRecord>& records() const { return records_; }

    // Has no pixels if the frame is empty or the file has no such frame: the game draws nothing for either.
    Picture picture(ArtFrame frame) const;

private:
    Shp() = default;

    ShpHeader header_;
    std::vector<ShpRecord> records_;
    std::string bytes_;
};

using ShpPointer = std::shared_ptr<const Shp>;

// The CRC-32 of a whole canvas with one frame on it, continuing from `so_far`; and of every frame's in turn.
std::uint32_t frame_crc32(const Shp& shp, ArtFrame frame, std::uint32_t so_far = 0);
std::uint32_t all_frames_crc32(const Shp& shp);

}  // namespace tickscope
