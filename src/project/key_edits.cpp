#include "project/key_edits.h"

#include <charconv>
#include <ranges>

#include "formats/ini_values.h"
#include "play/snippets.h"
#include "sim/kind.h"

namespace tickscope {
namespace {

bool is_global_key(const Key& key) { return !global_section(key.home).empty(); }

// The fields from `from` on, with the change made and the others as they now stand.
std::string sequence_fields(const Mod& mod, TypeId type, const KeyChange& change, std::size_t from) {
    const std::vector<Citation> values = values_of(mod, type);
    const auto& [first, count, delay] = *std::ranges::find(values, change.key, &Citation::key)->sequence;
    std::vector<std::string> fields{value_text(*first), value_text(*count), value_text(*delay)};
    fields[static_cast<int>(*change.part)] = change.value;
    return joined(std::span(fields).subspan(from), ",");
}

// The tables that a key is read from, in order, without the assumed one.
std::vector<TablePointer> layers_reading(const Mod& mod, TypeId type, const Key& key) {
    const std::vector<TablePointer>& all = (is_in_art(key.home) ? mod.layers.art : mod.layers.rules).tables();
    std::vector<TablePointer> layers;
    for (std::size_t i = key.home == Home::Rules ? mod.registry[type].first_pass : 0; i < all.size(); ++i) {
        if (!is_assumed(all[i]->layer())) layers.push_back(all[i]);
    }
    return layers;
}

const IniFile* first_layer_of(const Table& table) {
    const auto first = std::ranges::find_if(
        table.files(), [&](const IniFilePointer& file) { return !table.line_naming(*file).entry; });
    return first == table.files().end() ? &table.layer() : first->get();
}

// A list's keys mean nothing, but a key that is used twice loses a type.
std::int64_t first_free_number(const Mod& mod, std::string_view list) {
    std::int64_t next = 0;
    for (const IniFilePointer& file : mod.layers.rules) {
        const IniSection* section = file->section(list);
        if (!section) continue;
        for (const IniEntry* entry : file->entries_of(*section)) {
            std::int32_t number = 0;
            std::from_chars(entry->key.data(), entry->key.data() + entry->key.size(), number);
            next = std::max(next, std::int64_t{number} + 1);
        }
    }
    while (SectionView(mod.layers.rules, list).find(std::to_string(next)).entry) ++next;
    return next;
}

class KeyWriter {
public:
    KeyWriter(const Mod& mod, std::optional<TypeId> type)
        : mod_(mod), type_(type.value_or(TypeId{})), has_type_(type.has_value()) {}

    Result<void> write(const KeyChange& change) {
        const Key& key = *change.key;
        TICKSCOPE_TRY(check(change));
        const std::string_view section = section_for(mod_, type_, key);
        std::vector<TablePointer> layers = layers_reading(mod_, type_, key);
        const auto own_line = has_type_ ? mod_.kind_of(type_).line_to_reach(mod_, type_.index, key) : std::nullopt;
        const bool needs_pass = own_line && !keep_layers_that_reach_type(layers);

        const IniFile* home = nullptr;
        Written written;
        for (const TablePointer& table : std::views::reverse(layers)) {
            const SectionView view(table, section);
            if (!view.exists()) continue;
            const IniFile* last = view.parts().back().file;
            if (!home) home = last;
            const Written in_force = view.find(key.name);
            // An empty value in a source of the client's hides what a parent has, and is a line to fill.
            const bool stays = !in_force.entry || (view.is_inherited(in_force) && !change.in_parent);
            written = stays ? Written{last, last->find(section, key.name)} : in_force;
            if (written.entry || in_force.entry || (key.resets && key.home == Home::Rules)) break;
        }
        if (!home && !layers.empty()) home = first_layer_of(*layers.front());
        written.entry ? rewrite(written, change) : insert(home, key.home, section, ini_line(mod_, type_, change));
        if (needs_pass) insert(written.entry ? written.file : home, Home::Rules, mod_.object(type_).id, *own_line);
        return {};
    }

