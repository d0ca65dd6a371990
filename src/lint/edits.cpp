#include "lint/edits.h"

#include "base/format.h"
#include "model/layers/snippets.h"

namespace tickscope {

Replacement replacing(const IniFile& file, std::string_view part, std::string text) {
    return {file.name(), static_cast<std::size_t>(part.data() - file.text().data()), part.size(), std::move(text)};
}

Replacement appending(const IniFile& file, const IniSection& section, std::string_view line) {
    const std::string_view last = file.line_around(file.entries()[section.last].key);
    const std::size_t first_end = file.text().find('\n');
    const bool crlf = first_end != std::string::npos && first_end > 0 && file.text()[first_end - 1] == '\r';
    return replacing(file, last.substr(last.size()), text_of("{}\n{}", crlf ? "\r" : "", line));
}

std::optional<Replacement> writing_key(const SectionView& section, const Key& key, std::string_view value) {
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
