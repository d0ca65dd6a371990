// The header and index of a MIX archive in any of its forms (docs/engine/art-files.md, section 4).
// They are read in two steps from the start of the file alone, because the rest may be gigabytes.
// Unlike the game, which bisects the index as it stands, this finds every member of an unsorted archive.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "formats/art/mix_id.h"

namespace tickscope {

// Enough for the header in every form.
inline constexpr std::size_t longest_mix_header = 92;

struct MixHeader {
    bool has_flags_word = false;
    bool has_digest = false;
    bool encrypted = false;
    std::string key;  // For Blowfish, if encrypted.
    int members = 0;
    std::uint32_t data_start = 0;  // Also where the index ends.
    std::uint32_t data_size = 0;
};

struct MixMember {
    MixId id = 0;
    std::uint32_t offset = 0;  // From the start of the data.
    std::uint32_t size = 0;
};

struct MixIndex {
    MixHeader header;
    std::vector<MixMember> members;  // By id as a signed number. Some may lie past the end of a damaged file.
    Diagnostics problems;            // Damage that leaves the other members usable.

    const MixMember* find(MixId id) const;
};

// `start` holds at least the first longest_mix_header bytes of a file of `file_size`, or all of a shorter one.
Result<MixHeader> read_mix_header(std::string_view name, std::string_view start, std::uint64_t file_size);

// `start` holds at least the first header.data_start bytes.
Result<MixIndex> read_mix_index(std::string_view name, const MixHeader& header, std::string_view start,
                                std::uint64_t file_size);

}  // namespace tickscope
