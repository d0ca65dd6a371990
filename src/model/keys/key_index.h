// The keys of one kind of type, by name: exactly as spelled, or as an author evidently meant them.
#pragma once

#include <algorithm>

#include "model/keys/key_table.h"

namespace tickscope {

class KeyIndex {
public:
    KeyIndex() = default;
    template <class Type>
    explicit KeyIndex(const KeyTable<Type>& table) {
        add(table);
    }

    template <class Type>
    void add(const KeyTable<Type>& table) {
        for (const auto& row : table.rows()) add(row.key);
    }

    // In the order of the tables.
    std::span<const Key* const> all() const { return keys_; }
    // Those of one exact name, which may be read from several sections.
    std::span<const Key* const> called(std::string_view name) const;
    // The same, the same but for case, or a near miss. Null if none is close.
    const Key* meant_by(std::string_view written) const;
    bool any_in(Home home) const { return std::ranges::contains(keys_, home, &Key::home); }

private:
    void add(const Key& key);
    int name_index(std::string_view name) const;

    std::vector<const Key*> keys_;
    std::array<std::vector<const Key*>, 27> by_initial_;
    NameTable names_;
    std::vector<std::vector<const Key*>> namesakes_;
};

}  // namespace tickscope
