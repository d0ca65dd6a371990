#include "model/layers/layers.h"

#include <algorithm>
#include <ranges>

namespace tickscope {

std::vector<const IniFile*> Layers::files() const {
    std::vector<const IniFile*> all;
    for (const auto* role : {&rules, &art}) {
        for (const IniFilePointer& file : *role) {
            if (!std::ranges::contains(all, file.get())) all.push_back(file.get());
        }
    }
    return all;
}

SectionView::SectionView(const IniFile& file, std::string_view name) { add(file, name); }

SectionView::SectionView(const std::vector<IniFilePointer>& files, std::string_view name) {
    for (const IniFilePointer& file : files) add(*file, name);
}

void SectionView::add(const IniFile& file, std::string_view name) {
    const IniSection* section = file.section(name);
    if (!section) return;
    if (count_ == 1) several_.push_back(only_);
    (count_++ == 0 ? only_ : several_.emplace_back()) = {&file, section};
    marks_.add(section->key_marks);
}

Written SectionView::find(HashedKey key) const {
    if (!may_have(key)) return {};
    for (const Part& part : std::views::reverse(parts())) {
        if (const IniEntry* entry = part.file->find(*part.section, key)) return {part.file, entry};
    }
    return {};
}

std::vector<Written> SectionView::history(std::string_view key) const {
    std::vector<Written> all;
    for (const Part& part : std::views::reverse(parts())) {
        const IniEntry* entry = part.file->find(*part.section, key);
        for (; entry; entry = entry->replaces < 0 ? nullptr : &part.file->entries()[entry->replaces]) {
            all.push_back({part.file, entry});
        }
    }
    std::ranges::reverse(all);
    return all;
}

bool is_map(const IniFile& file) {
    const std::string extension = lower(extension_of(file.name()));
    return extension == "map" || extension == "mpr" || (file.section("Basic") && file.section("Map"));
}

}  // namespace tickscope
