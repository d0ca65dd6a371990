#include "ui/panels/keys_panel.h"

#include "analysis/value_history.h"
#include "sim/companions.h"
#include "ui/panels/example_notes.h"
#include "ui/panels/steps_view.h"

namespace tickscope {
namespace {

constexpr std::size_t most_companions_offered = 24;
constexpr float key_control_width = 150;

void draw_key_control(PanelContext& context, TypeId type, const Citation& value, bool in_parent) {
    Widgets& widgets = context.widgets;
    const Key& key = *value.key;
    const Reader reader = key.format.reader;
    if (reader == Reader::Boolean) {
        if (const auto on = widgets.toggle(key.name, value.whole == 1, false))
            context.send(SetKey{type, {&key, value_text(*on), {}, in_parent}});
        return widgets.label(text_of("{:<15}", value.value), widgets.theme.dim, Font::MonoSmall);
    }
    if (reader == Reader::Sequence) {
        for (const SequencePart part : sequence_part_names.values()) {
            const std::string name = text_of("{} {}", key.name, sequence_part_names[part]);
            if (const auto typed =
                    widgets.integer(name, *(*value.sequence)[part], -99999, 99999, (key_control_width - 2 * gap) / 3)) {
                context.send(SetKey{type, {&key, std::to_string(*typed), part, in_parent}});
            }
        }
        return;
    }
    const bool counts = reader == Reader::Integer || reader == Reader::SignedByte || reader == Reader::UnsignedByte;
    const std::string text = value.written() ? std::string(value.source->text) : "";
    const float width = key_control_width - (counts ? 2 * (24 + gap) : 0);
    if (const auto typed = widgets.field("value", {key.name, text, width, key.fallback}))
        context.send(SetKey{type, {&key, std::string(trimmed(*typed)), {}, in_parent}});
    if (!counts) return;
    for (const int by : {-1, 1}) {
        if (widgets.button(by < 0 ? "less" : "more", {.icon = by < 0 ? icon::minus : icon::plus,
                                                      .name = text_of("{} {}", by < 0 ? "Lower" : "Raise", key.name),
                                                      .look = Look::Quiet,
                                                      .width = 24})) {
            context.send(SetKey{type, {&key, std::to_string(std::int64_t{*value.whole} + by), {}, in_parent}});
        }
    }
}

void draw_past_value(PanelContext& context, std::string_view lead, const PastValue& past, ImU32 colour) {
    Widgets& widgets = context.widgets;
    const auto row = widgets.row();
    widgets.paragraph(text_of("{} {} ({}{})", lead, excerpt(past.text),
                              past.kind == PastValue::Kind::Reset ? "reset by " : "", past.layer),
                      Font::Small, colour);
    if (past.place.file.empty()) return;
    draw_place(context, text_of("{}:{}", file_name_of(past.place.file), past.place.line), past.place);
}

void draw_history(PanelContext& context, TypeId type, const Origin& origin, std::optional<SequencePart> field) {
    const std::string_view part = field ? sequence_part_names[*field] : "";
    const auto scope = with_id(part);
    const ValueHistory history = value_history(context.mod(), origin, field, type);
    const Theme& theme = context.widgets.theme;
    for (int index = 0; const PastValue& past : history.values) {
        const auto past_scope = with_id(index);
        const std::string lead =
            index == 0 ? text_of("{} is", !field ? origin.key->name : "The " + std::string(part)) : "It overrode";
        draw_past_value(context, lead, past, index++ == 0 ? theme.text : theme.dim);
    }
    if (history.image_hop && (!field || field == SequencePart::Delay))
        draw_past_value(context, "The section was chosen by Image", *history.image_hop, theme.dim);
}

}  // namespace

void KeysPanel::draw_key(PanelContext& context, TypeId type, const Citation& value) {
    Widgets& widgets = context.widgets;
    const Key& key = *value.key;
    const auto scope = with_id(key.name);
    const auto home_scope = with_id(static_cast<int>(key.home));
    const bool unfolded = unfolded_ == &key;
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float name_width = std::floor(room() - key_control_width - 26 - 2 * gap);
    {
        const auto row = widgets.row();
        const ImRect name = widgets.touch("name", {}, {name_width, control_height}).box;
        widgets.tooltip(key.help);
        const bool overrides = value.source && value.source->overrode;
        const std::string origin = value.written() ? std::string(file_name_of(origin_text(value))) : origin_text(value);
        draw_text(start - ImVec2(0, 2), key.name, Font::Mono, value.written() ? widgets.theme.text : widgets.theme.dim,
                  name.GetWidth());
        std::string_view fields = key.format.reader == Reader::Sequence ? " · first, count, delay" : "";
        if (key.format.reader == Reader::Action) fields = " · first, count, stride";
        draw_text(start + ImVec2(0, 14), text_of("{}{}{}", origin, overrides ? ", overriding" : "", fields),
                  Font::Small, overrides ? widgets.theme.violet : widgets.theme.faint, name.GetWidth());
        draw_key_control(context, type, value, changes_parent_ == &key);
        ImGui::SameLine(name_width + key_control_width + 2 * gap + start.x - ImGui::GetWindowPos().x);
    }
    if (widgets.button("history", {.icon = unfolded ? icon::up : icon::down,
                                   .name = text_of("Where {} comes from", key.name),
                                   .look = Look::Quiet,
                                   .on = unfolded,
                                   .width = 26})) {
        unfolded_ = unfolded ? nullptr : &key;
    }
    widgets.space(4);
    // In a mod that is based on another file nearly every value has a route, so only a parent's is shown unasked.
    const bool is_inherited = value.source && value.source->is_inherited();
    if (is_inherited || unfolded) draw_route(context, value);
    if (is_inherited) {
        const auto indent = indented(padding);
        const std::string name = text_of("Change {} in [{}], for all that inherit it", key.name,
                                         excerpt(value.source->file->section_of(*value.source->entry).name, 24));
        if (const auto on = widgets.toggle(name, changes_parent_ == &key)) changes_parent_ = *on ? &key : nullptr;
    }
    for (const Slip& slip : context.selection()->notes) {
        if (slip.key == &key && type == context.selection()->type) widgets.diagnostic(slip.diagnostic);
    }
    if (!unfolded) return;
    const auto indent = indented(padding);
    widgets.text(key.help, Font::Small, widgets.theme.dim);
    if (key.format.reader == Reader::Sequence) {
        for (const SequencePart part : sequence_part_names.values())
            draw_history(context, type, (*value.sequence)[part], part);
    } else {
        draw_history(context, type, value, {});
    }
    draw_key_example_link(context, type.kind, key);
    draw_manual_link(context, key, "The manual's page", widgets.theme.dim);
    widgets.space(gap);
}

void KeysPanel::draw_rows(PanelContext& context, TypeId type) {
    Widgets& widgets = context.widgets;
    const KeyChoice unwritten = all_keys_ ? KeyChoice::All : context.embedded ? KeyChoice::Fewest : KeyChoice::Timing;
    const auto [written, others] = rows_.arrange(context.mod(), type, filter_, unwritten);
    for (const Citation& value : written) draw_key(context, type, value);
    if (!written.empty() && !others.empty() && !context.embedded) widgets.rule();
    for (const Citation& value : others) draw_key(context, type, value);
    if (!written.empty() || !others.empty()) return;
    widgets.paragraph(text_of("Tickscope reads no key of {} with \"{}\" in its name or value.",
                              excerpt(context.mod().registry[type].id), excerpt(trimmed(filter_))),
                      Font::Body, widgets.theme.faint, "status");
}

void KeysPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Mod& mod = context.mod();
    if (subject_.changed(context.state.project().subject_revision())) {
        shown_type_.clear();
        changes_parent_ = nullptr;
        rows_ = {};
    }
    // The rows are sorted afresh each time that the panel is opened.
    if (std::exchange(drawn_in_redraw_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount()) rows_ = {};
    std::vector<TypeId> types = types_played_with(mod, context.selection()->type);
    types.resize(std::min(types.size(), most_companions_offered));
    const auto found = std::ranges::find(types.begin() + 1, types.end(), shown_type_,
                                         [&](TypeId each) { return mod.registry[each].id; });
    const TypeId type = found == types.end() ? types.front() : *found;
    {
        const auto row = widgets.row();
        for (int index = 0; const TypeId each : types) {
            const auto scope = with_id(index++);
            const std::string& id = mod.registry[each].id;
            if (widgets.button("type", {.label = id, .name = "Keys of " + id, .on = each == type}))
                shown_type_ = each == types.front() ? "" : id;
        }
        all_keys_ = widgets.toggle("All keys", all_keys_).value_or(all_keys_);
    }
    if (context.embedded && !all_keys_) {
        filter_.clear();
    } else if (auto typed = widgets.field("filter", {"Filter keys", filter_, room(), "Filter keys", true})) {
        filter_ = std::move(*typed);
    }
    widgets.space(gap);
    draw_rows(context, type);
}

}  // namespace tickscope
