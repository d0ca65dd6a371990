// A loaded mod: every type as the game would hold it once a scenario has started. play/load_mod.h makes one.
#pragma once

#include <deque>

#include "engine/profile.h"
#include "model/globals.h"
#include "model/layers/registry.h"
#include "model/object_type.h"
#include "model/theater.h"

namespace tickscope {

class Kind;  // sim/kind.h

// By TypeKind. Null for a kind of which Tickscope knows only the names.
using KindTable = std::array<const Kind*, type_kind_count>;

// That a snippet's section was taken to be a type.
struct Assumption {
    std::string section;
    Diagnostic note;
};

// Settings point into the mod's files and sources, so a mod never moves.
class Mod {
public:
    Mod(Layers files, const Profile& profile, const KindTable& kind_table);
    Mod(const Mod&) = delete;
    Mod& operator=(const Mod&) = delete;

    Layers layers;
    const Profile& engine;
    const KindTable& kinds;
    Registry registry;
    std::vector<Assumption> assumptions;
    std::deque<Source> sources;

    std::vector<Theater> theaters;
    Theater theater;
    std::vector<HouseColour> house_colours;
    Globals globals;

    // These are for a kind that has a folder in kinds/. Its types are in the registry's order.
    const Kind& kind_of(TypeId type) const { return *kinds[static_cast<int>(type.kind)]; }
    const ObjectType& object(TypeId type) const { return types_[static_cast<int>(type.kind)]->at(type.index); }

    template <class Type>
    const std::vector<Type>& types(TypeKind kind = Type::kind) const {
        return static_cast<const ListOf<Type>&>(*types_[static_cast<int>(kind)]).types;
    }

    template <class Type>
    const Type& type(int index) const {
        return types<Type>()[index];
    }

    // While loading.
    template <class Type>
    std::vector<Type>& types_to_fill(TypeKind kind = Type::kind) {
        std::unique_ptr<List>& list = types_[static_cast<int>(kind)];
        if (!list) list = std::make_unique<ListOf<Type>>();
        return static_cast<ListOf<Type>&>(*list).types;
    }

    // What stops the game before anything plays, or null.
    const Diagnostic* stop_at_loading() const {
        const auto found = std::ranges::find(layers.problems, Severity::Error, &Diagnostic::severity);
        return found == layers.problems.end() ? nullptr : &*found;
    }

    // Whether a snippet's section was taken to be this type.
    bool is_inferred(TypeId type) const { return is_assumed(*registry[type].created_by.file); }

private:
    struct List {
        virtual ~List() = default;
        virtual const ObjectType& at(int index) const = 0;
    };

    template <class Type>
    struct ListOf final : List {
        const ObjectType& at(int index) const override { return types[index]; }
        std::vector<Type> types;
    };

    std::array<std::unique_ptr<List>, type_kind_count> types_;
};

using ModPointer = std::shared_ptr<const Mod>;

}  // namespace tickscope
