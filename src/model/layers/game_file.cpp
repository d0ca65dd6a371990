#include "model/layers/game_file.h"

#include <ranges>
#include <unordered_set>

namespace tickscope {

GameFile::GameFile(std::vector<IniFilePointer> files, bool expands_sections) : files_(std::move(files)) {
    if (!own_file().dialect().is_client_source) return;
    std::vector<std::string_view> names;
    for (const IniFilePointer& file : files_) {
        for (const IniSection& section : file->sections()) {
            std::vector<SectionPart>& known = parts_[section.name];
            if (known.empty()) names.push_back(section.name);
            known.push_back({file.get(), &section});
        }
    }
    std::vector<Ancestry::Heir> heirs;
    for (const std::string_view name : names) {
        const Written line = last_line(name, HashedKey("BaseSection"));
        if (expands_sections && line.entry && !line.entry->value.empty())
            heirs.push_back({name, line, {line.entry->value}});
    }
    if (heirs.empty()) return;
    const auto marks_of = [this](std::string_view section) {
        KeyMarks marks;
        for (const SectionPart& part : parts(section)) marks.add(part.section->key_marks);
        return parts(section).empty() ? std::nullopt : std::optional(marks);
    };
    const auto find_own = [this](std::string_view section, HashedKey key) { return last_line(section, key); };
    base_sections_.emplace(heirs, Ancestry::OwnKeys{marks_of, find_own});
}

std::span<const SectionPart> GameFile::parts(std::string_view section) const {
    const auto found = parts_.find(section);
    return found == parts_.end() ? std::span<const SectionPart>{} : found->second;
}

Written GameFile::last_line(std::string_view section, HashedKey key) const {
    for (const SectionPart& part : std::views::reverse(parts(section))) {
        if (const IniEntry* entry = part.file->find(*part.section, key)) return {part.file, entry};
    }
    return {};
}

Written GameFile::find(std::string_view section, HashedKey key) const {
    const IniFile& file = own_file();
    if (!file.dialect().is_client_source) {
        const IniSection* own = file.section(section);
        return {&file, own ? file.find(*own, key) : nullptr};
    }
    Written found = last_line(section, key);
    if (!found.entry && base_sections_) found = base_sections_->inherited(section, key);
    return found.entry && !found.entry->value.empty() ? found : Written{};
}

std::vector<Written> GameFile::entries(std::string_view section) const {
    std::vector<Written> all;
    const IniFile& own = own_file();
    if (const IniSection* plain = own.dialect().is_client_source ? nullptr : own.section(section)) {
        for (const IniEntry* entry : own.entries_of(*plain)) all.push_back({&own, entry});
        return all;
    }
    // A key keeps the place that it first had, and a parent's keys follow.
    std::unordered_set<std::string_view> placed;
    for (std::string_view name = section;;) {
        for (const auto& [file, part] : parts(name)) {
            for (int index = part->first; index >= 0; index = file->entries()[index].next) {
                const std::string_view key = file->entries()[index].key;
                if (placed.insert(key).second) all.push_back(last_line(name, HashedKey(key)));
            }
        }
        const std::vector<Hop> parent = base_sections_ ? base_sections_->parents(name) : std::vector<Hop>{};
        if (parent.empty()) break;
        name = parent.front().to;
    }
    std::erase_if(all, [](const Written& written) { return written.entry->value.empty(); });
    return all;
}

}  // namespace tickscope
