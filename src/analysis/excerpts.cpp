#include "analysis/excerpts.h"

#include "model/layers/naming_keys.h"
#include "play/kinds.h"
#include "play/snippets.h"
#include "project/key_edits.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::size_t image_id_characters = 24;

bool is_key_of(TypeKind kind, std::string_view name, bool is_art) {
    return std::ranges::any_of(keys_of(kind).called(name),
                               [&](const Key* key) { return is_in_art(key->home) == is_art; });
}

}  // namespace

Excerpts::Excerpts(const Mod& mod, TypeId subject, const Script& script) : mod_(mod) {
    gather_types(subject, script);
    keep_creations();
    for (const TypeId type : types_) keep_keys_of(type);
    keep_globals(subject);
}

void Excerpts::gather_types(TypeId subject, const Script& script) {
    std::set<TypeId> seen;
    const auto add = [&](TypeId first) {
        for (const TypeId type : types_played_with(mod_, first)) {
            if (seen.insert(type).second) types_.push_back(type);
        }
    };
    add(subject);
    for (const WeaponRange& range : weapon_ranges(mod_, subject)) {
        add(range.weapon);
        add(range.starts);
    }
    std::ranges::for_each(mod_.kind_of(subject).also_needs(mod_, subject.index, script), add);
}

void Excerpts::keep(Written written) {
    const auto [file, entry] = written;
    if (!entry) return;
    lines_[{file, entry->line}] = {file->section_of(*entry).name,
                                   std::string(entry->key).append("=").append(entry->value)};
}

void Excerpts::keep_key(const std::vector<IniFilePointer>& files, std::string_view section, std::string_view key) {
    for (const Written& written : SectionView(files, section).history(key)) keep(written);
}

void Excerpts::keep_section(const IniFile& file, std::string_view name, TypeId type, bool is_art) {
    const IniSection* section = file.section(name);
    if (!section) return;
    // A snippet's kind is inferred from all its keys.
    const bool whole = mod_.is_inferred(type);
    bool any = false;
    for (int index = section->first; index >= 0; index = file.entries()[index].next) {
        const IniEntry& entry = file.entries()[index];
        if (!whole && !is_key_of(type.kind, entry.key, is_art)) continue;
        keep({&file, &entry});
        any = true;
    }
    // That a section exists at all resets keys, and has a structure read its art and time its buildup again.
    if (!any) keep({&file, file.entries_of(*section).front()});
}

void Excerpts::keep_keys_of(TypeId type) {
    const ObjectType& object = mod_.object(type);
    const bool in_art = has_section_in_art(type.kind);
    std::set<std::string_view> art_sections{object.id};
    // Art that an earlier layer's Image= led to still counts.
    for (const Source* image = object.image.source; image; image = image->overrode)
        art_sections.insert(trimmed(first_characters(image->text, image_id_characters)));
    for (const IniFilePointer& file : mod_.layers.rules) {
        if (!in_art || mod_.is_inferred(type)) keep_section(*file, object.id, type, false);
    }
    const bool has_art_section = mod_.kind_of(type).has_art_section() || mod_.is_inferred(type);
    for (const std::string_view name : art_sections) {
        if (has_art_section && (name == object.id || !in_art)) {
            for (const IniFilePointer& file : mod_.layers.art) keep_section(*file, name, type, true);
            continue;
        }
        for (const Key* key : keys_of(type.kind).all()) {
            if (key->home == Home::ImageArt) keep_key(mod_.layers.art, name, key->name);
        }
    }
}

// A type that no list names is created, and first read, as it was: by the same line of the same section.
// A chain of such types can be longer than the stack is deep, so this does not recurse.
void Excerpts::keep_creations() {
    std::set<TypeId> created;
    std::set<TypeId> listed_later;
    for (std::vector<TypeId> waiting = types_; !waiting.empty();) {
        const TypeId type = waiting.back();
        waiting.pop_back();
        if (!created.insert(type).second) continue;
        const Registration& registration = mod_.registry[type];
        const auto [file, entry] = registration.created_by;
        keep(registration.created_by);
        if (file->section_of(*entry).name == type_list_names[type.kind]) continue;
        keep_creator(*file, *entry, waiting);
        if (registration.listed) listed_later.insert(type);
    }
    if (!listed_later.empty()) keep_list_entries(listed_later);
}

void Excerpts::keep_list_entries(const std::set<TypeId>& types) {
    for (const TypeKind kind : type_kind_names.values()) {
        const SectionView lists(mod_.layers.rules, type_list_names[kind]);
        for (const auto& [layer, section] : lists.parts()) {
            for (const IniEntry* item : layer->entries_of(*section)) {
                const auto index = mod_.registry.find(kind, item->value);
                if (index && types.contains({kind, *index})) keep({layer, item});
            }
        }
    }
}

