#include "lint/key_fixes.h"

#include "base/format.h"
#include "formats/ini_values.h"

namespace tickscope {
namespace {

// A list trims its entries and skips "none", and some signs would make the line mean something else.
bool can_be_listed(std::string_view id) {
    return !id.empty() && trimmed(id) == id && !means_no_type(id) && !id.starts_with('[') &&
           id.find_first_of("=;") == std::string_view::npos;
}

}  // namespace

std::optional<Edit> writing_key(const SectionView& section, const Key& key, std::string_view value) {
    if (!section.exists() || is_assumed(*section.parts().back().file)) return std::nullopt;
    const auto& [last_file, last_part] = section.parts().back();
    const auto [file, entry] = section.find(key.name);
    if (entry && !is_assumed(*file) && !section.is_inherited({file, entry}) && (file == last_file || !key.resets))
        return replacing(*file, entry->value, std::string(value));
    return appending(*last_file, *last_part, text_of("{}={}", key.name, value));
}

std::optional<Fix> listing_type(const Mod& mod, TypeKind kind, std::string_view id) {
    if (!can_be_listed(id)) return std::nullopt;
    const SectionView lists(mod.layers.rules, type_list_names[kind]);
    for (const auto& [file, list] : lists.parts()) {
        if (is_assumed(*file) || lists.find(id).entry) continue;
        // A list's keys mean nothing. The ID, unlike the next number, cannot collide with another fix's.
        return Fix{text_of("Add {} to [{}]", id, list->name), {appending(*file, *list, text_of("{0}={0}", id))}};
    }
    return std::nullopt;
}

}  // namespace tickscope
