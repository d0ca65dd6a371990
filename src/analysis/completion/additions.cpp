#include "analysis/completion/additions.h"

#include <algorithm>
#include <utility>

#include "base/format.h"
#include "formats/ini_values.h"
#include "play/kinds.h"

namespace tickscope {
namespace {

// What stands before and after the first separator.
std::pair<std::string_view, std::string_view> cut_at(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    return {text.substr(0, at), at == std::string_view::npos ? "" : text.substr(at + 1)};
}

// A block about an effect often shows the unit or weapon that starts it, and the effect is then what is meant.
int rank_as_lead(TypeKind kind) {
    using enum TypeKind;
    if (kind == global_kind || !find_kind(kind)->is_played()) return 2;
    return kind == Infantry || kind == Vehicle || kind == Terrain || kind == Weapon ? 1 : 0;
}

}  // namespace

Additions::Additions(const Snippet& snippet, const SnippetPage& page, bool is_own_example)
    : snippet_(snippet), is_own_example_(is_own_example) {
    for (const SnippetType& type : snippet.types) types.push_back({type, false, false, snippet.comments(type)});
    const std::size_t written = types.size();
    if (written == 0) return;
    for (std::size_t type = 0; type < written; ++type) {
        if (!types[type].actions.empty()) add_line(type, "Sequence", types[type].actions);
        for (const Key* each : example_keys(types[type].kind).all()) add_named_types(type, *each);
    }
    choose_lead(page);
    for (std::size_t type = 0; type < written; ++type) take_comments(type);
    if (key) {
        if (key->needs) rare_key = key;
        start_from(lead, true, true);
        need(lead, row_name(types[lead].kind, *key));
    }
    for (std::size_t type = 0; type < written; ++type) take_written_keys(type);
    // The lead goes first, so that what it turns out to be decides for the others. The list grows as it is walked.
    start_from(lead, false, true);
    take_row(lead, "+always");
    for (std::size_t type = 0; type < types.size(); ++type) {
        start_from(type, false, false);
        take_row(type, "+always");
    }
    list_types();
}

std::size_t Additions::subject() const { return types[lead].played_by.value_or(lead); }

void Additions::choose_lead(const SnippetPage& page) {
    const std::vector<TypeKind> in_scope = kinds_named_in(page.scope);
    int best = -1;
    for (std::size_t type = 0; type < types.size(); ++type) {
        const auto weigh = [&](const Key* found, int score) {
            if (score <= best) return;
            best = score;
            lead = type;
            key = found;
        };
        weigh(nullptr, types[type].is_new ? 0 : 3 - rank_as_lead(types[type].kind));
        for (const Key* each : example_keys(types[type].kind).all()) {
            if (!same_ignoring_case(each->name, page.key)) continue;
            weigh(each, 4 + (value(type, *each) ? 4 : 0) + (std::ranges::contains(in_scope, types[type].kind) ? 2 : 0));
        }
    }
}

// A comment may stand for the half of the example that is not shown.
void Additions::take_comments(std::size_t type) {
    const bool has_rules = !snippet_.headers(false, types[type].id).empty();
    const std::vector<SnippetComment> comments = types[type].comments;
    for (const Key* each : example_keys(types[type].kind).all()) {
        const bool is_flag = each->format.reader == Reader::Boolean && each->fallback == "no";
        const bool is_elsewhere = each->home == Home::Rules
                                      ? !has_rules
                                      : has_rules && snippet_.headers(true, section_of(type, each->home)).empty();
        for (const SnippetComment& comment : comments) {
            const auto said = value_mentioned(comment, each->name);
            if (!said || (said->empty() && !is_flag) || (!is_elsewhere && !comment.key.empty())) continue;
            add_line(type, row_name(types[type].kind, *each), std::string(said->empty() ? "yes" : *said));
        }
    }
}

void Additions::take_written_keys(std::size_t type) {
    const TypeKind kind = types[type].kind;
    std::vector<const Key*> written;
    for (const Key* each : example_keys(kind).all()) {
        const auto text = value(type, *each);
        const bool does_nothing = text && (each->format.reader == Reader::Boolean
                                               ? read_boolean(*text).value == read_boolean(each->fallback).value
                                               : means_no_type(*text));
        if (text && !does_nothing) written.push_back(each);
    }
    for (const Key* each : written) {
        start_from(type, false, !key);
        take_row(type, row_name(kind, *each));
    }
}

void Additions::list_types() {
    for (const TypeKind kind : example_kinds()) {
        const std::string list(kind == global_kind ? "" : type_list_names[kind]);
        const bool has_list = !snippet_.headers(false, list).empty();
        int number = has_list ? 9000 : 0;
        for (std::size_t index = 0; index < types.size(); ++index) {
            const Type& type = types[index];
            if (list.empty() || type.kind != kind || snippet_.lists(kind, type.id)) continue;
            // An example that shows the list means what it leaves out of it.
            const bool is_left_out = has_list || std::ranges::any_of(type.comments, says_undefined);
            if (type.is_new || index == subject() || !is_left_out)
                lines.push_back({false, list, std::to_string(number++), type.id});
        }
    }
}

void Additions::start_from(std::size_t type, bool for_page_key, bool may_choose_subject) {
    origin_ = type;
    may_choose_subject_ = may_choose_subject;
    cues.push_back({type, for_page_key});
}

void Additions::take_row(std::size_t type, const std::string& row) {
    if (!types[type].rows_taken.insert(row).second) return;
    const std::vector<std::string> words = row_words(types[type].kind, row);
    Place place{type, type};
    for (std::size_t i = row.starts_with('+') ? 0 : 1; i < words.size(); ++i) {
        if (!take_step(place, words[i])) return;
    }
}

bool Additions::passes(std::size_t type, std::string_view test) const {
    if (test.starts_with('!')) return !passes(type, test.substr(1));
    if (test == "new") return types[type].is_new;
    if (test == "key" || test == "own") return cues.back().for_page_key && (test == "key" || is_own_example_);
    const auto [row, start] = cut_at(test, ':');
    const auto text = value(type, row);
    if (!text || !start.empty()) return text && lower(*text).starts_with(lower(start));
    return key_of_row(types[type].kind, row)->format.reader != Reader::Boolean || read_boolean(*text).value == true;
}

bool Additions::take_step(Place& place, std::string_view step) {
    for (; step.contains('?'); step = cut_at(step, '?').second) {
        if (!passes(place.type, cut_at(step, '?').first)) return true;
    }
    const std::size_t type = place.type;
    const std::string_view rest = step.substr(1);
    const auto move_to = [&](std::optional<std::size_t> other) {
        if (other) place = {*other, type};
        return other.has_value();
    };
    switch (step.front()) {
    case '&': need(type, rest); break;
    case '+': take_row(type, std::string(step)); break;
    case '^': return move_to(owner_of(type, rest));
    case '>':
        for (std::size_t other = 0; other < types.size(); ++other) {
            const Key& naming = *key_of_row(types[type].kind, rest);
            if (types[other].kind == naming.format.names &&
                same_ignoring_case(types[other].id, value(type, naming).value_or("")))
                return move_to(other);
        }
        return false;
    case '%':
        add_line(type_called(TypeKind::Anim, section_of(type, Home::ImageArt).append(rest)), "LoopCount", "-1");
        break;
    case '#': types[type].more_pictures = read_integer(rest).value.value_or(0); break;
    case '@':
    case '.': add_cue(place, step); break;
    default:
        const auto [row, text] = cut_at(step, '=');
        if (step == "last") cues.back().is_last = true;
        if (step == "play" && may_choose_subject_ && !types[origin_].played_by) types[origin_].played_by = type;
        if (!text.empty()) add_line(type, row, text == "$" ? types[type].id : std::string(text));
    }
    return true;
}

void Additions::need(std::size_t type, std::string_view choices) {
    const std::vector<std::string_view> rows = split(choices, '|');
    const auto written = std::ranges::find_if(rows, [&](std::string_view row) { return passes(type, row); });
    const std::string row(written == rows.end() ? rows.front() : *written);
    if (const auto words = row_words(types[type].kind, row); !words.empty()) add_line(type, row, words.front());
    take_row(type, row);
}

void Additions::add_cue(const Place& place, std::string_view step) {
    Cues& these = cues.back();
    these.type = place.type;
    if (step.starts_with('.')) {
        const auto [field, text] = cut_at(step.substr(1), '=');
        these.all.push_back({0, std::string(field), std::string(text)});
        return;
    }
    const auto [frame, event] = cut_at(step.substr(1), ':');
    const auto [action, text] = cut_at(event, ':');
    Cue cue{read_integer(frame).value.value_or(1), std::string(action), std::string(text)};
    if (text == "$") cue.value = types[place.before].id;
    if (const auto [share, whole] = cut_at(text, '%'); !whole.empty()) {
        const std::int64_t full = read_integer(value(place.type, whole).value_or("")).value.value_or(0);
        cue.value = text_of("{}", std::max<std::int64_t>(full * read_integer(share).value.value_or(0) / 100, 1));
    }
    these.all.push_back(std::move(cue));
}

std::optional<std::size_t> Additions::owner_of(std::size_t type, std::string_view how) {
    const auto [kind_name, row] = cut_at(how, '.');
    const TypeKind kind = *type_kind_names.find(kind_name);
    std::optional<std::size_t> owner;
    for (std::size_t other = 0; other < types.size(); ++other) {
        if (other == type || types[other].kind != kind) continue;
        if (row.empty()) return other;
        if (const Key* naming = key_naming(other, type)) {
            take_row(other, row_name(kind, *naming));
            return other;
        }
        if (!owner && kind != types[type].kind && !value(other, row)) owner = other;
    }
    // Only what the example is about is given an owner.
    if (origin_ != lead) return std::nullopt;
    if (!owner)
        owner =
            type_called(kind, unused_name(kind == types[type].kind ? "MYUPGRADE" : row_words(kind, "+called").front()));
    if (row.empty()) return owner;
    const Key& naming = *key_of_row(kind, row);
    lines.push_back({is_in_art(naming.home), section_of(*owner, naming.home), naming.name, types[type].id});
    types[type].is_named = true;
    take_row(*owner, std::string(row));
    return owner;
}

void Additions::add_line(std::size_t type, std::string_view row, std::string text) {
    if (!key_of_row(types[type].kind, row) && key_of_row(global_kind, row)) type = type_called(global_kind, "");
    const Key* wanted = key_of_row(types[type].kind, row);
    if (!wanted) {
        // Such a line only keeps a section in the rules, without which the game reads none of the type's art.
        const std::string& id = types[type].id;
        const auto has_it = [&](const SectionPart& header) {
            return header.section->entries > 1 || header.file->find(*header.section, row);
        };
        if (std::ranges::none_of(snippet_.headers(false, id), has_it))
            lines.push_back({false, id, std::string(row), std::move(text)});
        return;
    }
    if (value(type, *wanted) || is_withheld(type, *wanted)) return;
    if (wanted->home == Home::Actions) add_line(type, "Sequence", unused_name("MYACTIONS"));
    if (wanted->format.reader == Reader::Behaviour) text = behaviour_beside(type).value_or(text);
    if (names_types(*wanted)) text = name_for(type, *wanted, text);
    const std::string section = section_of(type, wanted->home);
    if (section.empty()) return;
    if (wanted->needs) rare_key = wanted;
    lines.push_back({is_in_art(wanted->home), section, wanted->name, std::move(text)});
    add_named_types(type, *wanted);
}

// Where the page's key could have been written and is not, what its absence does is the point. A flag is another
// matter: without it there is nothing to see.
bool Additions::is_withheld(std::size_t type, const Key& wanted) const {
    const auto leaves_it_out = [&](const SnippetComment& comment) { return says_left_out(comment, wanted.name); };
    if (std::ranges::any_of(types[type].comments, leaves_it_out)) return true;
    return key && key->name == wanted.name && wanted.format.reader != Reader::Boolean &&
           !snippet_.headers(is_in_art(wanted.home), section_of(type, wanted.home)).empty();
}

// A weapon or a particle that the snippet shows, and that nothing names, is the one that was meant.
std::string Additions::name_for(std::size_t type, const Key& naming, std::string_view sample) const {
    const TypeKind kind = naming.format.names;
    for (const Type& other : types) {
        if (other.kind == kind && kind != TypeKind::Anim && kind != types[type].kind && !other.is_named &&
            !other.is_new)
            return other.id;
    }
    std::vector<std::string> names;
    for (const std::string_view name : split(sample, ',')) names.push_back(unused_name(name));
    return joined(names, ",");
}

std::string Additions::unused_name(std::string_view wanted) const {
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::any_of(snippet_.files, [&](const IniLayer& layer) {
            return std::ranges::contains(words_in(upper(layer.file->text())), name);
        });
    };
    std::string name = upper(wanted);
    for (int number = 2; is_taken(name); ++number) name = text_of("{}{}", upper(wanted), number);
    return name;
}

