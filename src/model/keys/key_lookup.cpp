#include <algorithm>
#include <array>

#include "model/keys/key_tables.h"

namespace tickscope {
namespace {

// Real keys of the game that are a letter or two from one that Tickscope reads.
constexpr std::string_view other_real_keys[]{"DeployFire", "Layer", "Walk"};

bool is_other_real_key(std::string_view key) {
    // Engine extensions spell their keys with a dot, such as PowersUp.Buildings.
    if (key.find('.') < key.size() - 1) return true;
    // The game reads as many upgrade slots as Upgrades asks for.
    const bool is_late_upgrade = key.starts_with("PowerUp") && key.size() > 7 && key[7] >= '4' && key[7] <= '9';
    return is_late_upgrade || std::ranges::contains(other_real_keys, key);
}

class KeyIndex {
public:
    template <class Type>
    KeyIndex& add(const KeyTable<Type>& table) {
        for (const auto& row : table.rows()) {
            keys.push_back(&row.key);
            if (const int known = name_index(row.key.name); known != NameTable::none) {
                namesakes_[known].push_back(&row.key);
            } else {
                names_.add(row.key.hash);
                namesakes_.push_back({&row.key});
            }
            by_initial_[initial_of(row.key.name)].push_back({row.key.name, &row.key});
        }
        return *this;
    }

    std::span<const Key* const> called(std::string_view name) const {
        const int known = name_index(name);
        return known == NameTable::none ? std::span<const Key* const>{} : namesakes_[known];
    }

    const Key* meant_by(std::string_view written) const {
        written = bare_name(written);
        if (written.empty()) return nullptr;
        // Short keys differ from unrelated ones in their first letter: Gate and Rate, Wall and Fall.
        const auto& candidates = by_initial_[initial_of(written)];
        for (const auto& [name, key] : candidates) {
            if (name.size() == written.size() && same_ignoring_case(name, written)) return key;
        }
        if (written.size() < 4) return nullptr;
        const int limit = written.size() >= 10 ? 2 : 1;
        const Key* nearest = nullptr;
        int least = limit + 1;
        for (const auto& [name, key] : candidates) {
            if (std::abs(std::ssize(name) - std::ssize(written)) > limit) continue;
            const int distance = edit_distance(name, written, limit);
            if (distance < least) nearest = key;
            least = std::min(least, distance);
        }
        return nearest && !is_other_real_key(written) ? nearest : nullptr;
    }

    std::vector<const Key*> keys;

private:
    // Every key starts with a letter.
    static std::size_t initial_of(std::string_view name) {
        const char initial = upper(name[0]);
        return initial >= 'A' && initial <= 'Z' ? initial - 'A' + 1 : 0;
    }

    int name_index(std::string_view name) const {
        return names_.find(hash_of(name), [&](int item) { return namesakes_[item].front()->name == name; });
    }

    std::array<std::vector<std::pair<std::string_view, const Key*>>, 27> by_initial_;
    NameTable names_;
    std::vector<std::vector<const Key*>> namesakes_;
};

KeyIndex index_keys(TypeKind kind) {
    KeyIndex index;
    if (is_unit(kind)) return index.add(unit_keys());
    switch (kind) {
    case TypeKind::Anim: return index.add(anim_keys());
    case TypeKind::VoxelAnim: return index.add(voxel_anim_keys());
    case TypeKind::Particle: return index.add(particle_keys());
    case TypeKind::ParticleSystem: return index.add(particle_system_keys());
    case TypeKind::Weapon: return index.add(weapon_keys());
    case TypeKind::Building:
        index.add(building_keys());
        for (const Slot slot : slot_names.values()) index.add(attachment_keys(slot));
        return index;
    default: return index;
    }
}

const KeyIndex& key_index(TypeKind kind) {
    static const std::vector<KeyIndex> indexes = [] {
        std::vector<KeyIndex> all(type_kind_count);
        std::ranges::transform(type_kind_names.values(), all.begin(), index_keys);
        return all;
    }();
    return indexes[static_cast<int>(kind)];
}

}  // namespace

std::span<const Key* const> keys_of(TypeKind kind) { return key_index(kind).keys; }

std::span<const Key* const> keys_called(TypeKind kind, std::string_view name) { return key_index(kind).called(name); }

const Key* key_meant_by(TypeKind kind, std::string_view written) { return key_index(kind).meant_by(written); }

const Key* global_key_meant_by(std::string_view written) {
    static const KeyIndex index = KeyIndex().add(global_keys());
    return index.meant_by(written);
}

}  // namespace tickscope
