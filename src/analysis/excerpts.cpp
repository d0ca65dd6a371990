#include "analysis/excerpts.h"

#include <ranges>
#include "base/format.h"
#include "model/layers/game_folders.h"
#include "model/layers/naming_keys.h"
#include "play/inheritance_problems.h"
#include "play/kinds.h"
#include "play/snippets.h"
#include "project/editing.h"
#include "project/key_edits.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::size_t image_id_characters = 24;
constexpr std::string_view theater_keys[]{"Suffix", "ImageLetter", "Root", "IsoRoot"};

bool is_key_of(TypeKind kind, std::string_view name, bool is_art) {
    return std::ranges::any_of(keys_of(kind).called(name),
                               [&](const Key* key) { return is_in_art(key->home) == is_art; });
}

bool names_a_parent(const IniEntry& entry) { return entry.key == "$Inherits" || entry.key == "BaseSection"; }

}  // namespace

Excerpts::Excerpts(const Mod& mod, TypeId subject, const Script& script) : mod_(mod) {
    gather_types(subject, script);
    keep_creations(types_);
    for (const TypeId type : types_) keep_keys_of(type);
    keep_globals(subject);
    keep_stop();
    keep_named_files();
}

void Excerpts::gather_types(TypeId subject, const Script& script) {
    std::set<TypeId> seen;
    const auto add_alone = [&](TypeId type) {
        if (seen.insert(type).second) types_.push_back(type);
    };
    const auto add = [&](TypeId first) { std::ranges::for_each(types_played_with(mod_, first), add_alone); };
    add(subject);
    for (const WeaponRange& range : weapon_ranges(mod_, subject)) {
        add_alone(range.weapon);
        add(range.starts);
    }
    std::ranges::for_each(mod_.kind_of(subject).also_needs(mod_, subject.index, script), add);
    for (const TypeId type : mod_.kind_of(subject).rests_on(mod_, subject.index)) add_alone(type);
}

void Excerpts::keep(Written written) {
    const auto [file, entry] = written;
    if (!entry) return;
    lines_.insert({{file->name(), entry->line}, {written.section(), text_of("{}={}", entry->key, entry->value)}});
}

void Excerpts::keep_key(const LayerFiles& files, std::string_view section, std::string_view key) {
    for (const TablePointer& table : files.tables()) {
        for (const Written& written : SectionView(table, section).history(key)) keep(written);
        keep_route(*table, section, key);
    }
}

void Excerpts::keep_route(const Table& table, std::string_view section, std::string_view key) {
    for (const Hop& hop : table.route(section, HashedKey(key))) keep(hop.line);
}

void Excerpts::keep_family(const TablePointer& table, std::string_view name, TypeId type, bool is_art) {
    for (std::vector<std::string_view> waiting{name}; !waiting.empty();) {
        const SectionView section(table, waiting.back());
        waiting.pop_back();
        if (!section.exists() || !sections_kept_.emplace(table.get(), section.name(), type.kind).second) continue;
        for (const SectionPart& part : section.parts()) keep_section(*part.file, section.name(), type, is_art);
        for (const Hop& hop : table->parents(section.name())) {
            keep(hop.line);
            waiting.push_back(hop.to);
        }
    }
}

// Every named file stays, even with no line left, so that the layers are put together as they were.
void Excerpts::keep_named_files() {
    for (const LayerFiles* files : {&mod_.layers.rules, &mod_.layers.art}) {
        for (const TablePointer& table : files->tables()) {
            for (const IniFilePointer& file : table->files()) {
                const Written line = table->line_naming(*file);
                if (line.entry)
                    lines_[{line.file->name(), line.entry->line}] = {line.section(), text_of("{}=", line.entry->key),
                                                                     false, file.get()};
            }
        }
    }
}

// What stops the game must stop the excerpts too.
void Excerpts::keep_stop() {
    const Diagnostic* stop = mod_.stop_at_loading();
    if (!stop) return;
    // Sections that inherit from one another stop it only if a type reads them.
    const std::vector<TypeId> readers = cycle_readers(mod_);
    keep_creations(readers);
    for (const TypeId reader : readers) keep_whole_sections(reader);
    for (const IniFile* file : mod_.layers.files()) {
        for (const IniEntry& entry : file->entries()) {
            const bool is_it = file->name() == stop->place.file && entry.line == stop->place.line;
            const std::string_view section = file->section_of(entry).name;
            const bool is_list = std::ranges::contains(type_list_names.words, section);
            if (is_it || is_list || names_a_parent(entry) || entry.key == "Image") keep({file, &entry});
        }
    }
}

