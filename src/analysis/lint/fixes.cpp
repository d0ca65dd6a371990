#include "analysis/lint/fixes.h"

namespace tickscope {

std::vector<FixPreview> preview_fix(const Scenario& scenario, const Fix& fix) {
    std::vector<FixPreview> previews;
    for (const Edit& edit : fix.edits) {
        const IniFilePointer file = file_called(scenario.files, edit.file);
        if (!file || !edit.fits(file->text())) continue;
        const std::string_view text = file->text();
        const std::string_view line = file->line_around(text.substr(edit.offset, 0));
        std::string after(line);
        after.replace(text.data() + edit.offset - line.data(), edit.length, edit.text);
        std::erase(after, '\r');
        const auto number = 1 + std::ranges::count(text.substr(0, edit.offset), '\n');
        previews.push_back({file->name(), static_cast<int>(number), std::string(line), std::move(after)});
    }
    return previews;
}

}  // namespace tickscope
