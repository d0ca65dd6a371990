#include "model/theater.h"

#include <algorithm>

#include "base/text.h"
#include "engine/profile.h"
#include "model/layers/layers.h"

namespace tickscope {

namespace {

void read_theater(Theater& theater, const SectionView& section) {
    if (const IniEntry* suffix = section.find("Suffix").entry) theater.suffix = upper(suffix->value);
    if (const IniEntry* letter = section.find("ImageLetter").entry) theater.letter = upper(letter->value[0]);
    if (const IniEntry* root = section.find("Root").entry) theater.root = upper(root->value);
    if (const IniEntry* root = section.find("IsoRoot").entry) theater.iso_root = upper(root->value);
}

}  // namespace

// A listed section overrides what the built-in pair says of the same name. The list in the rules replaces that pair,
// and the one in THEATERS.INI adds to it.
std::vector<Theater> read_theaters(const Layers& layers, const Profile& engine) {
    const std::vector<Theater> built_in{{}, {"SNOW", "SNO", 'A', "SNOW", "ISOSNOW"}};
    std::vector<Theater> listed = engine.theater_list == TheaterList::InRules ? std::vector<Theater>{} : built_in;
    const auto add = [&](std::string_view written, const SectionView& section) {
        const std::string name = upper(written);
        auto theater = std::ranges::find(listed, name, &Theater::name);
        if (theater != listed.end() && engine.theater_list == TheaterList::InRules) return;
        if (theater == listed.end()) {
            const auto known = std::ranges::find(built_in, name, &Theater::name);
            theater = listed.insert(theater, known == built_in.end() ? Theater{name, "", '\0', "", ""} : *known);
        }
        read_theater(*theater, section);
    };
    for (const TablePointer& table : layers.rules.tables()) {
        if (engine.theater_list != TheaterList::InRules) break;
        for (const auto& [file, entry] : table->entries("Theaters")) add(entry->value, {layers.rules, entry->value});
    }
    if (const IniSection* list = layers.theaters ? layers.theaters->section("TheaterTypes") : nullptr) {
        for (const IniEntry* entry : layers.theaters->entries_of(*list))
            add(entry->value, {*layers.theaters, entry->value});
    }
    return listed.empty() ? built_in : listed;
}

const Theater& theater_called(const std::vector<Theater>& theaters, std::string_view name) {
    const auto found = std::ranges::find(theaters, upper(name), &Theater::name);
    return found == theaters.end() ? theaters.front() : *found;
}

}  // namespace tickscope
