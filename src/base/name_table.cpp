#include "base/name_table.h"

#include <algorithm>
#include <utility>

namespace tickscope {

void NameTable::add(std::uint32_t hash) {
    if (2 * links_.size() >= heads_.size()) reserve(std::max<std::size_t>(2 * links_.size(), 16));
    links_.push_back({hash, none});
    link(static_cast<int>(links_.size()) - 1);
}

void NameTable::reserve(std::size_t items) {
    if (2 * items <= heads_.size()) return;
    links_.reserve(items);
    heads_.assign(std::bit_ceil(2 * items), none);
    for (int item = 0; std::cmp_less(item, links_.size()); ++item) link(item);
}

void NameTable::link(int item) {
    links_[item].earlier = std::exchange(heads_[links_[item].hash & (heads_.size() - 1)], item);
}

}  // namespace tickscope
