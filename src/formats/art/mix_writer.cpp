#include "formats/art/mix_writer.h"

#include <map>

#include "base/byte_reader.h"
#include "formats/art/mix.h"

namespace tickscope {

std::string write_mix(std::span<const NamedBytes> files) {
    std::map<std::int32_t, MixMember> index;  // The game bisects by signed id.
    std::uint32_t data_size = 0;
    for (const NamedBytes& file : files) {
        const MixMember member{mix_id(file.name), data_size, static_cast<std::uint32_t>(file.bytes.size())};
        index.emplace(static_cast<std::int32_t>(member.id), member);
        data_size += member.size;
    }
    std::string archive(4, '\0');
    append_little(archive, index.size(), 2);
    append_little(archive, data_size, 4);
    for (const auto& [order, member] : index) {
        for (const std::uint32_t field : {member.id, member.offset, member.size}) append_little(archive, field, 4);
    }
    for (const NamedBytes& file : files) archive += file.bytes;
    return archive;
}

}  // namespace tickscope
