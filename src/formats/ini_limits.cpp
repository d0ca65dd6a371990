#include "formats/ini_limits.h"

#include <algorithm>

#include "base/scan.h"
#include "base/text.h"

namespace tickscope {
namespace {

constexpr std::size_t most_sections = 250000;
constexpr std::size_t most_keys = 2000000;
// Each key of a type list is a type.
constexpr std::size_t most_keys_in_a_section = 250000;

}  // namespace

Result<void> check_ini_counts(std::string_view file, std::string_view bytes) {
    if (count_of_byte(bytes, '[') <= most_sections && count_of_byte(bytes, '=') <= most_keys_in_a_section) return {};
    std::size_t sections = 0;
    std::size_t keys = 0;
    std::size_t keys_in_section = 0;
    while (!bytes.empty()) {
        const auto end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
        const std::string_view line = trimmed({bytes.begin(), end});
        bytes = {end == bytes.end() ? end : end + 1, bytes.end()};
        if (line.starts_with('[') && line.contains(']')) {
            keys_in_section = 0;
            if (++sections > most_sections)
                return refuse(file, "the file is over the limit of 250,000 sections for an INI file");
        } else if (line.find('=') < line.find(';')) {
            if (++keys > most_keys) return refuse(file, "the file is over the limit of 2,000,000 keys for an INI file");
            if (++keys_in_section > most_keys_in_a_section)
                return refuse(file, "the file is over the limit of 250,000 keys in one section");
        }
    }
    return {};
}

}  // namespace tickscope
