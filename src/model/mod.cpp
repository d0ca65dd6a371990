#include "model/mod.h"

#include <algorithm>

#include "base/narrow.h"
#include "formats/ini_values.h"

namespace tickscope {
namespace {

void read_house_colours(const Table& table, std::vector<HouseColour>& colours) {
    for (const auto& [file, entry] : table.entries("Colors")) {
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
      theaters(read_theaters(layers, profile)) {
    for (const TablePointer& table : layers.rules.tables()) read_house_colours(*table, house_colours);
}

}  // namespace tickscope
