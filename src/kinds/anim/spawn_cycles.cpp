#include "kinds/anim/spawn_cycles.h"

#include <ranges>

#include "kinds/anim/anim_delay.h"
#include "kinds/anim/anim_events.h"

namespace tickscope {
namespace {

// For each type, the links that its start event is sure to follow at once.
using SpawnLinks = std::vector<std::vector<SpawnCycle>>;

std::vector<SpawnCycle> immediate_spawns(const AnimType& type, const Profile& engine) {
    std::vector<SpawnCycle> links;
    Random unused;
    // A start delay is counted in the parent's stages, so a parent that never advances gives none.
    const bool never_waits = written_anim_delay(silently, type, engine, Pick::High, unused) == 0;
    for (const AnimEvent event : {AnimEvent::Middle, AnimEvent::Start}) {
        const bool by_middle = event == AnimEvent::Middle;
        if (by_middle && (type.is_thrown() || !std::ranges::contains(*type.middle_frames, 0))) continue;
        const SpawnList list = spawn_list(type, event);
        for (std::size_t entry = 0; entry < list.anims->size(); ++entry) {
            const auto index = (*list.anims)[entry].index;
            if (index && list.range(entry).least > 0 && (never_waits || list.delay(entry) == 0))
                links.push_back({*index, by_middle});
        }
    }
    return links;
}

// Every type, in the order in which a depth-first walk leaves it. A chain can be longer than the stack is deep.
std::vector<int> finishing_order(const SpawnLinks& links) {
    std::vector<int> order;
    std::vector<bool> seen(links.size());
    std::vector<std::pair<int, std::size_t>> path;
    for (int root = 0; std::cmp_less(root, links.size()); ++root) {
        if (!seen[root]) path.emplace_back(root, 0);
        while (!path.empty()) {
            const auto [at, taken] = path.back();
            seen[at] = true;
            if (taken == links[at].size()) {
                order.push_back(at);
                path.pop_back();
                continue;
            }
            ++path.back().second;
            if (const int next = links[at][taken].next; !seen[next]) path.emplace_back(next, 0);
        }
    }
    return order;
}

// Kosaraju's algorithm: types share a number if each leads to the other.
std::vector<int> mutual_groups(const SpawnLinks& links, const std::vector<int>& order) {
    std::vector<std::vector<int>> creators(links.size());
    for (int from = 0; std::cmp_less(from, links.size()); ++from) {
        for (const SpawnCycle& link : links[from]) creators[link.next].push_back(from);
    }
    std::vector<int> groups(links.size(), -1);
    for (const int root : std::views::reverse(order)) {
        for (std::vector<int> waiting{root}; !waiting.empty();) {
            const int at = waiting.back();
            waiting.pop_back();
            if (groups[at] >= 0) continue;
            groups[at] = root;
            waiting.append_range(creators[at]);
        }
    }
    return groups;
}

}  // namespace

void find_spawn_cycles(Mod& mod) {
    if (!mod.engine.has_animation_extensions) return;
    std::vector<AnimType>& types = mod.types_to_fill<AnimType>();
    SpawnLinks links;
    links.reserve(types.size());
    for (const AnimType& type : types) links.push_back(immediate_spawns(type, mod.engine));
    const std::vector<int> order = finishing_order(links);
    const std::vector<int> groups = mutual_groups(links, order);
    for (const int at : order) {
        for (const SpawnCycle& link : links[at]) {
            if (groups[link.next] == groups[at]) types[at].spawn_cycle = SpawnCycle{link.next, link.by_middle, true};
        }
    }
    // A type that is on no cycle is left after all those that it creates.
    for (const int at : order) {
        for (const SpawnCycle& link : links[at]) {
            if (!types[at].spawn_cycle && types[link.next].spawn_cycle) types[at].spawn_cycle = link;
        }
    }
}

std::string spawn_chain_text(const Mod& mod, int index) {
    constexpr std::size_t most_named = 8;
    std::string text = mod.type<AnimType>(index).id;
    for (std::set<int> seen; seen.insert(index).second;) {
        if (seen.size() == most_named) return text + " and so on";
        index = mod.type<AnimType>(index).spawn_cycle->next;
        text.append(" → ").append(mod.type<AnimType>(index).id);
    }
    return text;
}

OrHalt<void> check_spawn_cycle(const Calc& calc, const Mod& mod, int index) {
    const AnimType& type = mod.type<AnimType>(index);
    if (!type.spawn_cycle) return {};
    return stop(calc, HaltKind::SpawnCycle,
                text_of("Each of these creates the next as it starts, without end: {}.", spawn_chain_text(mod, index)),
                type.spawn_cycle->by_middle ? type.middle_anims : type.start_anims);
}

}  // namespace tickscope
