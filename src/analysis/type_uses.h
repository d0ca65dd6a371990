// "Where is this used?": which types name which, and by which key.
#pragma once

#include <string_view>
#include <vector>

#include "model/mod.h"

namespace tickscope {

// A key that names a type. Its views are of constants.
struct TypeUse {
    TypeId user;
    std::string_view key;
    TypeId used;

    bool operator==(const TypeUse&) const = default;
};

struct GlobalUse {
    std::string_view section, key;
};

// The keys of `user` that are in force and name a type, whether or not Tickscope plays what they name.
std::vector<TypeUse> uses_of(const Mod& mod, TypeId user);

// It reads the whole mod.
class UsedBy {
public:
    explicit UsedBy(const Mod& mod);

    std::span<const TypeUse> types(TypeId used) const;
    // Those that use them, and so on, nearest first. Each type comes once.
    std::vector<TypeUse> indirect(TypeId used) const;
    std::span<const GlobalUse> globals(TypeId used) const;

private:
    struct Users {
        std::vector<TypeUse> types;
        std::vector<GlobalUse> globals;
    };

    const Users& users_of(TypeId used) const { return users_[static_cast<int>(used.kind)][used.index]; }
    Users& users_of(TypeId used) { return users_[static_cast<int>(used.kind)][used.index]; }

    std::array<std::vector<Users>, type_kind_count> users_;
};

}  // namespace tickscope
