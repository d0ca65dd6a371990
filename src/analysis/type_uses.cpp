#include "analysis/type_uses.h"

#include <algorithm>
#include <set>

#include "model/keys/global_keys.h"
#include "model/layers/naming_keys.h"
#include "play/kinds.h"

namespace tickscope {
namespace {

struct NamedType {
    std::string_view key;
    TypeId type;
};

void add_named_types(std::vector<NamedType>& all, const Mod& mod, std::string_view key, TypeKind kind,
                     std::string_view value, bool is_list) {
    for (const std::string_view name : is_list ? split(value, ',') : std::vector{value}) {
        if (const auto index = name.empty() ? std::nullopt : mod.registry.find(kind, name))
            all.push_back({key, {kind, *index}});
    }
}

// `values` are the keys that Tickscope reads. The naming keys add those that only create a type, such as Explosion.
std::vector<NamedType> types_named_in(const Mod& mod, std::span<const Citation> values, const SectionView& section,
                                      std::span<const NamingKey> naming_keys) {
    std::vector<NamedType> all;
    std::vector<std::string_view> keys_read;
    for (const Citation& value : values) {
        const Format& format = value.key->format;
        const bool is_list = format.reader == Reader::TypeNames;
        if (!is_list && format.reader != Reader::TypeName && format.reader != Reader::StrictTypeName) continue;
        keys_read.emplace_back(value.key->name);
        // A damaged form that is not written is a copy of the healthy one.
        const bool is_copy = value.written() && value.source->entry->key != value.key->name;
        if (value.written() && !is_copy) add_named_types(all, mod, value.key->name, format.names, value.value, is_list);
    }
    for (const NamingKey& key : naming_keys) {
        const IniEntry* entry = section.find(key.key).entry;
        if (!entry || !has_quirk(mod.engine, key.needs) || std::ranges::contains(keys_read, key.key)) continue;
        add_named_types(all, mod, key.key, key.creates, trimmed(first_characters(entry->value, key.most_characters)),
                        key.form == NamingKey::Form::List);
    }
    return all;
}

}  // namespace

std::vector<TypeUse> uses_of(const Mod& mod, TypeId user) {
    const Registration& registration = mod.registry[user];
    if (registration.first_pass == Registration::never) return {};
    const SectionView section(has_section_in_art(user.kind) ? mod.layers.art : mod.layers.rules, registration.id);
    const std::vector<Citation> values = find_kind(user.kind) ? values_of(mod, user) : std::vector<Citation>{};
    std::vector<TypeUse> uses;
    for (const auto& [key, type] : types_named_in(mod, values, section, naming_keys_of(user.kind))) {
        if (const TypeUse use{user, key, type}; !std::ranges::contains(uses, use)) uses.push_back(use);
    }
    return uses;
}

UsedBy::UsedBy(const Mod& mod) {
    for (const TypeKind kind : type_kind_names.values())
        users_[static_cast<int>(kind)].resize(mod.registry.all(kind).size());
    for (const TypeKind kind : type_kind_names.values()) {
        for (int index = 0; index < std::ssize(mod.registry.all(kind)); ++index) {
            for (const TypeUse& use : uses_of(mod, {kind, index})) users_of(use.used).types.push_back(use);
        }
    }
    const auto add_section = [&](Home home, std::span<const NamingKey> naming_keys) {
        std::vector<Citation> values = global_keys().values_in(mod.globals);
        std::erase_if(values, [&](const Citation& value) { return value.key->home != home; });
        const std::string_view section = global_section(home);
        for (const auto& [key, type] : types_named_in(mod, values, {mod.layers.rules, section}, naming_keys)) {
            std::vector<GlobalUse>& known = users_of(type).globals;
            if (known.empty() || known.back().key != key) known.push_back({section, key});
        }
    };
    add_section(Home::General, naming_keys_of_general());
    add_section(Home::AudioVisual, naming_keys_of_audio_visual());
    add_section(Home::CombatDamage, naming_keys_of_combat_damage());
}

std::span<const TypeUse> UsedBy::types(TypeId used) const { return users_of(used).types; }

std::span<const GlobalUse> UsedBy::globals(TypeId used) const { return users_of(used).globals; }

std::vector<TypeUse> UsedBy::indirect(TypeId used) const {
    std::vector<TypeId> waiting{used};
    std::set<TypeId> seen{used};
    std::vector<TypeUse> all;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        for (const TypeUse& use : types(waiting[next])) {
            if (!seen.insert(use.user).second) continue;
            waiting.push_back(use.user);
            if (next > 0) all.push_back(use);
        }
    }
    return all;
}

}  // namespace tickscope
