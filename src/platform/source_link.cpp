#include "platform/source_link.h"

#include "base/scan.h"
#include "platform/browser.h"
#include "workbench/key_help.h"

namespace tickscope {
namespace {

// The file that the subject's first calculation cites, or else the first.
IniFilePointer file_to_open(const Studio& studio, Place& place) {
    const Selection* selection = studio.selection();
    for (const Citation& value : selection ? studio.mod().values_of(selection->type) : std::vector<Citation>{}) {
        if (!value.written()) continue;
        place = value.source->place();
        if (IniFilePointer file = file_called(studio.scenario().files, place.file)) return file;
    }
    place = {};
    return studio.scenario().files.empty() ? nullptr : studio.scenario().files.front().file;
}

Json marks_in(const Findings& findings, const IniFile& file) {
    Json marks = Json::array();
    for (const Finding& finding : findings) {
        if (finding.place.file != file.name() || finding.severity == Severity::Note) continue;
        marks.push_back({{"line", finding.place.line},
                         {"column", finding.place.column},
                         {"severity", name_of(finding.severity)},
                         {"message", finding.message},
                         {"rule", finding.rule}});
    }
    return marks;
}

}  // namespace

void SourceLink::receive_edit(const Json& message, const std::string& text) {
    if (!shown_ || message["name"].get<std::string>() != shown_->name()) return;
    replace_lines(pane_text_, message["firstLine"], message["lastLine"], text);
    typed_group_ = text_of("typing {}", message["burst"].get<int>());
}

bool SourceLink::apply_edit(Studio& studio) {
    const auto group = std::exchange(typed_group_, std::nullopt);
    if (!group || !shown_) return false;
    const std::string name = shown_->name();
    // Text typed over a file that has since been replaced must not land on its successor.
    if (file_called(studio.scenario().files, name) != shown_) return false;
    studio.type_text(name, pane_text_, *group);
    shown_ = file_called(studio.scenario().files, name);
    return true;
}

void SourceLink::send_changes(const Studio& studio, bool open) {
    if (std::exchange(open_, open) != open)
        browser::send({{"type", "source-open"}, {"open", open}}, open ? key_help_json() : "");
    if (!open) return;
    std::vector<std::string> names;
    for (const IniLayer& layer : studio.scenario().files) {
        if (!std::ranges::contains(names, layer.file->name())) names.push_back(layer.file->name());
    }
    Place place;
    IniFilePointer file = file_called(studio.scenario().files, wanted_);
    if (!file) file = file_to_open(studio, place);
    if (file != shown_ || names != names_sent_) {
        shown_ = file;
        names_sent_ = names;
        wanted_ = file ? file->name() : "";
        pane_text_ = file ? editor_text(*file) : "";
        browser::send({{"type", "source"}, {"name", wanted_}, {"names", names}, {"line", place.line}}, pane_text_);
    }
    const std::pair marks(studio.revisions().findings, file.get());
    if (file && studio.findings_are_current() && std::exchange(marks_sent_, marks) != marks) {
        browser::send({{"type", "source-marks"}, {"marks", marks_in(studio.findings(), *file)}});
    }
}

}  // namespace tickscope