void Excerpts::keep_whole_sections(TypeId type) {
    for (const IniFile* file : mod_.layers.files()) {
        const IniSection* section = file->section(mod_.registry[type].id);
        for (int index = section ? section->first : -1; index >= 0; index = file->entries()[index].next)
            keep({file, &file->entries()[index]});
    }
}

void Excerpts::keep_section(const IniFile& file, std::string_view name, TypeId type, bool is_art) {
    const IniSection* section = file.section(name);
    if (!section) return;
    // A snippet's kind is inferred from all its keys.
    const bool whole = mod_.is_inferred(type);
    bool any = false;
    for (int index = section->first; index >= 0; index = file.entries()[index].next) {
        const IniEntry& entry = file.entries()[index];
        // Even a parent that is not found counts: it overrules one that is named elsewhere.
        if (!whole && !names_a_parent(entry) && !is_key_of(type.kind, entry.key, is_art)) continue;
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
    for (const TablePointer& table : mod_.layers.rules.tables()) {
        if (!in_art || mod_.is_inferred(type)) keep_family(table, object.id, type, false);
    }
    const bool has_art_section = mod_.kind_of(type).has_art_section() || mod_.is_inferred(type);
    for (const std::string_view name : art_sections) {
        if (has_art_section && (name == object.id || !in_art)) {
            for (const TablePointer& table : mod_.layers.art.tables()) keep_family(table, name, type, true);
            continue;
        }
        for (const Key* key : keys_of(type.kind).all()) {
            if (key->home == Home::ImageArt) keep_key(mod_.layers.art, name, key->name);
        }
    }
    const Setting<std::string>* actions = mod_.kind_of(type).actions_key(mod_, type.index);
    for (const Source* named = actions ? actions->source : nullptr; named; named = named->overrode) {
        const std::string_view name = trimmed(first_characters(named->text, actions->key->format.most_characters));
        for (const TablePointer& table : mod_.layers.art.tables()) keep_family(table, name, type, true);
    }
}

// A type that no list names is created, and first read, as it was: by the same line of the same section.
// A chain of such types can be longer than the stack is deep, so this does not recurse.
void Excerpts::keep_creations(std::vector<TypeId> waiting) {
    std::set<TypeId> created;
    std::set<TypeId> listed_later;
    while (!waiting.empty()) {
        const TypeId type = waiting.back();
        waiting.pop_back();
        if (!created.insert(type).second) continue;
        const Registration& registration = mod_.registry[type];
        const auto [file, entry] = registration.created_by;
        keep(registration.created_by);
        if (mod_.is_inferred(type)) keep_whole_sections(type);
        if (file->section_of(*entry).name == type_list_names[type.kind]) continue;
        // The line may be a parent's, so the section that read it is kept with its route.
        const bool is_in_art = std::ranges::contains(mod_.layers.art, file, &IniFilePointer::get);
        if (registration.read_in != registration.created_by.section()) {
            for (const TablePointer& table : (is_in_art ? mod_.layers.art : mod_.layers.rules).tables())
                keep_route(*table, registration.read_in, entry->key);
        }
        if (registration.read_in == type_list_names[type.kind]) continue;
        keep_creator(registration.read_in, *entry, waiting);
        if (registration.listed) listed_later.insert(type);
    }
    if (!listed_later.empty()) keep_list_entries(listed_later);
}

void Excerpts::keep_list_entries(const std::set<TypeId>& types) {
    for (const TypeKind kind : type_kind_names.values()) {
        for (const TablePointer& table : mod_.layers.rules.tables()) {
            for (const auto& [layer, item] : table->entries(type_list_names[kind])) {
                const auto index = mod_.registry.find(kind, item->value);
                if (index && types.contains({kind, *index})) keep({layer, item});
            }
        }
    }
}

void Excerpts::keep_creator(std::string_view section, const IniEntry& entry, std::vector<TypeId>& creators) {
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
    const LayerFiles& rules = mod_.layers.rules;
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
            for (const std::string_view key : theater_keys) keep_key(rules, theater->value, key);
        }
    }
    if (const IniFilePointer& file = mod_.layers.theaters) {
        for (const IniEntry& entry : file->entries()) {
            const bool is_read = std::ranges::contains(theater_keys, entry.key);
            if (is_read || file->section_of(entry).name == "TheaterTypes") keep({file.get(), &entry});
        }
    }
    for (const IniFilePointer& file : rules) {
        for (const char* name : {"Basic", "Map"}) {
            const IniSection* sign_of_a_map = file->section(name);
            if (sign_of_a_map && is_map(*file)) keep({file.get(), &file->entries()[sign_of_a_map->first]});
        }
    }
}

