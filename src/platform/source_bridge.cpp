#include "platform/source_bridge.h"

#include "platform/browser.h"
#include "reports/key_help.h"

namespace tickscope {
namespace {

// The file that the subject's first calculation cites, or else the first.
IniFilePointer file_to_open(const PageState& state, Place& place) {
    const Selection* selection = state.player().selection();
    for (const Citation& value :
         selection ? values_of(state.project().mod(), selection->type) : std::vector<Citation>{}) {
        if (!value.written()) continue;
        place = value.source->place();
        if (IniFilePointer file = file_called(state.project().scenario().files, place.file)) return file;
    }
    place = {};
    return state.project().scenario().files.empty() ? nullptr : state.project().scenario().files.front().file;
}

Json marks_in(const Findings& findings, const IniFile& file) {
    Json marks = Json::array();
    for (const Finding& finding : findings) {
        if (finding.place.file != file.name() || finding.severity == Severity::Note) continue;
        marks.push_back({{"line", finding.place.line},
                         {"column", finding.place.column},
                         {"endColumn", finding.place.end_column},
                         {"severity", name_of(finding.severity)},
                         {"message", finding.message},
                         {"rule", finding.rule}});
    }
    return marks;
}

}  // namespace

void SourceBridge::receive_edit(PageState& state, const Json& message, std::string text) {
    const std::string name = message["name"];
    // Text typed over a file that has since been replaced must not land on its successor.
    if (!shown_ || file_called(state.project().scenario().files, name) != shown_) return;
    state.apply(TypeLines{name, message["firstLine"], message["lastLine"], std::move(text),
                          text_of("typing {}", message["burst"].get<int>())});
    is_typed_in_ = true;
    follow_typing(state.project());
}

void SourceBridge::follow_typing(const LoadedProject& project) {
    // With no typed file the pane is sent the text again, as when a character could not be saved.
    if (is_typed_in_) shown_ = project.typed_file();
    is_typed_in_ = is_typed_in_ && project.is_behind_typing();
}

void SourceBridge::send_changes(const PageState& state, bool open) {
    if (open_sent_.changed(open)) browser::send({{"type", "source-open"}, {"open", open}}, open ? key_help_json() : "");
    if (!open) return;
    std::vector<std::string> names;
    for (const IniLayer& layer : state.project().scenario().files) {
        if (!std::ranges::contains(names, layer.file->name())) names.push_back(layer.file->name());
    }
    Place place;
    IniFilePointer file = file_called(state.project().scenario().files, wanted_);
    if (!file) file = file_to_open(state, place);
    if (file != shown_ || names != names_sent_) {
        shown_ = file;
        names_sent_ = names;
        wanted_ = file ? file->name() : "";
        browser::send({{"type", "source"}, {"name", wanted_}, {"names", names}, {"line", place.line}},
                      file ? editor_text(*file) : "");
    }

    if (file && state.findings().are_current() && marks_sent_.changed({state.findings().revision(), file.get()})) {
        browser::send({{"type", "source-marks"}, {"marks", marks_in(state.findings().all(), *file)}});
    }
}

}  // namespace tickscope
