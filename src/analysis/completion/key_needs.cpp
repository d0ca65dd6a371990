#include "analysis/completion/key_needs.h"

#include <algorithm>
#include <utility>

#include "analysis/completion/comments.h"
#include "model/keys/global_keys.h"
#include "play/kinds.h"

namespace tickscope {
namespace {

// clang-format off
constexpr unsigned char key_needs_text[]{
#embed <all_key_needs.ini>
};
// clang-format on

const IniFile& needs_table() {
    static const IniFile table("key_needs.ini", std::string(std::begin(key_needs_text), std::end(key_needs_text)));
    return table;
}

std::vector<TypeKind> kinds_by_rank() {
    std::vector<TypeKind> kinds;
    for (int rank = 1; std::cmp_less_equal(rank, type_kind_count); ++rank) {
        for (const TypeKind kind : type_kind_names.values()) {
            const IniEntry* entry = needs_table().find(type_kind_names[kind], "+rank");
            if (entry && entry->value == std::to_string(rank)) kinds.push_back(kind);
        }
    }
    kinds.push_back(global_kind);
    return kinds;
}

// `pattern` has one star. Gives what it stands for.
std::optional<std::string_view> starred_part(std::string_view pattern, std::string_view name) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos || name.size() + 1 < pattern.size()) return std::nullopt;
    if (!name.starts_with(pattern.substr(0, star)) || !name.ends_with(pattern.substr(star + 1))) return std::nullopt;
    return name.substr(star, name.size() + 1 - pattern.size());
}

std::vector<std::string> words_with(std::string_view value, std::string_view for_star) {
    std::vector<std::string> words(1);
    for (const char c : value) {
        if (c == ' ') words.emplace_back();
        if (c != ' ') words.back() += c == '*' ? for_star : std::string_view(&c, 1);
    }
    return words;
}

std::optional<TypeKind> kind_with_word(std::string_view word) {
    if (word.ends_with('s')) word.remove_suffix(1);
    if (word.ends_with("type")) word.remove_suffix(4);
    for (const TypeKind kind : example_kinds()) {
        if (std::ranges::contains(row_words(kind, "+called"), word)) return kind;
    }
    return std::nullopt;
}

}  // namespace

std::span<const TypeKind> example_kinds() {
    static const std::vector<TypeKind> kinds = kinds_by_rank();
    return kinds;
}

const KeyIndex& example_keys(TypeKind kind) {
    static const KeyIndex globals(global_keys());
    return kind == global_kind ? globals : keys_of(kind);
}

std::string row_name(TypeKind kind, const Key& key) {
    return example_keys(kind).called(key.name).front() == &key ? key.name : key.name + "'";
}

const Key* key_of_row(TypeKind kind, std::string_view row) {
    const bool is_second = row.ends_with('\'');
    const auto keys = example_keys(kind).called(row.substr(0, row.size() - (is_second ? 1 : 0)));
    if (keys.empty()) return nullptr;
    return is_second ? keys.back() : keys.front();
}

std::vector<std::string> row_words(TypeKind kind, std::string_view row) {
    const IniFile& table = needs_table();
    const IniSection& own = *table.section(kind == global_kind ? "global" : type_kind_names[kind]);
    if (const IniEntry* entry = table.find(own, row)) return words_with(entry->value, "");
    if (const IniEntry* entry = table.find("any", row)) return words_with(entry->value, "");
    for (const IniEntry* entry : table.entries_of(own)) {
        if (const auto part = starred_part(entry->key, row)) return words_with(entry->value, *part);
    }
    return {};
}

std::vector<TypeKind> kinds_named_in(std::string_view text) {
    const std::vector<std::string_view> words = words_in(text);
    std::vector<TypeKind> kinds;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string word = lower(words[i]);
        const auto by_pair = i + 1 < words.size() ? kind_with_word(word + lower(words[i + 1])) : std::nullopt;
        if (by_pair) ++i;
        if (const auto kind = by_pair ? by_pair : kind_with_word(word)) kinds.push_back(*kind);
    }
    return kinds;
}

}  // namespace tickscope
