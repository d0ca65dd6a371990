#include "ui/panels/keys_panel.h"

#include "model/companions.h"
#include "ui/panels/steps_view.h"
#include "workbench/value_history.h"

namespace tickscope {
namespace {

constexpr std::size_t most_companions_offered = 24;
constexpr int defaults_when_embedded = 2;
constexpr float key_control_width = 150;

// Each key table opens with its timing keys. Those are shown even where they are not written.
std::size_t timing_key_count(TypeKind kind) {
    if (kind == TypeKind::Anim) return 12;
    if (kind == TypeKind::Particle) return 11;
    return kind == TypeKind::Building ? 6 : 4;
}

std::vector<Citation> globals_for(const Mod& mod, TypeId type) {
    if (type.kind == TypeKind::Building)
        return {cite(mod.buildings[type.index].buildup_time), cite(mod.globals.condition_yellow)};
    if (type.kind == TypeKind::Particle) return {cite(mod.globals.wind_direction), cite(mod.globals.gravity)};
    return {};
}

void send_change(Desk& desk, TypeId type, KeyChange change) {
    desk.send([type, change = std::move(change)](Studio& studio) { studio.change_key(type, change); });
}

std::array<const Setting<int>*, 3> sequence_fields(const Mod& mod, TypeId type, const Key* key) {
    const BuildingType& building = mod.buildings[type.index];
    const auto sequence =
        std::ranges::find(written_sequences, key, [&](Sequence each) { return building.written(each).first.key; });
    const SequenceSetting& written = building.written(*sequence);
    return {&written.first, &written.count, &written.delay};
}

constexpr std::string_view sequence_parts[]{"first frame", "count", "delay"};

void draw_key_control(Desk& desk, TypeId type, const Citation& value) {
    Widgets& widgets = desk.widgets;
    const Key& key = *value.key;
    const Reader reader = key.format.reader;
    if (reader == Reader::Boolean) {
        if (const auto on = widgets.toggle(key.name, value.value == "yes", false))
            send_change(desk, type, {&key, value_text(*on)});
        return widgets.label(text_of("{:<15}", value.value), widgets.theme.dim, Font::MonoSmall);
    }
    if (reader == Reader::Sequence) {
        for (int part = 0; const Setting<int>* field : sequence_fields(desk.studio.mod(), type, &key)) {
            const std::string name = text_of("{} {}", key.name, sequence_parts[part]);
            if (const auto typed =
                    widgets.integer(name, field->value, -99999, 99999, (key_control_width - 2 * gap) / 3)) {
                send_change(desk, type, {&key, std::to_string(*typed), static_cast<SequencePart>(part)});
            }
            ++part;
        }
        return;
    }
    const bool counts = reader == Reader::Integer || reader == Reader::SignedByte || reader == Reader::UnsignedByte;
    const std::string text = value.written() ? std::string(value.source->text) : "";
    const float width = key_control_width - (counts ? 2 * (24 + gap) : 0);
    if (const auto typed = widgets.field("value", {key.name, text, width, key.fallback}))
        send_change(desk, type, {&key, std::string(trimmed(*typed))});
    if (!counts) return;
    for (const int by : {-1, 1}) {
        if (widgets.button(by < 0 ? "less" : "more", {.icon = by < 0 ? icon::minus : icon::plus,
                                                      .name = text_of("{} {}", by < 0 ? "Lower" : "Raise", key.name),
                                                      .look = Look::Quiet,
                                                      .width = 24})) {
            send_change(desk, type, {&key, std::to_string(std::strtoll(value.value.c_str(), nullptr, 10) + by)});
        }
    }
}

void draw_past_value(Desk& desk, std::string_view lead, const PastValue& past, ImU32 colour) {
    Widgets& widgets = desk.widgets;
    const auto row = widgets.row();
    widgets.said(text_of("{} {} ({}{})", lead, excerpt(past.text),
                         past.kind == PastValue::Kind::Reset ? "reset by " : "", past.layer),
                 Font::Small, colour);
    if (past.place.file.empty()) return;
    draw_place(desk, text_of("{}:{}", file_name_of(past.place.file), past.place.line), past.place);
}

void draw_history(Desk& desk, TypeId type, const Origin& origin, std::string_view part) {
    const auto scope = with_id(part);
    const ValueHistory history = value_history(desk.studio.mod(), origin, part, type);
    const Theme& theme = desk.widgets.theme;
    for (int index = 0; const PastValue& past : history.values) {
        const auto past_scope = with_id(index);
        const std::string lead =
            index == 0 ? text_of("{} is", part.empty() ? origin.key->name : "The " + std::string(part)) : "It overrode";
        draw_past_value(desk, lead, past, index++ == 0 ? theme.text : theme.dim);
    }
    if (history.image_hop && (part.empty() || part == "delay"))
        draw_past_value(desk, "The section was chosen by Image", *history.image_hop, theme.dim);
}

}  // namespace

void KeysPanel::draw_key(Desk& desk, TypeId type, const Citation& value) {
    Widgets& widgets = desk.widgets;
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
        const std::string_view fields = key.format.reader == Reader::Sequence ? " · first, count, delay" : "";
        draw_text(start + ImVec2(0, 14), text_of("{}{}{}", origin, overrides ? ", overriding" : "", fields),
                  Font::Small, overrides ? widgets.theme.violet : widgets.theme.faint, name.GetWidth());
        draw_key_control(desk, type, value);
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
    for (const Slip& slip : desk.studio.selection()->notes) {
        if (slip.key == &key && type == desk.studio.selection()->type) widgets.diagnostic(slip.diagnostic);
    }
    if (!unfolded) return;
    const auto indent = indented(padding);
    widgets.text(key.help, Font::Small, widgets.theme.dim);
    if (key.format.reader == Reader::Sequence) {
        for (int part = 0; const Setting<int>* field : sequence_fields(desk.studio.mod(), type, &key))
            draw_history(desk, type, *field, sequence_parts[part++]);
    } else {
        draw_history(desk, type, value, {});
    }
    draw_manual_link(desk, key, "The manual's page", widgets.theme.dim);
    widgets.space(gap);
}

void KeysPanel::draw(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Mod& mod = desk.studio.mod();
    if (std::exchange(subject_seen_, desk.studio.revisions().subject) != subject_seen_) shown_type_.clear();
    std::vector<TypeId> types = types_played_with(mod, desk.studio.selection()->type);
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
    widgets.space(gap);
    const std::vector<Citation> values = mod.values_of(type);
    const auto timing_keys = std::span(values).first(std::min(values.size(), timing_key_count(type.kind)));
    // The compact player has room for the first few defaults only.
    const auto is_shown = [&](const Citation& value) { return !desk.embedded || all_keys_ || value.written(); };
    for (int index = 0; const Citation& value : timing_keys) {
        if (index++ < defaults_when_embedded || is_shown(value) || value.key->name == "Normalized")
            draw_key(desk, type, value);
    }
    for (const Citation& value : globals_for(mod, type)) {
        if (is_shown(value)) draw_key(desk, type, value);
    }
    if (!desk.embedded) widgets.rule();
    // A key with two homes is one line where they are the same section.
    std::set<const IniEntry*> lines_shown;
    for (const Citation& value : std::span(values).subspan(timing_keys.size())) {
        if (value.written() ? lines_shown.insert(value.source->entry).second : all_keys_ || value.source)
            draw_key(desk, type, value);
    }
}

}  // namespace tickscope
