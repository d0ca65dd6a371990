#include "lint/idle_keys.h"

#include "formats/ini_values.h"

namespace tickscope {

void IdleKeys::add(const Origin& setting, std::string_view why, Severity severity) {
    if (!setting.written()) return;
    const std::string_view value = setting.source->entry->value;
    if (same_ignoring_case(value, setting.key->fallback) || means_no_type(value)) return;
    // A parent may hold it for the sake of its other heirs.
    if (setting.source->is_inherited()) return;
    keys_.push_back({setting, text_of("{} does nothing: {}", key_and_value(setting), why), severity});
}

void IdleKeys::report(const Inspected& type) const {
    for (const Idle& key : keys_) type.report(key.setting, "{}", key.message).lower_to(key.severity);
}

// As notes, since nothing here weighs what was guessed or not given.
std::vector<TypeNote> IdleKeys::as_notes(std::string_view type_id) const {
    std::vector<TypeNote> notes;
    notes.reserve(keys_.size());
    for (const Idle& key : keys_) {
        notes.push_back({{Severity::Note, key.setting.source->place(), text_of("[{}] {}", type_id, key.message),
                          key_no_effect_rule.id},
                         key.setting.key});
    }
    return notes;
}

}  // namespace tickscope
