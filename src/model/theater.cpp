#include "model/theater.h"

#include <algorithm>

#include "base/text.h"
#include "model/layers/layers.h"

namespace tickscope {

// A [Theaters] list replaces the built-in pair. A listed section overrides what the pair says of the same name.
std::vector<Theater> read_theaters(const Layers& layers) {
    const std::vector<Theater> built_in{{}, {"SNOW", "SNO", 'A', "SNOW", "ISOSNOW"}};
    std::vector<Theater> listed;
    const SectionView lists(layers.rules, "Theaters");
    for (const auto& [file, list] : lists.parts()) {
        for (const IniEntry* entry : file->entries_of(*list)) {
            const std::string name = upper(entry->value);
            if (std::ranges::contains(listed, name, &Theater::name)) continue;
            const auto known = std::ranges::find(built_in, name, &Theater::name);
            Theater& theater = listed.emplace_back(known == built_in.end() ? Theater{name, "", '\0', "", ""} : *known);
            const SectionView section(layers.rules, entry->value);
            if (const IniEntry* suffix = section.find("Suffix").entry) theater.suffix = upper(suffix->value);
            if (const IniEntry* letter = section.find("ImageLetter").entry) theater.letter = upper(letter->value[0]);
            if (const IniEntry* root = section.find("Root").entry) theater.root = upper(root->value);
            if (const IniEntry* root = section.find("IsoRoot").entry) theater.iso_root = upper(root->value);
        }
    }
    return listed.empty() ? built_in : listed;
}

const Theater& theater_called(const std::vector<Theater>& theaters, std::string_view name) {
    const auto found = std::ranges::find(theaters, upper(name), &Theater::name);
    return found == theaters.end() ? theaters.front() : *found;
}

}  // namespace tickscope
