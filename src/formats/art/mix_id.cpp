#include "formats/art/mix_id.h"

#include <bit>

#include "base/byte_reader.h"
#include "base/text.h"
#include "formats/art/crc32.h"

namespace tickscope {

MixId mix_id(std::string_view name) {
    std::string bytes = upper(file_name_of(name));
    if (const std::size_t rest = bytes.size() % 4; rest != 0) {
        const char filler = bytes[bytes.size() - rest];
        bytes += static_cast<char>(rest);
        bytes.append(3 - rest, filler);
    }
    return crc32_of(bytes);
}

MixId older_mix_id(std::string_view name) {
    std::string bytes = upper(file_name_of(name));
    bytes.resize((bytes.size() + 3) / 4 * 4);
    MixId id = 0;
    for (ByteReader reader(bytes); !reader.rest().empty();) id = std::rotl(id, 1) + reader.u32();
    return id;
}

std::vector<std::string> names_in_mix_database(std::string_view bytes) {
    constexpr std::uint32_t most_members = 65535;
    ByteReader reader(bytes, 48);
    const std::uint32_t count = std::min(reader.u32(), most_members);
    std::vector<std::string> names;
    while (names.size() < count) {
        const std::size_t length = reader.rest().find('\0');
        if (length == std::string_view::npos) break;
        names.emplace_back(reader.take(length));
        reader.take(1);
    }
    return names;
}

}  // namespace tickscope
