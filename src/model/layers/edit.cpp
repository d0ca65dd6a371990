#include "model/layers/edit.h"

#include "base/format.h"

namespace tickscope {

Edit replacing(const IniFile& file, std::string_view part, std::string text) {
    return {file.name(), static_cast<std::size_t>(part.data() - file.text().data()), part.size(), std::move(text)};
}

std::size_t end_of_line(const IniFile& file, std::string_view part) {
    const std::string_view line = file.line_around(part);
    return static_cast<std::size_t>(line.data() - file.text().data()) + line.size();
}

Edit appending(const IniFile& file, const IniSection& section, std::string_view line) {
    // Other programs apply the fixes of a JSON or SARIF report just as they stand.
    const std::string_view line_end = file.stored().habits.line_end == "\r\n" ? "\r\n" : "\n";
    return {file.name(), end_of_line(file, file.entries()[section.last].key), 0, text_of("{}{}", line_end, line)};
}

}  // namespace tickscope
