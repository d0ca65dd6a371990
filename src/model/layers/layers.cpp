#include "model/layers/layers.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace tickscope {

void LayerFiles::add_last(TablePointer table) {
    append_range(table->files());
    tables_.push_back(std::move(table));
}

void LayerFiles::add_first(TablePointer table) {
    insert_range(begin(), table->files());
    tables_.insert(tables_.begin(), std::move(table));
}

std::vector<const IniFile*> Layers::files() const {
    std::vector<const IniFile*> all;
    std::set<std::string_view> names;
    for (const auto* role : {&rules, &art}) {
        for (const IniFilePointer& file : *role) {
            if (names.insert(file->name()).second) all.push_back(file.get());
        }
    }
    return all;
}

SectionView::SectionView(const IniFile& file, std::string_view name) { add(file, file.section(name)); }

SectionView::SectionView(std::span<const TablePointer> tables, std::string_view name) {
    for (const TablePointer& table : tables) {
        if (table->is_plain()) {
            for (const IniFilePointer& file : table->files()) add(*file, file->section(name));
        } else if (const auto marks = table->marks(name)) {
            for (const Part& part : table->parts(name)) add(*part.file, part.section);
            marks_.add(*marks);
            tables_ = tables;
        }
    }
}

void SectionView::add(const IniFile& file, const IniSection* section) {
    if (!section) return;
    if (count_ == 1) several_.push_back(only_);
    (count_++ == 0 ? only_ : several_.emplace_back()) = {&file, section};
    marks_.add(section->key_marks);
}

Written SectionView::find(HashedKey key) const {
    if (!may_have(key)) return {};
    for (const TablePointer& table : std::views::reverse(tables_)) {
        const Written found = table->is_plain() ? SectionView(table, name()).find(key) : table->find(name(), key);
        if (found.entry) return found;
    }
    for (const Part& part : std::views::reverse(tables_.empty() ? parts() : std::span<const Part>{})) {
        if (const IniEntry* entry = part.file->find(*part.section, key)) return {part.file, entry};
    }
    return {};
}

const Table* SectionView::table_with(HashedKey key) const {
    for (const TablePointer& table : std::views::reverse(tables_)) {
        if (SectionView(table, name()).find(key).entry) return table->is_plain() ? nullptr : table.get();
    }
    return nullptr;
}

std::vector<Written> SectionView::history(std::string_view key) const {
    std::vector<Written> all;
    const Written winner = find(key);
    if (winner.entry) all.push_back(winner);
    for (const Part& part : std::views::reverse(parts())) {
        const IniEntry* entry = part.file->find(*part.section, key);
        for (; entry; entry = entry->replaces < 0 ? nullptr : &part.file->entries()[entry->replaces]) {
            if (entry != winner.entry) all.push_back({part.file, entry});
        }
    }
    std::ranges::reverse(all);
    return all;
}

std::vector<SectionPart> nearest_ancestors(const LayerFiles& files, std::string_view section) {
    constexpr std::size_t most_ancestors = 12;
    std::vector<SectionPart> parts;
    for (const TablePointer& table : files.tables()) {
        if (table->is_plain()) continue;
        std::vector<std::string_view> names{section};
        for (std::size_t next = 0; next < names.size(); ++next) {
            for (const Hop& hop : table->parents(names[next])) {
                if (names.size() > most_ancestors || std::ranges::contains(names, hop.to)) continue;
                names.push_back(hop.to);
                parts.append_range(table->parts(hop.to));
            }
        }
    }
    return parts;
}

bool is_parent(const LayerFiles& files, std::string_view section) {
    return std::ranges::any_of(files.tables(), [&](const TablePointer& table) { return table->is_parent(section); });
}

bool is_red_alert_2(const IniFile& file) {
    const std::string stem = lower(stem_of(file_name_of(file.name())));
    return file.section("Countries") || stem == "rulesmd" || stem == "artmd";
}

bool is_map(const IniFile& file) {
    const std::string extension = lower(extension_of(file.name()));
    return extension == "map" || extension == "mpr" || (file.section("Basic") && file.section("Map"));
}

}  // namespace tickscope
