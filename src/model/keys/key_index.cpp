#include "model/keys/key_index.h"

namespace tickscope {
namespace {

// Real keys of the game that are a letter or two from one that Tickscope reads.
constexpr std::string_view other_real_keys[]{"Crawls", "DeployFire", "Layer", "Walk"};

bool is_other_real_key(std::string_view key) {
    // Engine extensions spell their keys with a dot, such as PowersUp.Buildings.
    if (key.find('.') < key.size() - 1) return true;
    // The game reads as many upgrade slots as Upgrades asks for.
    const bool is_late_upgrade = key.starts_with("PowerUp") && key.size() > 7 && key[7] >= '4' && key[7] <= '9';
    // A rule of its own says that only the first four of these are read.
    const bool is_burst_delay = key.starts_with("BurstDelay") && key.size() > 10 && is_digit(key[10]);
    return is_late_upgrade || is_burst_delay || std::ranges::contains(other_real_keys, key);
}

// Every key starts with a letter.
std::size_t initial_of(std::string_view name) {
    const char initial = upper(name[0]);
    return initial >= 'A' && initial <= 'Z' ? initial - 'A' + 1 : 0;
}

}  // namespace

void KeyIndex::add(const Key& key) {
    keys_.push_back(&key);
    if (const int known = name_index(key.name); known != NameTable::none) {
        namesakes_[known].push_back(&key);
    } else {
        names_.add(key.hash);
        namesakes_.push_back({&key});
    }
    by_initial_[initial_of(key.name)].push_back(&key);
}

int KeyIndex::name_index(std::string_view name) const {
    return names_.find(hash_of(name), [&](int item) { return namesakes_[item].front()->name == name; });
}

std::span<const Key* const> KeyIndex::called(std::string_view name) const {
    const int known = name_index(name);
    return known == NameTable::none ? std::span<const Key* const>{} : namesakes_[known];
}

const Key* KeyIndex::meant_by(std::string_view written) const {
    written = bare_name(written);
    if (written.empty()) return nullptr;
    // Short keys differ from unrelated ones in their first letter: Gate and Rate, Wall and Fall.
    const std::vector<const Key*>& candidates = by_initial_[initial_of(written)];
    for (const Key* key : candidates) {
        if (key->name.size() == written.size() && same_ignoring_case(key->name, written)) return key;
    }
    if (written.size() < 4) return nullptr;
    const int limit = written.size() >= 10 ? 2 : 1;
    const Key* nearest = nullptr;
    int least = limit + 1;
    for (const Key* key : candidates) {
        if (std::abs(std::ssize(key->name) - std::ssize(written)) > limit) continue;
        const int distance = edit_distance(key->name, written, limit);
        if (distance < least) nearest = key;
        least = std::min(least, distance);
    }
    return nearest && !is_other_real_key(written) ? nearest : nullptr;
}

}  // namespace tickscope
