// Gives registered types their settings, one rules layer after another (docs/engine/ini.md, sections 3 and 4).
#pragma once

#include <utility>

#include "model/keys/key_table.h"
#include "model/mod.h"

namespace tickscope {

class TypeReader {
public:
    // Reads the globals.
    explicit TypeReader(Mod& loading);

    Mod& mod;
    SettingReader settings;

    // The three sections that a type reads in one pass.
    struct Sections {
        SectionView rules, art, image_art;
        const Source* image_hop;
        int pass;
    };

    const Globals& globals_after(int pass) const { return globals_by_pass_[pass]; }

    // One for each registered type, with its ID.
    template <class Type>
    std::vector<Type>& create(TypeKind kind, const Type& defaults) {
        std::vector<Type>& types = mod.types_to_fill<Type>(kind);
        types.assign(mod.registry.all(kind).size(), defaults);
        for (std::size_t i = 0; i < types.size(); ++i) types[i].id = mod.registry.all(kind)[i].id;
        return types;
    }

    template <class Type>
    void read_art(const KeyTable<Type>& table, Type& type, const Sections& sections) {
        table.read(type, Home::ImageArt, sections.image_art, settings, sections.image_hop);
        table.read(type, Home::Art, sections.art, settings);
    }

    // A pass whose file lacks the type's section skips the type, art included.
    template <class Type, class FinishPass>
    void read_passes(TypeId id, const KeyTable<Type>& table, Type& type, FinishPass finish_pass) {
        for (int pass = mod.registry[id].first_pass; std::cmp_less(pass, mod.layers.rules.tables().size()); ++pass) {
            SectionView rules(mod.layers.rules.tables()[pass], type.id);
            if (!rules.exists()) continue;
            type.has_section = true;
            table.read(type, Home::Rules, rules, settings);
            if (stands_in_for_real_section(pass, type.id)) continue;
            const Sections sections{std::move(rules),
                                    {mod.layers.art, type.id},
                                    {mod.layers.art, type.image_id()},
                                    type.image_id() == type.id ? nullptr : type.image.source,
                                    pass};
            read_art(table, type, sections);
            finish_pass(sections);
        }
    }

    // All that most kinds need.
    template <class Type>
    std::vector<Type>& read_all(TypeKind kind, const KeyTable<Type>& table) {
        std::vector<Type>& types = create(kind, table.defaults());
        for (int i = 0; std::cmp_less(i, types.size()); ++i)
            read_passes({kind, i}, table, types[i], [](const Sections&) {});
        return types;
    }

private:
    bool stands_in_for_real_section(int pass, std::string_view id) const;

    std::vector<Globals> globals_by_pass_;
};

}  // namespace tickscope
