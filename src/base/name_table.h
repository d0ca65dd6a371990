// Hashing for the short names of an INI file, and an index of items by such a hash.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace tickscope {

// `ignored_bits` are set in every byte first. The case bit gives one hash to all spellings of a name.
inline std::uint32_t hash_of(std::string_view name, std::uint8_t ignored_bits = 0) {
    std::uint64_t hash = name.size();
    const auto mix = [&](std::uint64_t bytes) {
        hash = (std::rotl(hash, 29) ^ (bytes | ignored_bits * 0x0101010101010101U)) * 0x9E3779B97F4A7C15U;
    };
    const auto read = [&]<class Word>(std::size_t at, Word word) -> std::uint64_t {
        std::memcpy(&word, name.data() + at, sizeof word);
        return word;
    };
    if (name.size() >= 8) {
        for (std::size_t at = 0; at + 8 < name.size(); at += 8) mix(read(at, std::uint64_t{}));
        mix(read(name.size() - 8, std::uint64_t{}));
    } else if (name.size() >= 4) {
        mix(read(0, std::uint32_t{}) << 32 | read(name.size() - 4, std::uint32_t{}));
    } else if (!name.empty()) {
        const std::uint8_t byte = 0;
        mix(read(0, byte) << 16 | read(name.size() / 2, byte) << 8 | read(name.size() - 1, byte));
    }
    // A product's low bits know nothing of the last bytes, which is where numbered names differ.
    return static_cast<std::uint32_t>(((hash ^ hash >> 32) * 0x9E3779B97F4A7C15U) >> 32);
}

inline std::uint32_t hash_ignoring_case(std::string_view name) { return hash_of(name, 'a' - 'A'); }

// Finds items by hash. It holds only their numbers, from 0 in the order added; the items are the caller's.
class NameTable {
public:
    static constexpr int none = -1;

    // The latest item with this hash, and then each earlier one.
    int first(std::uint32_t hash) const {
        return heads_.empty() ? none : from(heads_[hash & (heads_.size() - 1)], hash);
    }
    int next(int item) const { return from(links_[item].earlier, links_[item].hash); }

    template <class Matches>
    int find(std::uint32_t hash, Matches matches) const {
        int item = first(hash);
        while (item != none && !matches(item)) item = next(item);
        return item;
    }

    void add(std::uint32_t hash);
    void reserve(std::size_t items);

private:
    struct Link {
        std::uint32_t hash;
        int earlier;
    };

    int from(int item, std::uint32_t hash) const {
        while (item != none && links_[item].hash != hash) item = links_[item].earlier;
        return item;
    }
    void link(int item);

    std::vector<int> heads_;
    std::vector<Link> links_;
};

// A NameTable that holds its items too. They may share a hash without sharing a name.
template <class Item>
class NameIndex {
public:
    Item& add(std::uint32_t hash, Item item) {
        table_.add(hash);
        return items_.emplace_back(std::move(item));
    }
    void reserve(std::size_t items) {
        table_.reserve(items);
        items_.reserve(items);
    }

    // The latest item with this hash that matches, or null.
    template <class Matches>
    const Item* find(std::uint32_t hash, Matches matches) const {
        const int found = table_.find(hash, [&](int item) { return matches(items_[item]); });
        return found == NameTable::none ? nullptr : &items_[found];
    }

    template <class Visit>
    void for_each(std::uint32_t hash, Visit visit) const {
        for (int item = table_.first(hash); item != NameTable::none; item = table_.next(item)) visit(items_[item]);
    }

private:
    NameTable table_;
    std::vector<Item> items_;
};

}  // namespace tickscope
