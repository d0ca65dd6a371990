// Keys and sections that a type does not read because of their spelling or their place.
#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/slips/dialect_slips.h"
#include "analysis/slips/value_slips.h"
#include "base/format.h"
#include "lint/idle_keys.h"
#include "play/kinds.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

std::uint32_t folded_hash(std::string_view section_name) { return hash_ignoring_case(bare_name(section_name)); }

// The Image IDs that it had in earlier passes. What those read from the art stays in force.
std::vector<std::string_view> earlier_images(const Mod& mod, TypeId id) {
    const ObjectType& type = mod.object(id);
    std::vector<std::string_view> images;
    if (has_section_in_art(id.kind) || !type.image.written()) return images;
    const auto& passes = mod.layers.rules.tables();
    std::string_view image = type.id;
    for (int pass = mod.registry[id].first_pass; std::cmp_less(pass, passes.size()); ++pass) {
        const SectionView section(passes[pass], type.id);
        if (!section.exists() || is_assumed(passes[pass]->layer())) continue;
        if (const IniEntry* entry = section.find("Image").entry)
            image = trimmed(first_characters(entry->value, type.image.key->format.most_characters));
        if (image != type.image_id() && !std::ranges::contains(images, image)) images.push_back(image);
    }
    return images;
}

}  // namespace

class SlipFinder::TypeSearch {
public:
    TypeSearch(const SlipFinder& finder, TypeId id)
        : finder_(finder), mod_(finder.mod_), id_(id), type_(mod_.object(id)) {}

    Slips run() {
        std::vector<std::string_view> names = earlier_images(mod_, id_);
        names.insert(names.end(), {type_.id, type_.image_id(), mod_.kind_of(id_).picture_name(mod_, id_.index)});
        if (const std::string_view actions = section_name(mod_, id_, Home::Actions); !actions.empty())
            names.push_back(actions);
        std::ranges::sort(names);
        for (std::string_view before; const std::string_view name : names) {
            if (name != std::exchange(before, name)) check_sections_called(name, names);
        }
        if (slips_.size() < 2) return std::move(slips_);
        std::ranges::stable_sort(slips_, {}, [](const Slip& slip) {
            return std::tie(slip.diagnostic.place.file, slip.diagnostic.place.line);
        });
        return std::move(slips_);
    }

private:
    void check_sections_called(std::string_view name, std::span<const std::string_view> own_names) {
        finder_.sections_.for_each(folded_hash(name), [&](const FileSection& found) {
            const std::string_view written = found.section->name;
            if (written == name) {
                check_section(*found.file, *found.section, name);
            } else if ((written.empty() || !std::ranges::contains(own_names, written)) &&
                       same_ignoring_case(bare_name(written), bare_name(name))) {
                check_misnamed_section(*found.file, *found.section, name);
            }
        });
        for (const LayerFiles* files : {&mod_.layers.rules, &mod_.layers.art}) {
            for (const auto [file, parent] : nearest_ancestors(*files, name)) check_section(*file, *parent, name);
        }
        finder_.discarded_.for_each(hash_of(name), [&](const FileLine& found) {
            if (found.line->section == name) check_discarded(*found.file, *found.line);
        });
    }

    template <class Matches>
    bool has_reader(std::string_view section, Matches matches) const {
        return finder_.readers_.find(hash_of(section), [&](const auto& reader) {
            return reader.first == section && matches(reader.second);
        }) != nullptr;
    }

    // The row by which `reader` takes a key of that name from that section of that file.
    const Key* row_reading(TypeId reader, const IniFile& file, std::string_view section, std::string_view name) const {
        const ObjectType& type = mod_.object(reader);
        const bool in_rules = std::ranges::contains(mod_.layers.rules, &file, &IniFilePointer::get);
        const bool in_art = std::ranges::contains(mod_.layers.art, &file, &IniFilePointer::get);
        for (const Key* key : keys_of(reader.kind).called(name)) {
            if (!(is_in_art(key->home) ? in_art : in_rules)) continue;
            // An animation's own section may also supply its theater keys.
            const bool either = has_section_in_art(reader.kind) && section == type.id;
            if (either || section == section_name(mod_, reader, key->home)) return key;
            if (key->home == Home::ImageArt && std::ranges::contains(earlier_images(mod_, reader), section)) return key;
        }
        return nullptr;
    }

