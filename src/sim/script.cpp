#include "sim/script.h"

namespace tickscope {

std::string event_label(const Event& event) {
    std::string label(event.action->name);
    for (const auto& [field, value] : event.fields.entries()) {
        if (const auto* text = std::get_if<std::string>(&value)) {
            label += " " + excerpt(*text, 24);
        } else if (const int* number = std::get_if<int>(&value)) {
            label += " " + (field->words.empty() ? std::to_string(*number) : std::string(field->words[*number]));
        } else {
            label.append(" ").append(field->name);
        }
    }
    return label;
}

}  // namespace tickscope
