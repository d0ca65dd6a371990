#include "model/layers/registry.h"

#include <algorithm>
#include <utility>

#include "formats/ini_values.h"
#include "model/layers/game_folders.h"
#include "model/layers/naming_keys.h"

namespace tickscope {
namespace {

constexpr std::size_t id_characters = 24;
constexpr std::size_t list_value_characters = 31;

}  // namespace

Registry::Registry(const Layers& layers, const Profile& engine) : engine_(engine) {
    int pass = 0;
    for (const TablePointer& table : layers.rules.tables()) run_pass(layers, table, pass++);
    // The game always has a map, and animations named late in the last file read their art only then.
    if (std::ranges::none_of(
            layers.rules, [](const IniFilePointer& file) { return is_map(*file) || is_client_option(file->name()); })) {
        run_pass(layers, std::make_shared<const Table>(std::make_shared<const IniFile>("", "")), pass);
    }
}

std::optional<int> Registry::find(TypeKind kind, std::string_view name) const {
    const std::string_view id = first_characters(name, id_characters);
    return kinds_[static_cast<int>(kind)].find(id, hash_ignoring_case(id));
}

std::optional<int> Registry::Kind::find(std::string_view id, std::uint32_t hash) const {
    const int* found = by_name.find(hash, [&](int index) { return same_ignoring_case(types[index].id, id); });
    return found ? std::optional(*found) : std::nullopt;
}

void Registry::run_pass(const Layers& layers, const TablePointer& table, int pass) {
    for (const TypeKind kind : type_kind_names.values()) {
        if (type_list_names[kind].empty()) continue;
        for (const Written& item : table->entries(type_list_names[kind])) {
            const std::string_view name = trimmed(first_characters(item.entry->value, list_value_characters));
            if (!means_no_type(name)) create(kind, name, item, type_list_names[kind], true);
        }
    }
    follow({table, "General"}, naming_keys_of_general());
    for (const TypeKind kind : type_kind_names.values()) {
        // The list grows as it is walked.
        for (int index = 0; std::cmp_less(index, all(kind).size()); ++index)
            read_type(layers, table, {kind, index}, pass);
    }
    follow({table, "CombatDamage"}, naming_keys_of_combat_damage());
    follow({table, "AudioVisual"}, naming_keys_of_audio_visual());
}

void Registry::read_type(const Layers& layers, const TablePointer& table, TypeId type, int pass) {
    Registration& registration = kinds_[static_cast<int>(type.kind)].types[type.index];
    registration.first_pass = std::min(registration.first_pass, pass);
    const bool in_art = has_section_in_art(type.kind);
    if (in_art && registration.first_pass < pass) return;  // Its art has not changed since.

    const SectionView section = in_art ? SectionView(layers.art, registration.id) : SectionView(table, registration.id);
    follow(section, naming_keys_of(type.kind));
    if (type.kind != TypeKind::Projectile) return;
    if (const IniEntry* image = section.find("Image").entry) {
        follow({layers.art, first_characters(image->value, id_characters)}, naming_keys_of_projectile_art());
    }
}

void Registry::follow(const SectionView& section, std::span<const NamingKey> keys) {
    if (!section.exists()) return;
    for (const NamingKey& key : keys) {
        const Written written = section.find(key.key);
        if (!written.entry || !has_quirk(engine_, key.needs)) continue;
        const std::string_view value = trimmed(first_characters(written.entry->value, key.most_characters));
        const auto mention = [&](std::string_view name) {
            const bool is_none = key.form == NamingKey::Form::OnlyBracketedNone ? same_ignoring_case(name, "<none>")
                                                                                : means_no_type(name);
            if (!is_none) create(key.creates, name, written, section.name(), false);
        };
        key.form == NamingKey::Form::List ? void(std::ranges::for_each(split(value, ','), mention)) : mention(value);
    }
}

void Registry::create(TypeKind kind, std::string_view name, Written by, std::string_view read_in, bool listed) {
    Kind& known = kinds_[static_cast<int>(kind)];
    const std::string_view id = first_characters(name, id_characters);
    const std::uint32_t hash = hash_ignoring_case(id);
    const std::optional<int> earlier = known.find(id, hash);
    // A long name never matches its stored form, so each mention makes another type. Here a mention counts
    // once, or a section that names itself at length would add types for ever.
    const bool is_new_long_mention = id.size() < name.size() && long_mentions_.insert(name.data()).second;
    if (!earlier || is_new_long_mention) {
        if (!earlier) known.by_name.add(hash, static_cast<int>(known.types.size()));
        known.types.push_back({std::string(id), listed, by, read_in});
    } else if (listed) {
        known.types[*earlier].listed = true;
    }
}

}  // namespace tickscope
