#include "model/mod.h"

#include <algorithm>

#include "base/narrow.h"
#include "formats/ini_values.h"

namespace tickscope {
namespace {

void read_house_colours(const IniFile& file, std::vector<HouseColour>& colours) {
    const IniSection* section = file.section("Colors");
    if (!section) return;
    for (const IniEntry* entry : file.entries_of(*section)) {
        const auto numbers = read_integer_group(entry->value, 3).value;
        if (!numbers) continue;
        const HouseColour colour{std::string(entry->key), u8((*numbers)[0]), u8((*numbers)[1]), u8((*numbers)[2])};
        const auto known = std::ranges::find(colours, colour.name, &HouseColour::name);
        (known == colours.end() ? colours.emplace_back() : *known) = colour;
    }
}

}  // namespace

Mod::Mod(Layers files, const Profile& profile, const KindTable& kind_table)
    : layers(std::move(files)),
      engine(profile),
      kinds(kind_table),
      registry(layers, profile),
      theaters(read_theaters(layers)) {
    for (const IniFilePointer& file : layers.rules) read_house_colours(*file, house_colours);
}

}  // namespace tickscope
