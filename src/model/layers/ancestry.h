// Sections that take the keys they lack from other sections: the client's BaseSection, and Vinifera's $Inherits.
// Nothing is copied and nothing recurses, so a chain of parents costs time and memory in proportion to its length.
#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include "model/layers/written.h"

namespace tickscope {

// One step from a section to its parent, or from a file to one that it names.
struct Hop {
    Written line;
    std::string_view to;
};

// What leads back to itself.
struct NameCycle {
    Written line;       // The one that closes it.
    std::string chain;  // "A → B → A", shortened in the middle if it is long.
};

// `name_at` gives each of the `length` names from the first to the one that holds `line`.
NameCycle cycle_of(Written line, std::size_t length, const std::function<std::string_view(std::size_t)>& name_at);

class Ancestry {
public:
    struct Heir {
        std::string_view section;
        Written line;
        std::vector<std::string_view> parents;  // The first, with all its ancestors, comes before the second.
    };

    // A section's keys without this inheritance. The marks are empty if there is no such section.
    struct OwnKeys {
        std::function<std::optional<KeyMarks>(std::string_view section)> marks;
        std::function<Written(std::string_view section, HashedKey key)> find;
    };

    Ancestry(std::span<const Heir> heirs, OwnKeys own);

    // The nearest ancestor's entry.
    Written inherited(std::string_view section, HashedKey key) const;
    // From the section to that ancestor.
    std::vector<Hop> route(std::string_view section, HashedKey key) const;
    // Of the keys that it has or inherits. Null for a section that is neither an heir nor a parent.
    const KeyMarks* marks(std::string_view section) const;
    std::vector<Hop> parents(std::string_view section) const;
    bool is_parent(std::string_view section) const;

    const std::vector<Hop>& unknown_parents() const { return unknown_parents_; }
    const std::vector<NameCycle>& cycles() const { return cycles_; }
    // An index into those: one that the section is in, or inherits from.
    std::optional<int> cycle_above(std::string_view section) const;

private:
    struct Node {
        std::string_view name;
        KeyMarks marks;
        Written line;
        std::vector<int> parents;  // Without any that would close a cycle.
        int depth = -1;            // -1 until all its ancestors have been visited.
        std::optional<int> cycle;
        bool is_parent = false;
    };

    // A node, and how many of its parents have been tried.
    struct Visit {
        int node;
        std::size_t tried = 0;
    };

    const Node* node_called(std::string_view section) const;
    std::optional<int> add_node(std::string_view section);
    void complete(int first, std::vector<int>& place_on_path);
    void finish(Node& node);
    Written search(int first, HashedKey key) const;
    const Written* remembered(int node, HashedKey key) const;
    void remember(int node, HashedKey key, Written found) const;

    OwnKeys own_;
    std::vector<Node> nodes_;
    std::unordered_map<std::string_view, int> by_name_;
    std::vector<Hop> unknown_parents_;
    std::vector<NameCycle> cycles_;
    mutable std::map<std::pair<int, std::string>, Written> answers_;
};

}  // namespace tickscope
