// Which types exist, in what order, and from which pass on each reads its section (docs/engine/ini.md, section 5).
#pragma once

#include <limits>
#include <optional>
#include <set>

#include "engine/profile.h"
#include "model/layers/layers.h"
#include "model/type_kind.h"

namespace tickscope {

struct Registration {
    static constexpr int never = std::numeric_limits<int>::max();

    std::string id;  // As first spelled, which is how its section is looked up.
    bool listed = false;
    Written created_by;
    std::string_view read_in;  // The section that has that line, or inherits it.
    int first_pass = never;    // An index into the rules' tables; one past the end is the empty map.
};

struct NamingKey;

class Registry {
public:
    Registry(const Layers& layers, const Profile& engine);

    const std::vector<Registration>& all(TypeKind kind) const { return kinds_[static_cast<int>(kind)].types; }
    const Registration& operator[](TypeId type) const { return all(type.kind)[type.index]; }

    // In any case. A name that is too long finds the type made from its first 24 characters.
    std::optional<int> find(TypeKind kind, std::string_view name) const;

private:
    struct Kind {
        std::vector<Registration> types;
        NameIndex<int> by_name;  // The first type to have each.

        std::optional<int> find(std::string_view id, std::uint32_t hash) const;
    };

    void run_pass(const Layers& layers, const TablePointer& table, int pass);
    void read_type(const Layers& layers, const TablePointer& table, TypeId type, int pass);
    void follow(const SectionView& section, std::span<const NamingKey> keys);
    void create(TypeKind kind, std::string_view name, Written by, std::string_view read_in, bool listed);

    const Profile& engine_;
    std::array<Kind, type_kind_count> kinds_;
    std::set<const char*> long_mentions_;
};

}  // namespace tickscope
