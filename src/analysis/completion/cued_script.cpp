#include "analysis/completion/cued_script.h"

#include <algorithm>
#include <utility>

#include "formats/ini_values.h"

namespace tickscope {
namespace {

constexpr Tick rest_between_cues = 20;

FieldValue cued_value(const ScriptField& field, const std::string& text) {
    if (field.form == ScriptField::Form::Text) return text;
    if (field.form == ScriptField::Form::Flag) return text == "yes";
    return (field.words.empty() ? read_integer(text).value : find_word(field.words, text)).value_or(0);
}

// What the kind does not have is passed over: the cue was meant for another.
void add_to_script(Script& script, const Kind& kind, const Cue& cue, Tick frame) {
    if (cue.frame == 0) {
        if (cue.name == "seed") script.seed = script.seed.value_or(read_integer(cue.value).value.value_or(1));
        ScriptFields fields = kind.setup_fields();
        fields.append_range(common_setup_fields);
        const auto field = std::ranges::find(fields, cue.name, &ScriptField::name);
        if (field != fields.end()) script.setup.set_value(**field, cued_value(**field, cue.value));
        return;
    }
    for (const Action* action : kind.actions()) {
        if (action->name != cue.name) continue;
        Event event(frame, *action);
        if (!cue.value.empty())
            event.fields.set_value(**action->fields.begin(), cued_value(**action->fields.begin(), cue.value));
        const auto later = std::ranges::find_if(script.events, [&](const Event& each) { return each.frame > frame; });
        if (!std::ranges::contains(script.events, event)) script.events.insert(later, std::move(event));
    }
}

}  // namespace

CuedScript cued_script(Script base, const Kind& kind, std::span<const Cues> cues, std::size_t type, bool only_page_key,
                       int stretch) {
    CuedScript cued{std::move(base)};
    for (const bool ending : {false, true}) {
        for (const Cues& these : cues) {
            if (these.is_last != ending || (!these.for_page_key && (only_page_key || these.type != type))) continue;
            // A setup holds from the start, and would spoil what comes before.
            if (cued.last_frame > 0 && std::ranges::contains(these.all, 0, &Cue::frame)) continue;
            const Tick start = cued.last_frame > 0 ? cued.last_frame + rest_between_cues : 0;
            for (const Cue& cue : these.all) {
                add_to_script(cued.script, kind, cue, start + cue.frame * stretch);
                if (cue.frame > 0) cued.last_frame = std::max(cued.last_frame, start + cue.frame * stretch);
            }
            if (ending) break;
        }
    }
    return cued;
}

}  // namespace tickscope
