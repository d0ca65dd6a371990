#include "analysis/completion/snippet.h"

#include <algorithm>
#include <utility>

#include "model/layers/naming_keys.h"
#include "model/layers/read_layers.h"
#include "play/section_kind.h"

namespace tickscope {
namespace {

// The kind's keys that a line may mean.
std::span<const Key* const> keys_meant(TypeKind kind, const IniEntry& entry) {
    const Key* key = example_keys(kind).meant_by(entry.key);
    return key ? example_keys(kind).called(key->name) : std::span<const Key* const>{};
}

bool holds_actions(const SectionPart& header) {
    return std::ranges::any_of(header.file->entries_of(*header.section), [](const IniEntry* entry) {
        return entry->value.contains(',') &&
               std::ranges::contains(example_keys(TypeKind::Infantry).called(entry->key), Home::Actions, &Key::home);
    });
}

// A comment on a key's line is about that key.
std::vector<TypeKind> kinds_in_comments(const SectionPart& header) {
    std::vector<TypeKind> kinds;
    for (const SnippetComment& comment : comments_on(*header.file, *header.section)) {
        if (comment.key.empty()) kinds.append_range(kinds_named_in(comment.text));
    }
    return kinds;
}

// One block may show both files, each under a comment with its name.
bool has_both_titles(const IniFile& file) {
    bool rules = false;
    bool art = false;
    for (const std::string_view line : split(file.text(), '\n')) {
        const std::string_view title = trimmed(line).starts_with(';') ? trimmed(trimmed(line).substr(1)) : "";
        rules = rules || same_ignoring_case(title, "rules.ini");
        art = art || same_ignoring_case(title, "art.ini");
    }
    return rules && art;
}

}  // namespace

Snippet::Snippet(std::vector<IniLayer> given, const Profile& engine, SnippetPage page)
    : files(std::move(given)), page_(std::move(page)) {
    for (IniLayer& layer : files) {
        if (layer.basis == RoleBasis::Content) layer.role = role_by_keys(layer);
        if (has_both_titles(*layer.file)) layer.role = Role::Both;
        if (layer.role != Role::Unused) layer.basis = RoleBasis::Chosen;
    }
    layers_ = read_layers(layers_from(files, engine), engine);
    // A type's kind tells the kinds of those that it names, and so on down from a unit to a particle.
    constexpr int rounds = 4;
    for (int round = 0; round < rounds; ++round) {
        note_names();
        find_types();
    }
    put_in_order();
}

std::vector<SectionPart> Snippet::headers(bool in_art, std::string_view section) const {
    const LayerFiles& side = in_art ? layers_.art : layers_.rules;
    std::vector<SectionPart> found = nearest_ancestors(side, section);
    std::ranges::reverse(found);
    const SectionView view(side, section);
    found.append_range(view.parts());
    return found;
}

const IniEntry* Snippet::line(TypeKind kind, const Key& key, std::string_view section) const {
    const IniEntry* found = nullptr;
    for (const auto& [file, header] : headers(is_in_art(key.home), section)) {
        for (const IniEntry* entry : file->entries_of(*header)) {
            const bool is_slip = !found && std::ranges::contains(keys_meant(kind, *entry), &key);
            if (entry->key == key.name || is_slip) found = entry;
        }
    }
    return found;
}

std::string_view Snippet::image_of(const SnippetType& type) const {
    const IniEntry* image =
        SectionView(has_section_in_art(type.kind) ? layers_.art : layers_.rules, type.id).find("Image").entry;
    return image ? image->value : type.id;
}

std::vector<SnippetComment> Snippet::comments(const SnippetType& type) const {
    std::vector<SectionPart> all = headers(true, type.id);
    if (!has_section_in_art(type.kind)) {
        all.append_range(headers(false, type.id));
        all.append_range(headers(true, type.actions.empty() ? image_of(type) : type.actions));
    }
    std::vector<SnippetComment> found;
    for (const auto& [file, header] : all) found.append_range(comments_on(*file, *header));
    return found;
}

bool Snippet::lists(TypeKind kind, std::string_view id) const {
    for (const auto& [file, header] : headers(false, type_list_names[kind])) {
        for (const IniEntry* entry : file->entries_of(*header)) {
            if (same_ignoring_case(entry->value, id)) return true;
        }
    }
    return false;
}

// A key counts for 4, and the page's for 7. One that tells little counts for 1: every unit has a Strength, and
// Vinifera's keys are also those of other games.
int Snippet::fit(TypeKind kind, std::span<const SectionPart> sections, bool in_rules, bool in_art) const {
    const auto is_read_here = [&](const Key* key) { return is_in_art(key->home) ? in_art : in_rules; };
    int score = 0;
    for (const auto& [file, section] : sections) {
        for (const IniEntry* entry : file->entries_of(*section)) {
            const auto keys = keys_meant(kind, *entry);
            const auto read = std::ranges::find_if(keys, is_read_here);
            if (read == keys.end()) continue;
            const Key& key = **read;
            const bool tells_little = key.name == "Strength" || key.needs || key.name != entry->key;
            score += same_ignoring_case(key.name, page_.key) ? 7 : tells_little ? 1 : 4;
        }
    }
    return score;
}

std::optional<TypeKind> Snippet::best_kind(const SectionPart& header, bool in_rules, bool in_art) const {
    const auto& [file, section] = header;
    for (const SnippetType& type : named_) {
        if (same_ignoring_case(type.id, section->name) && (has_section_in_art(type.kind) ? in_art : in_rules))
            return type.kind;
    }
    std::vector<SectionPart> family = nearest_ancestors(in_rules ? layers_.rules : layers_.art, section->name);
    family.push_back(header);
    std::vector<SectionPart> art = headers(true, image_of({.id = std::string(section->name)}));
    std::erase_if(art, [&](const SectionPart& each) { return !in_rules || each.section == header.section; });
    const std::vector<TypeKind> in_comments = kinds_in_comments(header);
    const std::vector<TypeKind> in_scope = kinds_named_in(page_.scope);
    const auto side = in_rules == in_art ? std::nullopt : std::optional(in_art ? Side::Art : Side::Rules);
    const auto guess = guess_section_kind(*file, *section, side);

    std::optional<TypeKind> best;
    int most = 0;
    for (const TypeKind kind : example_kinds()) {
        if (kind == global_kind || (has_section_in_art(kind) && !in_art)) continue;
        int score =
            2 * (fit(kind, family, in_rules, in_art) + (has_section_in_art(kind) ? 0 : fit(kind, art, false, true)));
        if (score > 0 && std::ranges::contains(in_scope, kind)) score += 4;
        if (std::ranges::contains(in_comments, kind)) score += 5;
        if (guess && guess->kind == kind) score += 3;
        if (score > most) best = kind;
        most = std::max(most, score);
    }
    return best;
}

// Image is a key of both files. With nothing else beside it, it is the rules' if it names art that is no animation's.
bool Snippet::only_names_art(const SectionPart& header) const {
    const IniEntry* image = header.file->find(*header.section, "Image");
    if (!image || header.section->entries > 1 || image->value == header.section->name) return false;
    return std::ranges::any_of(files, [&](const IniLayer& layer) {
        const IniSection* art = layer.file->section(image->value);
        return art && best_kind({layer.file.get(), art}, false, true) != TypeKind::Anim;
    });
}

Role Snippet::role_by_keys(const IniLayer& layer) const {
    bool rules = false;
    bool art = false;
    std::optional<TypeKind> kind;
    for (const IniSection& section : layer.file->sections()) {
        const SectionPart header{layer.file.get(), &section};
        const bool is_global = is_global_section(section.name);
        rules = rules || is_global || only_names_art(header);
        art = art || holds_actions(header);
        const auto found = is_global ? std::nullopt : best_kind(header, true, true);
        if (!found) continue;
        kind = found;
        const auto guess = guess_section_kind(*layer.file, section, std::nullopt);
        rules = rules || (guess && guess->kind == kind && guess->has_rules_keys);
        for (const IniEntry* entry : layer.file->entries_of(section)) {
            const auto keys = keys_meant(*kind, *entry);
            if (!keys.empty() && keys.front()->name != "Image") (is_in_art(keys.front()->home) ? art : rules) = true;
        }
    }
    if (rules && art) return Role::Both;
    if (!rules && !art && !kind) return layer.role;
    return art || (!rules && has_section_in_art(*kind)) ? Role::Art : Role::Rules;
}

void Snippet::take_section(const SectionPart& header, bool in_rules, bool in_art) {
    const std::string name(header.section->name);
    if (is_global_section(name)) return;
    const bool is_animation = !in_rules && has_animation_keys(*header.file, *header.section);
    for (const SnippetType& type : types) {
        const bool is_its_art = in_art && !has_section_in_art(type.kind) && image_of(type) == name;
        const bool may_be_its = in_rules || has_section_in_art(type.kind) || !is_animation;
        if (may_be_its && (type.id == name || is_its_art)) return;
    }
    if (in_art && holds_actions(header)) {
        const bool is_named = std::ranges::contains(named_, name, &SnippetType::actions);
        const auto soldier = std::ranges::find_if(types, [&](const SnippetType& type) {
            return type.kind == TypeKind::Infantry && !SectionView(layers_.art, image_of(type)).find("Sequence").entry;
        });
        if (!is_named && soldier != types.end()) soldier->actions = name;
        if (!is_named && soldier == types.end())
            types.push_back({TypeKind::Infantry, row_words(TypeKind::Infantry, "+called").front(), name});
    } else if (const auto kind = best_kind(header, in_rules, in_art)) {
        types.push_back({*kind, name});
    }
}

// A section that has its type's rules comes before one that may be only its art, and that before a soldier's actions.
void Snippet::find_types() {
    types.clear();
    for (const int turn : {0, 1, 2, 3}) {
        for (const IniFile* file : layers_.files()) {
            const bool in_rules = std::ranges::contains(layers_.rules, file, &IniFilePointer::get);
            const bool in_art = std::ranges::contains(layers_.art, file, &IniFilePointer::get);
            for (const IniSection& section : file->sections()) {
                const int its_turn = in_rules ? (file->find(section, "Image") ? 0 : 1) : 2;
                if (turn == (holds_actions({file, &section}) ? 3 : its_turn))
                    take_section({file, &section}, in_rules, in_art);
            }
        }
    }
    for (const Key* key : example_keys(global_kind).all()) {
        if (!line(global_kind, *key, global_section(key->home))) continue;
        types.emplace_back();
        break;
    }
}

void Snippet::note_names() {
    named_.clear();
    const auto note = [&](TypeKind kind, const IniEntry* entry) {
        for (const std::string_view name : split(entry ? entry->value : "", ','))
            named_.push_back({kind, std::string(trimmed(name))});
    };
    for (const TypeKind kind : example_kinds().first(example_kinds().size() - 1)) {
        for (const auto& [file, header] : headers(false, type_list_names[kind])) {
            for (const IniEntry* entry : file->entries_of(*header)) note(kind, entry);
        }
    }
    for (const SnippetType& type : types) {
        const SectionView own(has_section_in_art(type.kind) ? layers_.art : layers_.rules, type.id);
        const SectionView art(layers_.art, image_of(type));
        for (const NamingKey& key : naming_keys_of(type.kind)) note(key.creates, own.find(key.key).entry);
        for (const Key* key : example_keys(type.kind).all()) {
            if (!names_types(*key)) continue;
            const SectionView global(layers_.rules, global_section(key->home));
            const SectionView& other = type.kind == global_kind ? global : own;
            note(key->format.names, (key->home == Home::ImageArt ? art : other).find(key->name).entry);
        }
        if (const IniEntry* actions = art.find("Sequence").entry)
            named_.push_back({.actions = std::string(actions->value)});
    }
}

void Snippet::put_in_order() {
    std::vector<SnippetType> waiting = std::exchange(types, {});
    for (const bool first : {true, false}) {
        for (const IniFile* file : layers_.files()) {
            if ((file->name() == page_.first_file) != first) continue;
            for (const IniSection& section : file->sections()) {
                std::erase_if(waiting, [&](const SnippetType& type) {
                    const bool is_here = type.id == section.name || type.actions == section.name ||
                                         (!has_section_in_art(type.kind) && image_of(type) == section.name);
                    if (is_here) types.push_back(type);
                    return is_here;
                });
            }
        }
    }
    types.append_range(waiting);
}

}  // namespace tickscope
