#include "analysis/new_art/changed_lines.h"

#include "base/scan.h"
#include "project/editing.h"

namespace tickscope {
namespace {

std::string lines_new_in(const IniFile& file, const IniFile* old) {
    std::string text;
    for (const IniSection& section : file.sections()) {
        const IniSection* earlier = old ? old->section(section.name) : nullptr;
        std::string lines;
        for (const IniEntry* entry : file.entries_of(section)) {
            const IniEntry* was = earlier ? old->find(*earlier, entry->key) : nullptr;
            if (!was || was->value != entry->value) lines += text_of("\n{}={}", entry->key, entry->value);
        }
        if (!lines.empty()) text += text_of("{}[{}]{}", text.empty() ? "" : "\n\n", section.name, lines);
    }
    return text;
}

}  // namespace

void note_changed_lines(ArtPlan& plan, std::span<const IniLayer> before, std::span<const IniLayer> after) {
    for (const IniLayer& layer : after) {
        const IniFile& file = *layer.file;
        const IniFilePointer old = file_called(before, file.name());
        // A file that is both rules and art may be listed twice.
        if (old == layer.file || std::ranges::contains(plan.edits, file.name(), &Edit::file)) continue;
        // A file that an edit creates starts as one empty line.
        const std::string_view from = old ? std::string_view(old->text()) : "\n";
        if (from == file.text()) continue;
        const auto [head, tail] = shared_ends(from, file.text());
        plan.edits.push_back({file.name(), head, from.size() - head - tail,
                              file.text().substr(head, file.text().size() - head - tail),
                              old ? std::nullopt : std::optional(layer.role)});
        plan.lines.push_back({file.name(), lines_new_in(file, old.get())});
    }
}

}  // namespace tickscope