    bool is_anothers(const IniFile& file, std::string_view section, std::string_view name) const {
        if (has_reader(section,
                       [&](TypeId reader) { return reader != id_ && row_reading(reader, file, section, name); }))
            return true;
        // Kinds whose keys Tickscope does not know get the benefit of the doubt.
        return std::ranges::any_of(type_kind_names.values(), [&](TypeKind kind) {
            const bool is_object = kind != TypeKind::House && kind != TypeKind::Tiberium;
            return is_object && keys_of(kind).all().empty() && mod_.registry.find(kind, section);
        });
    }

    // `name` is the section that the type reads, which may inherit from this one.
    void check_section(const IniFile& file, const IniSection& section, std::string_view name) {
        if (auto slip = check_section_copies(file, section)) slips_.push_back(*slip);
        for (int index = section.first; index >= 0; index = file.entries()[index].next) {
            const IniEntry* entry = &file.entries()[index];
            if (entry->replaced || entry->value.empty()) continue;
            const Meaning meaning = finder_.meaning_of(id_.kind, entry->key);
            if (!meaning.foreign.why.empty()) {
                if (section.name == name) check_foreign(file, *entry, meaning.foreign);
            } else if (meaning.meant) {
                check_entry(file, *entry, *meaning.meant, name);
            }
        }
    }

    void check_foreign(const IniFile& file, const IniEntry& entry, const ForeignKey& foreign) {
        const std::string_view section = file.section_of(entry).name;
        const bool is_own = section == type_.id || (section == type_.image_id() && !has_section_in_art(id_.kind));
        // A Red Alert 2 file has one finding for all its keys.
        if (!is_own || is_red_alert_2(file) || is_anothers(file, section, entry.key)) return;
        report_no_effect(file, entry, foreign.why, foreign.severity);
    }

    void report_no_effect(const IniFile& file, const IniEntry& entry, std::string_view why, Severity severity) {
        slips_.push_back(
            slip_at(file, entry.key, entry.line, key_no_effect_rule,
                    text_of("[{}] {} does nothing: {}", excerpt(file.section_of(entry).name), entry.key, why)));
        slips_.back().diagnostic.severity = severity;
        slips_.back().written_key = entry.key;
    }

    void check_entry(const IniFile& file, const IniEntry& entry, const Key& meant, std::string_view name) {
        const IniSection& section = file.section_of(entry);
        const Key* read = row_reading(id_, file, name, meant.name);
        if (!meant.is_read_by(mod_.engine)) {
            if (read && meant.name == entry.key && !is_red_alert_2(file)) report_unread(file, entry, *read);
        } else if (meant.name != entry.key) {
            const bool also_written_right =
                file.find(section, meant.name) && !same_ignoring_case(entry.key, meant.name);
            const bool is_mine = read || name == type_.id;
            if (is_mine && !also_written_right && !is_anothers(file, section.name, entry.key))
                slips_.push_back(misnamed_key(file, entry, meant));
        } else if (read) {
            if (auto slip = check_key_copies(file, entry, *read)) slips_.push_back(*slip);
            if (auto slip = check_value(file, entry, *read, mod_.engine)) slips_.push_back(*slip);
        } else if (section.name == name && !is_anothers(file, name, entry.key)) {
            report_misplaced(file, entry, meant);
        }
    }

    void report_unread(const IniFile& file, const IniEntry& entry, const Key& key) {
        if (!mod_.engine.can_be_extended)
            return report_no_effect(file, entry, text_of("{} does not read it. It needs Vinifera.", mod_.engine.title),
                                    Severity::Note);
        slips_.push_back(slip_at(file, entry.key, entry.line, slip_rules.needs_vinifera,
                                 text_of("[{}] {} does nothing in {}. It needs Vinifera.",
                                         excerpt(file.section_of(entry).name), key.name, mod_.engine.title),
                                 &key));
    }

    void report_misplaced(const IniFile& file, const IniEntry& entry, const Key& key) {
        const std::string_view home = section_name(mod_, id_, key.home);
        if (home.empty()) return;
        // A copy that agrees with the value in force misleads nobody.
        const IniEntry* in_force =
            SectionView(is_in_art(key.home) ? mod_.layers.art : mod_.layers.rules, home).find(key.name).entry;
        if (key.name == "Image" || key.name == "Name" ||
            same_ignoring_case(in_force ? in_force->value : key.fallback, entry.value))
            return;
        slips_.push_back(slip_at(file, entry.key, entry.line, slip_rules.key_misplaced,
                                 text_of("[{}] {} is ignored here: for {}, the game reads it from the section [{}] of "
                                         "the {} file. Move it there.",
                                         excerpt(file.section_of(entry).name), key.name, type_.id, home,
                                         is_in_art(key.home) ? "art" : "rules"),
                                 &key));
        slips_.back().unread = &file.section_of(entry);
    }

