#include "app/findings/fixes.h"

namespace tickscope {
namespace {

const IniFile* file_fitting(const Scenario& scenario, const Replacement& replacement) {
    for (const IniLayer& layer : scenario.files) {
        const std::size_t size = layer.file->text().size();
        if (layer.file->name() == replacement.file && replacement.offset <= size &&
            replacement.length <= size - replacement.offset)
            return layer.file.get();
    }
    return nullptr;
}

}  // namespace

std::vector<FixPreview> preview_fix(const Scenario& scenario, const Fix& fix) {
    std::vector<FixPreview> previews;
    for (const Replacement& replacement : fix.replacements) {
        const IniFile* file = file_fitting(scenario, replacement);
        if (!file) continue;
        const std::string_view text = file->text();
        const std::string_view line = file->line_around(text.substr(replacement.offset, 0));
        std::string after(line);
        after.replace(text.data() + replacement.offset - line.data(), replacement.length, replacement.text);
        std::erase(after, '\r');
        const auto number = 1 + std::ranges::count(text.substr(0, replacement.offset), '\n');
        previews.push_back({file->name(), static_cast<int>(number), std::string(line), std::move(after)});
    }
    return previews;
}

Result<void> apply_fix(Scenario& scenario, const Fix& fix) {
    // From the end backwards, so that the offsets still to be used stay true.
    std::multimap<std::size_t, const Replacement*, std::greater<>> ordered;
    for (const Replacement& replacement : fix.replacements) {
        if (!file_fitting(scenario, replacement))
            return refuse(replacement.file, "it has changed since it was checked, so the fix does not fit");
        ordered.emplace(replacement.offset, &replacement);
    }
    for (IniLayer& layer : scenario.files) {
        const IniFile& file = *layer.file;
        if (!std::ranges::contains(fix.replacements, file.name(), &Replacement::file)) continue;
        std::string text = file.text();
        for (const auto& [offset, replacement] : ordered) {
            if (replacement->file == file.name()) text.replace(offset, replacement->length, replacement->text);
        }
        layer.file = with_editor_text(file, text);
    }
    return {};
}

}  // namespace tickscope
