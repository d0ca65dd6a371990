#include "lint/key_fixes.h"

#include "base/format.h"

namespace tickscope {

std::optional<Edit> writing_key(const SectionView& section, const Key& key, std::string_view value) {
    if (!section.exists() || is_assumed(*section.parts().back().file)) return std::nullopt;
    const auto& [last_file, last_part] = section.parts().back();
    const auto [file, entry] = section.find(key.name);
    if (entry && !is_assumed(*file) && (file == last_file || !key.resets))
        return replacing(*file, entry->value, std::string(value));
    return appending(*last_file, *last_part, text_of("{}={}", key.name, value));
}

std::optional<Fix> listing_type(const Mod& mod, TypeKind kind, std::string_view id) {
    if (trimmed(id) != id) return std::nullopt;  // A list trims its entries.
    const SectionView lists(mod.layers.rules, type_list_names[kind]);
    for (const auto& [file, list] : lists.parts()) {
        if (is_assumed(*file) || file->find(*list, id)) continue;
        // A list's keys mean nothing. The ID, unlike the next number, cannot collide with another fix's.
        return Fix{text_of("Add {} to [{}]", id, list->name), {appending(*file, *list, text_of("{0}={0}", id))}};
    }
    return std::nullopt;
}

}  // namespace tickscope