    void check_misnamed_section(const IniFile& file, const IniSection& section, std::string_view wanted) {
        if (has_reader(section.name, [](TypeId /*any*/) { return true; })) return;
        if (is_parent(mod_.layers.rules, section.name) || is_parent(mod_.layers.art, section.name)) return;
        const auto would_be_read = [&](const IniEntry* entry) {
            return row_reading(id_, file, wanted, entry->key) != nullptr;
        };
        if (std::ranges::none_of(file.entries_of(section), would_be_read)) return;
        slips_.push_back(slip_at(
            file, section.name, section.line, slip_rules.section_case,
            text_of("[{}] is not read for {}: section names must match exactly, in case and spaces. Did you mean [{}]?",
                    excerpt(section.name), type_.id, wanted)));
        slips_.back().unread = &section;
        const std::string& meant = same_ignoring_case(trimmed(section.name), type_.id) ? type_.id : type_.image_id();
        if (same_ignoring_case(trimmed(section.name), meant))
            slips_.back().fix = Fix{text_of("Write [{}]", meant), {replacing(file, section.name, meant)}};
    }

    void check_discarded(const IniFile& file, const DiscardedLine& line) {
        if (line.why == DiscardedLine::Why::EmptyValue) return;
        const std::string_view word = line.text.substr(0, line.text.find_first_of(" \t:="));
        const Key* key = keys_of(id_.kind).meant_by(word);
        if (!key || !key->is_read_by(mod_.engine) || word.size() == line.text.size() ||
            !row_reading(id_, file, line.section, key->name))
            return;
        slips_.push_back(
            slip_at(file, line.text, line.line, slip_rules.line_ignored,
                    text_of("[{}] \"{}\" is ignored: {}. Write {}=value on a line of its own.", excerpt(line.section),
                            excerpt(line.text),
                            line.why == DiscardedLine::Why::NoEquals ? "it has no equals sign" : "it follows a header",
                            key->name),
                    key));
    }

    const SlipFinder& finder_;
    const Mod& mod_;
    TypeId id_;
    const ObjectType& type_;
    Slips slips_;
};

SlipFinder::SlipFinder(const Mod& mod) : mod_(mod) {
    std::size_t sections = 0;
    for (const IniFile* file : mod.layers.files()) sections += file->sections().size();
    sections_.reserve(sections);
    readers_.reserve(sections);
    for (const IniFile* file : mod.layers.files()) {
        for (const IniSection& section : file->sections()) sections_.add(folded_hash(section.name), {file, &section});
        for (const DiscardedLine& line : file->discarded()) discarded_.add(hash_of(line.section), {file, &line});
    }
    for (const TypeKind kind : type_kind_names.values()) {
        for (int index = 0; !keys_of(kind).all().empty() && std::cmp_less(index, mod.registry.all(kind).size());
             ++index) {
            const ObjectType& type = mod.object({kind, index});
            readers_.add(hash_of(type.id), {type.id, {kind, index}});
            for (const std::string_view image : earlier_images(mod, {kind, index}))
                readers_.add(hash_of(image), {image, {kind, index}});
            if (type.image_id() != type.id) readers_.add(hash_of(type.image_id()), {type.image_id(), {kind, index}});
            if (const std::string_view actions = section_name(mod, {kind, index}, Home::Actions); !actions.empty())
                readers_.add(hash_of(actions), {actions, {kind, index}});
        }
    }
}

SlipFinder::Meaning SlipFinder::meaning_of(TypeKind kind, std::string_view written) const {
    const std::uint32_t hash = hash_of(written) + static_cast<std::uint32_t>(kind);
    const Meaning* known =
        meanings_.find(hash, [&](const Meaning& each) { return each.kind == kind && each.written == written; });
    if (known) return *known;
    const bool is_read = !keys_of(kind).called(written).empty();
    return meanings_.add(
        hash, {kind, written, keys_of(kind).meant_by(written), is_read ? ForeignKey{} : foreign_key(kind, written)});
}

Slips SlipFinder::in_type(TypeId type) const { return TypeSearch(*this, type).run(); }

Slips SlipFinder::affecting(TypeId type) const {
    Slips slips;
    for (const TypeId part : types_played_with(mod_, type)) {
        for (Slip& slip : in_type(part)) {
            if (part != type) slip.key = nullptr;
            slips.push_back(std::move(slip));
        }
    }
    const std::set<const Key*> globals = global_keys_played_with(mod_, type);
    for (Slip& slip : in_globals()) {
        if (globals.contains(slip.key)) slips.push_back(std::move(slip));
    }
    return slips;
}

}  // namespace tickscope
