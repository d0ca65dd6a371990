#include "kinds/warhead/list_space.h"

namespace tickscope {

void check_list_spaces(const Inspected& type, const Origin& list, std::string_view outcome) {
    if (!list.written()) return;
    const std::vector<std::string_view> entries = split(list.source->entry->value, ',');
    const auto spaced = std::ranges::find_if(entries, [](std::string_view entry) { return is_blank(entry.front()); });
    if (spaced == entries.end()) return;
    std::vector<std::string> meant;
    for (const std::string_view entry : entries) {
        if (!trimmed(entry).empty()) meant.emplace_back(trimmed(entry));
    }
    Report report = type.report(list, "{} has a space before {}, so {}. The game does not trim the entries.",
                                key_and_value(list), excerpt(trimmed(*spaced)), outcome);
    if (!meant.empty()) report.fix(list, joined(meant, ","));
}

}  // namespace tickscope
