#include "base/diagnostic.h"

#include "base/format.h"
#include "base/text.h"

namespace tickscope {

std::unexpected<Diagnostic> refuse(std::string_view file, std::string message) {
    return std::unexpected(Diagnostic{Severity::Error, {std::string(file)}, std::move(message)});
}

std::string_view name_of(Severity severity) {
    switch (severity) {
    case Severity::Note: return "note";
    case Severity::Warning: return "warning";
    case Severity::Error: break;
    }
    return "error";
}

std::string to_text(const Place& place) {
    if (place.line == 0) return place.file;
    if (place.column == 0) return text_of("{}:{}", place.file, place.line);
    return text_of("{}:{}:{}", place.file, place.line, place.column);
}

std::string to_text(const Diagnostic& diagnostic) {
    std::string text = diagnostic.place.file.empty() ? "tickscope" : to_text(diagnostic.place);
    text += text_of(": {}: {}", name_of(diagnostic.severity), diagnostic.message);
    if (!diagnostic.rule.empty()) text += text_of(" [{}]", diagnostic.rule);
    return printable(text);
}

}  // namespace tickscope
