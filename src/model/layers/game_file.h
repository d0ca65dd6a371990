// One file as the game reads it: a plain file, or what the CnCNet client makes of a source and the files that it is
// based on (docs/engine/other-engines.md, section 4). Every entry stays where its author wrote it.
#pragma once

#include "model/layers/ancestry.h"

namespace tickscope {

class GameFile {
public:
    // The files go from the farthest base to the source itself.
    explicit GameFile(std::vector<IniFilePointer> files, bool expands_sections = true);
    GameFile(const GameFile&) = delete;
    GameFile& operator=(const GameFile&) = delete;

    const std::vector<IniFilePointer>& files() const { return files_; }
    const IniFile& own_file() const { return *files_.back(); }
    // Null if no section has a BaseSection that counts.
    const Ancestry* base_sections() const { return base_sections_ ? &*base_sections_ : nullptr; }

    // Never an entry with an empty value, which only hides what a base would give.
    Written find(std::string_view section, HashedKey key) const;
    // In the game's stored order.
    std::vector<Written> entries(std::string_view section) const;

private:
    std::span<const SectionPart> parts(std::string_view section) const;
    Written last_line(std::string_view section, HashedKey key) const;

    std::vector<IniFilePointer> files_;
    std::unordered_map<std::string_view, std::vector<SectionPart>> parts_;  // Only for a source.
    std::optional<Ancestry> base_sections_;
};

}  // namespace tickscope
