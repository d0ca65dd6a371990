// Writes a plain MIX archive: a flags word of 0, so no digest and no encryption.
#pragma once

#include <span>
#include <string>

namespace tickscope {

struct NamedBytes {
    std::string name;
    std::string bytes;
};

// The data keeps the order given. The format holds at most 65,535 members and 4 GB, and names must differ.
std::string write_mix(std::span<const NamedBytes> files);

}  // namespace tickscope