    void list(TypeKind kind, std::string_view id) {
        const std::string_view name = type_list_names[kind];
        const IniFile* home = nullptr;
        bool has_lists = false;
        for (const TablePointer& table : mod_.layers.rules.tables()) {
            if (is_assumed(table->layer())) continue;
            has_lists = has_lists || std::ranges::any_of(table->files(), [](const IniFilePointer& file) {
                            return has_type_lists(*file);
                        });
            // Pasted text goes on being guessed for as long as it has no list of its own.
            if (home || (is_pasted(table->layer()) && !has_type_lists(table->layer()))) continue;
            const SectionView view(table, name);
            home = view.exists() ? view.parts().back().file : first_layer_of(*table);
        }
        if (!has_lists) write_out_assumed(home);
        insert(home, Home::Rules, name, text_of("{}={}", first_free_number(mod_, name), id));
    }

    Edits edits;

private:
    void write_out_assumed(const IniFile* home) {
        const LayerFiles& rules = mod_.layers.rules;
        const auto is_kept = [](const IniFile* file) { return is_pasted(*file); };
        if (rules.empty() || !is_assumed(*rules.front()) ||
            std::ranges::count_if(mod_.layers.files(), is_kept) + 1 == std::ssize(mod_.layers.files()))
            return;
        for (const IniEntry& entry : rules.front()->entries()) {
            const std::string_view section = rules.front()->section_of(entry).name;
            const IniFile* wins = SectionView(rules, section).find(entry.key).file;
            if (!wins || is_assumed(*wins))
                insert(home, Home::Rules, section, text_of("{}={}", entry.key, entry.value));
        }
    }

    Result<void> check(const KeyChange& change) const {
        const Key& key = *change.key;
        if (trimmed(change.value).empty() || change.value.find_first_of({"\r\n;\0", 4}) != std::string::npos)
            return refuse("", text_of("{} needs a value on one line, without a semicolon", key.name));
        if (change.part && key.format.reader != Reader::Sequence)
            return refuse("", text_of("{} is not a sequence", key.name));
        if (is_global_key(key)) return {};
        const ObjectType& type = mod_.object(type_);
        if (key.home == Home::Actions && section_for(mod_, type_, key).empty())
            return refuse("", text_of("{} has no section for its actions. Give it a Sequence first", excerpt(type.id)));
        if (section_for(mod_, type_, key).contains(']'))
            return refuse("", text_of("no section can be called {}", excerpt(section_for(mod_, type_, key))));
        const bool reads_art =
            has_section_in_art(type_.kind) ? mod_.registry[type_].first_pass != Registration::never : type.has_section;
        if (reads_art || !is_in_art(key.home)) return {};
        return refuse("", text_of("the game never reads the art of {0}, so {1} would do nothing: no rules file {2}",
                                  excerpt(type.id), key.name,
                                  has_section_in_art(type_.kind) ? "lists it" : "has a section for it"));
    }

    // The last pass that has its section is the one that counts. False if none has, as in a snippet of art.
    bool keep_layers_that_reach_type(std::vector<TablePointer>& layers) const {
        const ObjectType& type = mod_.object(type_);
        for (std::size_t count = layers.size(); count > 0; --count) {
            if (!SectionView(layers[count - 1], type.id).exists()) continue;
            layers.resize(count);
            return true;
        }
        return !type.has_section;
    }

    void rewrite(Written written, const KeyChange& change) {
        std::string_view old = written.entry->value;
        std::string text = change.value;
        if (change.part) {
            const SequenceReading reading = read_sequence(old);
            const auto part = static_cast<std::size_t>(*change.part);
            const std::size_t read = reading.fields.size();
            old = part < read ? reading.fields[part].text : reading.unread;
            if (part >= read) text = (read > 0 ? "," : "") + sequence_fields(mod_, type_, change, read);
        }
        // To the client, a key alone on its line has an empty value.
        if (!written.file->line_around(old).contains('=')) text.insert(0, "=");
        edits.push_back(replacing(*written.file, old, std::move(text)));
    }

