#include "model/layers/ancestry.h"

#include "base/format.h"
#include "base/text.h"

namespace tickscope {

NameCycle cycle_of(Written line, std::size_t length, const std::function<std::string_view(std::size_t)>& name_at) {
    constexpr std::size_t most_named = 8;
    std::vector<std::string> names;
    names.reserve(most_named + 2);
    for (std::size_t i = 0; i < std::min(length, most_named); ++i) names.push_back(excerpt(name_at(i)));
    if (length > most_named) names.push_back(text_of("{} more", length - most_named));
    names.push_back(excerpt(name_at(0)));
    return {line, joined(names, " → ")};
}

Ancestry::Ancestry(std::span<const Heir> heirs, OwnKeys own) : own_(std::move(own)) {
    for (const Heir& heir : heirs) {
        const auto child = add_node(heir.section);
        if (!child) continue;
        nodes_[*child].line = heir.line;
        for (const std::string_view name : heir.parents) {
            if (const auto parent = add_node(name)) {
                nodes_[*child].parents.push_back(*parent);
                nodes_[*parent].is_parent = true;
            } else {
                unknown_parents_.push_back({heir.line, name});
            }
        }
    }
    std::vector<int> place_on_path(nodes_.size(), -1);
    for (int node = 0; std::cmp_less(node, nodes_.size()); ++node) {
        if (nodes_[node].depth < 0) complete(node, place_on_path);
    }
}

std::optional<int> Ancestry::add_node(std::string_view section) {
    if (const auto known = by_name_.find(section); known != by_name_.end()) return known->second;
    const auto marks = own_.marks(section);
    if (!marks) return std::nullopt;
    nodes_.push_back({section, *marks});
    return by_name_[section] = static_cast<int>(nodes_.size()) - 1;
}

void Ancestry::complete(int first, std::vector<int>& place_on_path) {
    std::vector<Visit> path{{first}};
    place_on_path[first] = 0;
    while (!path.empty()) {
        Node& node = nodes_[path.back().node];
        if (path.back().tried == node.parents.size()) {
            finish(node);
            path.pop_back();
            continue;
        }
        int& parent = node.parents[path.back().tried++];
        if (nodes_[parent].depth >= 0) continue;
        if (place_on_path[parent] < 0) {
            place_on_path[parent] = static_cast<int>(path.size());
            path.push_back({parent});
            continue;
        }
        const auto loop = std::span(path).subspan(place_on_path[std::exchange(parent, -1)]);
        if (node.cycle) continue;
        node.cycle = static_cast<int>(cycles_.size());
        cycles_.push_back(cycle_of(node.line, loop.size(), [&](std::size_t i) { return nodes_[loop[i].node].name; }));
    }
}

void Ancestry::finish(Node& node) {
    std::erase(node.parents, -1);
    node.depth = 0;
    for (const int parent : node.parents) {
        node.marks.add(nodes_[parent].marks);
        node.depth = std::max(node.depth, nodes_[parent].depth + 1);
        if (!node.cycle) node.cycle = nodes_[parent].cycle;
    }
}

const Ancestry::Node* Ancestry::node_called(std::string_view section) const {
    const auto found = by_name_.find(section);
    return found == by_name_.end() ? nullptr : &nodes_[found->second];
}

const Written* Ancestry::remembered(int node, HashedKey key) const {
    const auto found = answers_.empty() ? answers_.end() : answers_.find({node, std::string(key.text)});
    return found == answers_.end() ? nullptr : &found->second;
}

// Only at forks and every so often along a chain, which is enough to keep each later search short.
void Ancestry::remember(int node, HashedKey key, Written found) const {
    constexpr int longest_stretch = 16;
    if (nodes_[node].parents.size() > 1 || nodes_[node].depth % longest_stretch == longest_stretch - 1)
        answers_.insert({{node, std::string(key.text)}, found});
}

Written Ancestry::search(int first, HashedKey key) const {
    if (!nodes_[first].marks.may_have(key)) return {};
    if (const Written* known = remembered(first, key)) return *known;
    Written found;
    for (std::vector<Visit> path{{first}}; !path.empty();) {
        Visit& visit = path.back();
        if (found.entry || visit.tried == nodes_[visit.node].parents.size()) {
            remember(visit.node, key, found);
            path.pop_back();
            continue;
        }
        const int parent = nodes_[visit.node].parents[visit.tried++];
        if (!nodes_[parent].marks.may_have(key)) continue;
        found = own_.find(nodes_[parent].name, key);
        if (found.entry) continue;
        const Written* known = remembered(parent, key);
        known ? void(found = *known) : path.push_back({parent});
    }
    return found;
}

Written Ancestry::inherited(std::string_view section, HashedKey key) const {
    const Node* node = node_called(section);
    return node ? search(static_cast<int>(node - nodes_.data()), key) : Written{};
}

std::vector<Hop> Ancestry::route(std::string_view section, HashedKey key) const {
    std::vector<Hop> hops;
    const auto has_it = [&](int node) { return own_.find(nodes_[node].name, key).entry != nullptr; };
    for (const Node* node = node_called(section); node;) {
        const auto parent =
            std::ranges::find_if(node->parents, [&](int each) { return has_it(each) || search(each, key).entry; });
        if (parent == node->parents.end()) break;
        hops.push_back({node->line, nodes_[*parent].name});
        node = has_it(*parent) ? nullptr : &nodes_[*parent];
    }
    return hops;
}

const KeyMarks* Ancestry::marks(std::string_view section) const {
    const Node* node = node_called(section);
    return node ? &node->marks : nullptr;
}

std::vector<Hop> Ancestry::parents(std::string_view section) const {
    std::vector<Hop> hops;
    if (const Node* node = node_called(section)) {
        for (const int parent : node->parents) hops.push_back({node->line, nodes_[parent].name});
    }
    return hops;
}

bool Ancestry::is_parent(std::string_view section) const {
    const Node* node = node_called(section);
    return node && node->is_parent;
}

std::optional<int> Ancestry::cycle_above(std::string_view section) const {
    const Node* node = node_called(section);
    return node ? node->cycle : std::nullopt;
}

}  // namespace tickscope