void Excerpts::keep_creator(const IniFile& file, const IniEntry& entry, std::vector<TypeId>& creators) {
    const std::string_view section = file.section_of(entry).name;
    for (const TypeKind kind : type_kind_names.values()) {
        if (!std::ranges::contains(naming_keys_of(kind), entry.key, &NamingKey::key)) continue;
        if (const auto index = mod_.registry.find(kind, section)) creators.push_back({kind, *index});
    }
    if (!std::ranges::contains(naming_keys_of_projectile_art(), entry.key, &NamingKey::key)) return;
    const std::vector<Registration>& projectiles = mod_.registry.all(TypeKind::Projectile);
    for (int index = 0; index < std::ssize(projectiles); ++index) {
        for (const Written& image : SectionView(mod_.layers.rules, projectiles[index].id).history("Image")) {
            if (image.entry->replaced || first_characters(image.entry->value, image_id_characters) != section) continue;
            keep(image);
            creators.push_back({TypeKind::Projectile, index});
        }
    }
}

void Excerpts::keep_globals(TypeId subject) {
    const std::vector<IniFilePointer>& rules = mod_.layers.rules;
    for (const Key* key : global_keys_played_with(mod_, subject))
        keep_key(rules, section_for(mod_, subject, *key), key->name);
    // A global that names a type, as WallTower does, also decides how that type's animations look alone.
    for (const TypeId type : types_) {
        for (const Citation& global : mod_.kind_of(type).globals_read(mod_, type.index)) {
            if (global.key->format.reader == Reader::TypeName)
                keep_key(rules, section_for(mod_, type, *global.key), global.key->name);
        }
    }
    const SectionView theaters(rules, "Theaters");
    for (const auto& [file, list] : theaters.parts()) {
        for (const IniEntry* theater : file->entries_of(*list)) {
            keep({file, theater});
            for (const char* key : {"Suffix", "ImageLetter", "Root", "IsoRoot"}) keep_key(rules, theater->value, key);
        }
    }
    for (const IniFilePointer& file : rules) {
        for (const char* name : {"Basic", "Map"}) {
            const IniSection* sign_of_a_map = file->section(name);
            if (sign_of_a_map && is_map(*file)) keep({file.get(), &file->entries()[sign_of_a_map->first]});
        }
    }
}

void Excerpts::keep_colour(std::string_view name) { keep_key(mod_.layers.rules, "Colors", name); }

void Excerpts::keep_line(const Place& place) {
    for (const IniFile* file : mod_.layers.files()) {
        if (file->name() != place.file) continue;
        const auto entry = std::ranges::lower_bound(file->entries(), place.line, {}, &IniEntry::line);
        if (entry != file->entries().end() && entry->line == place.line) return keep({file, &*entry});
        for (const DiscardedLine& line : file->discarded()) {
            if (line.line != place.line) continue;
            lines_[{file, line.line}] = {line.section, std::string(line.text),
                                         line.why == DiscardedLine::Why::AfterHeader};
            return;
        }
        if (entry == file->entries().end()) return;
        for (const IniEntry* below : file->entries_of(file->section_of(*entry))) {
            const auto knows_it = [&](TypeId type) { return keys_of(type.kind).meant_by(below->key) != nullptr; };
            if (std::ranges::any_of(types_, knows_it)) keep({file, below});
        }
    }
}

std::string Excerpts::text_for(const IniFile& file) const {
    std::string text;
    std::optional<std::string_view> section;
    for (auto at = lines_.lower_bound({&file, 0}); at != lines_.end() && at->first.first == &file; ++at) {
        const Line& line = at->second;
        if (section != line.section || line.follows_header) {
            text.append(section ? "\n[" : "[").append(line.section).append(line.follows_header ? "] " : "]\n");
        }
        section = line.section;
        text.append(line.text).append("\n");
    }
    return text;
}

std::vector<IniLayer> Excerpts::layers() const {
    std::map<const IniFile*, IniFilePointer> slimmed;
    std::set<std::string> names;
    bool any_list = false;
    for (const IniFile* file : mod_.layers.files()) {
        std::string name(file_name_of(file->name()));
        while (!names.insert(upper(name)).second) name.insert(0, "other ");
        any_list =
            has_type_lists(*(slimmed[file] = std::make_shared<const IniFile>(name, text_for(*file)))) || any_list;
    }
    std::vector<IniLayer> layers;
    for (const Role role : {Role::Rules, Role::Art}) {
        for (const IniFilePointer& file : role == Role::Rules ? mod_.layers.rules : mod_.layers.art) {
            if (is_assumed(*file)) continue;
            IniFilePointer& slim = slimmed[file.get()];
            // Without a type list it would be taken for a snippet, and have its sections' kinds guessed.
            const bool needs_list = role == Role::Rules && (!any_list || is_pasted(*file));
            if (needs_list && has_type_lists(*file) && !has_type_lists(*slim)) {
                slim = std::make_shared<const IniFile>(slim->name(), "[Animations]\n0=none\n\n" + slim->text());
                any_list = true;
            }
            layers.push_back({slim, role, RoleBasis::Chosen});
        }
    }
    return layers;
}

}  // namespace tickscope