// A system and its particles behave alike, unless the snippet says otherwise.
std::optional<std::string> Additions::behaviour_beside(std::size_t type) const {
    for (std::size_t other = 0; other < types.size(); ++other) {
        const auto behaviour = value(other, "BehavesLike");
        if (behaviour && behaviour_names.find(*behaviour) && (key_naming(other, type) || key_naming(type, other)))
            return behaviour;
    }
    return std::nullopt;
}

void Additions::add_named_types(std::size_t type, const Key& naming) {
    const auto names = names_types(naming) ? value(type, naming) : std::nullopt;
    if (!names) return;
    for (const std::string_view written : split(*names, ',')) {
        const std::string_view name = trimmed(written);
        const bool is_left_out = std::ranges::any_of(types[type].comments, [&](const SnippetComment& comment) {
            return says_undefined(comment) && (comment.key == naming.name || comment.text.contains(name));
        });
        if (name.empty() || name.contains(']') || means_no_type(name) || is_left_out) continue;
        const std::size_t named = type_called(naming.format.names, name);
        types[named].is_named = true;
    }
}

std::size_t Additions::type_called(TypeKind kind, std::string_view id) {
    for (std::size_t type = 0; type < types.size(); ++type) {
        if (types[type].kind == kind && same_ignoring_case(types[type].id, id)) return type;
    }
    types.push_back({{kind, std::string(id)}, snippet_.headers(has_section_in_art(kind), id).empty()});
    return types.size() - 1;
}

