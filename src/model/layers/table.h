// What the game holds at one time: one rules pass, or all the art, with every file that was merged into it and with
// Vinifera's $Inherits (docs/engine/other-engines.md, section 2).
#pragma once

#include "model/layers/game_file.h"

namespace tickscope {

class Table {
public:
    struct Member {
        std::shared_ptr<const GameFile> file;
        int place = 0;  // Its entries stand after those of any member with a lower place.
    };

    // A later member's keys win. `named_by` has the line that brought in each file but the layers themselves.
    Table(std::vector<Member> members, std::map<const IniFile*, Written> named_by, bool has_inheritance);
    explicit Table(IniFilePointer file);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    const std::vector<Member>& members() const { return members_; }
    // Every file of every member. A later one's lines win.
    const std::vector<IniFilePointer>& files() const { return files_; }
    // The last that the game loads by itself.
    const IniFile& layer() const { return *layer_; }
    // Empty for a layer.
    Written line_naming(const IniFile& file) const;
    // Null if no section has an $Inherits that counts.
    const Ancestry* inheritance() const { return inheritance_ ? &*inheritance_ : nullptr; }
    // Whether a section is no more than its lines in files().
    bool is_plain() const { return is_plain_; }

    // As a list is read: in stored order, and with nothing from $Inherits.
    std::vector<Written> entries(std::string_view section) const;

    // The rest is for a table that is not plain. A SectionView reads any.
    struct Part : SectionPart {
        const GameFile* member;
    };

    std::span<const Part> parts(std::string_view section) const;
    // Of the keys that it has or inherits. Empty if the game has no such section.
    std::optional<KeyMarks> marks(std::string_view section) const;
    Written find(std::string_view section, HashedKey key) const;
    // From the section to the one in which that entry is written.
    std::vector<Hop> route(std::string_view section, HashedKey key) const;
    std::vector<Hop> parents(std::string_view section) const;
    bool is_parent(std::string_view section) const;

private:
    void index_sections(bool has_inheritance);
    std::optional<KeyMarks> own_marks(std::string_view section) const;
    const GameFile* member_with(std::string_view section, HashedKey key, Written& found) const;
    Written find_own(std::string_view section, HashedKey key) const;

    std::vector<Member> members_;
    std::map<const IniFile*, Written> named_by_;
    std::vector<IniFilePointer> files_;
    const IniFile* layer_ = nullptr;
    bool is_plain_ = true;
    std::unordered_map<std::string_view, std::vector<Part>> parts_;  // Only if it is not plain.
    std::optional<Ancestry> inheritance_;
};

using TablePointer = std::shared_ptr<const Table>;

}  // namespace tickscope