std::set<std::string_view> Excerpts::sections() const {
    std::set<std::string_view> names;
    for (const auto& [place, line] : lines_) names.insert(line.section);
    return names;
}

void Excerpts::keep_colour(std::string_view name) { keep_key(mod_.layers.rules, "Colors", name); }

void Excerpts::keep_line(const Place& place) {
    for (const IniFile* file : mod_.layers.files()) {
        if (file->name() != place.file) continue;
        const auto entry = std::ranges::lower_bound(file->entries(), place.line, {}, &IniEntry::line);
        if (entry != file->entries().end() && entry->line == place.line) return keep({file, &*entry});
        for (const DiscardedLine& line : file->discarded()) {
            if (line.line != place.line) continue;
            lines_[{file->name(), line.line}] = {line.section, std::string(line.text),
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

std::string Excerpts::text_for(const IniFile& file, const Names& names) const {
    std::string text;
    std::optional<std::string_view> section;
    for (auto at = lines_.lower_bound({file.name(), 0}); at != lines_.end() && at->first.first == file.name(); ++at) {
        const Line& line = at->second;
        if (section != line.section || line.follows_header) {
            text.append(section ? "\n[" : "[").append(line.section).append(line.follows_header ? "] " : "]\n");
        }
        section = line.section;
        text.append(line.text).append(line.names ? file_name_of(names.at(line.names->name())) : "").append("\n");
    }
    return text;
}

Excerpts::Names Excerpts::slim_names() const {
    Names names;
    std::set<std::string> taken;
    // A source comes after its base, and has the better claim to the name that they may share.
    for (const IniFile* file : mod_.layers.files() | std::views::reverse) {
        std::string name(file_name_of(file->name()));
        while (!taken.insert(upper(name)).second) name.insert(0, "other ");
        // The client's files are known by their folders.
        if (file->dialect().is_client_source)
            name.insert(0, is_client_option(file->name()) ? "INI/Map Code/" : "INI/Base/");
        names[file->name()] = std::move(name);
    }
    return names;
}

std::vector<IniLayer> Excerpts::layers() const {
    const Names names = slim_names();
    std::map<std::string_view, IniFilePointer> slimmed;
    bool any_list = false;
    for (const IniFile* file : mod_.layers.files()) {
        slimmed[file->name()] = std::make_shared<const IniFile>(names.at(file->name()), text_for(*file, names));
        any_list = any_list || has_type_lists(*slimmed[file->name()]);
    }
    std::vector<IniLayer> layers;
    std::map<std::string_view, IniFilePointer> named;
    for (const Role role : {Role::Rules, Role::Art}) {
        for (const TablePointer& table : (role == Role::Rules ? mod_.layers.rules : mod_.layers.art).tables()) {
            for (const IniFilePointer& file : table->files()) {
                IniFilePointer& slim = slimmed[file->name()];
                // Without a type list it would be taken for a snippet, and have its sections' kinds guessed.
                const bool needs_list = role == Role::Rules && !is_assumed(*file) && (!any_list || is_pasted(*file));
                if (needs_list && has_type_lists(*file) && !has_type_lists(*slim)) {
                    slim = std::make_shared<const IniFile>(slim->name(), "[Animations]\n0=none\n\n" + slim->text());
                    any_list = true;
                }
                if (table->line_naming(*file).entry) {
                    named[file->name()] = slim;
                } else if (!is_assumed(*file)) {
                    layers.push_back({slim, role, RoleBasis::Chosen});
                }
            }
        }
    }
    for (const auto& [name, file] : named) {
        if (!file_called(layers, file->name())) layers.push_back({file, Role::Unused, RoleBasis::Named});
    }
    if (const IniFilePointer& file = mod_.layers.theaters)
        layers.push_back({std::make_shared<const IniFile>("theaters.ini", text_for(*file, names)), Role::Unused,
                          RoleBasis::GameName});
    return layers;
}

}  // namespace tickscope