const Key* Additions::key_naming(std::size_t owner, std::size_t type) const {
    for (const Key* each : example_keys(types[owner].kind).all()) {
        if (!names_types(*each) || each->format.names != types[type].kind) continue;
        const std::string names = value(owner, *each).value_or("");
        for (const std::string_view name : split(names, ',')) {
            if (same_ignoring_case(trimmed(name), types[type].id)) return each;
        }
    }
    return nullptr;
}

std::string Additions::section_of(std::size_t type, Home home) const {
    if (types[type].kind == global_kind) return std::string(global_section(home));
    if (home == Home::Actions) return value(type, "Sequence").value_or(types[type].actions);
    return home == Home::ImageArt ? value(type, "Image").value_or(types[type].id) : types[type].id;
}

std::optional<std::string> Additions::value(std::size_t type, const Key& wanted) const {
    const std::string section = section_of(type, wanted.home);
    if (const IniEntry* entry = snippet_.line(types[type].kind, wanted, section)) return std::string(entry->value);
    for (const AddedLine& line : lines) {
        if (line.in_art == is_in_art(wanted.home) && line.section == section && line.key == wanted.name)
            return line.value;
    }
    return std::nullopt;
}

std::optional<std::string> Additions::value(std::size_t type, std::string_view row) const {
    const Key* wanted = key_of_row(types[type].kind, row);
    return wanted ? value(type, *wanted) : std::nullopt;
}

}  // namespace tickscope