    // A null file is a new one.
    void insert(const IniFile* file, Home home, std::string_view section, const std::string& line) {
        const IniSection* found = file ? file->section(section) : nullptr;
        if (!found) return insert_in_new_section(end_of(file, home), text_of("[{}]", section), line);
        // A line for the file's last section must stay above any new section.
        const auto new_section =
            std::ranges::find_if(edits, [](const Edit& edit) { return edit.text.starts_with("\n\n"); });
        edits.insert(new_section, appending(*file, *found, line));
    }

    Edit end_of(const IniFile* file, Home home) const {
        if (file) {
            const std::string_view text = trimmed(file->text());
            return {file->name(), text.empty() ? 0 : end_of_line(*file, text.substr(text.size() - 1))};
        }
        if (is_in_art(home)) return {.file = "art.ini", .creates = Role::Art};
        const bool is_first = layers_reading(mod_, type_, *mod_.globals.gravity.key).empty();
        return {.file = is_first ? "rules.ini" : "edits.ini", .creates = Role::Rules};
    }

    // Lines for one new section share its header.
    void insert_in_new_section(Edit place, const std::string& header, const std::string& line) {
        bool follows_text = place.offset > 0;
        for (Edit& edit : edits) {
            if (edit.file != place.file || edit.offset != place.offset) continue;
            follows_text = true;
            if (!trimmed(edit.text).starts_with(header)) continue;
            edit.text += "\n" + line;
            return;
        }
        place.text = text_of("{}{}\n{}", follows_text ? "\n\n" : "", header, line);
        edits.push_back(std::move(place));
    }

    const Mod& mod_;
    TypeId type_;
    bool has_type_;
};

}  // namespace

std::string_view section_for(const Mod& mod, TypeId type, const Key& key) { return section_name(mod, type, key.home); }

std::string ini_line(const Mod& mod, TypeId type, const KeyChange& change) {
    return change.key->name + "=" + (change.part ? sequence_fields(mod, type, change, 0) : change.value);
}

Result<Edits> set_keys(const Mod& mod, TypeId type, std::span<const KeyChange> changes) {
    KeyWriter writer(mod, type);
    for (const KeyChange& change : changes) TICKSCOPE_TRY(writer.write(change));
    return std::move(writer.edits);
}

Result<Edits> set_key(const Mod& mod, TypeId type, const KeyChange& change) {
    return set_keys(mod, type, {&change, 1});
}

Result<Edits> set_global(const Mod& mod, const Key& key, std::string value) {
    if (!is_global_key(key)) return refuse("", text_of("{} belongs to a type", key.name));
    KeyWriter writer(mod, std::nullopt);
    TICKSCOPE_TRY(writer.write({&key, std::move(value)}));
    return std::move(writer.edits);
}

Edits add_to_list(const Mod& mod, TypeKind kind, std::string_view id) {
    KeyWriter writer(mod, std::nullopt);
    writer.list(kind, id);
    return std::move(writer.edits);
}

Edits remove_key(const Mod& mod, TypeId type, const Key& key, bool in_parent) {
    std::string_view section = section_for(mod, type, key);
    const Written in_force =
        SectionView(is_in_art(key.home) ? mod.layers.art : mod.layers.rules, section).find(key.name);
    if (in_parent && in_force.entry) section = in_force.section();
    Edits edits;
    std::set<const IniFile*> files;
    for (const TablePointer& table : layers_reading(mod, type, key)) {
        for (const IniFilePointer& file : table->files()) files.insert(file.get());
    }
    for (const IniFile* file : files) {
        for (const Written& written : SectionView(*file, section).history(key.name)) {
            // An entry always has a line above it, whose end goes with it.
            Edit& removal = edits.emplace_back(replacing(*file, file->line_around(written.entry->key), ""));
            --removal.offset;
            ++removal.length;
        }
    }
    return edits;
}

}  // namespace tickscope
