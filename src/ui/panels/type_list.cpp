#include "ui/panels/type_list.h"

#include "play/kinds.h"

namespace tickscope {
namespace {

constexpr float type_row_height = 25;

unsigned kind_bit(TypeKind kind) { return 1U << static_cast<int>(kind); }

}  // namespace

std::string_view player_name(const Mod& mod, TypeId type) { return *mod.object(type).name; }

std::vector<TypeList::Row> TypeList::find_rows(const Mod& mod) const {
    const std::string_view wanted = trimmed(search_);
    std::vector<Row> rows;
    for (const Kind* each : selectable_kinds()) {
        const TypeKind kind = each->facts.id;
        const std::size_t heading = rows.size();
        rows.push_back({kind});
        for (int index = 0; index < std::ssize(mod.registry.all(kind)); ++index) {
            if (!matches_search(mod, {kind, index}, wanted)) continue;
            ++rows[heading].count;
            if (!wanted.empty() || (folded_kinds_ & kind_bit(kind)) == 0) rows.push_back({kind, index});
        }
        if (rows[heading].count == 0) rows.pop_back();
    }
    return rows;
}

bool TypeList::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    if (opened_.changed(state.project().opened_revision())) search_.clear();
    if (const auto typed = widgets.field("search", {"Search types", search_, room(), "Search types", true}))
        search_ = *typed;
    const bool entered = widgets.mirror.action(ImGui::GetItemID(), "key") == "Enter";
    const std::vector<Row>& rows = rows_.get({state.project().whole_mod_revision(), search_, folded_kinds_},
                                             [&] { return find_rows(state.project().whole_mod()); });
    if (rows.empty()) {
        widgets.paragraph(
            search_.empty() ? "No types yet. Drop in the mod's rules and art INI files." : "No type matches.",
            Font::Small, widgets.theme.faint);
        return false;
    }
    if (entered) {
        // An exact match wins over an earlier partial one.
        const auto exact = std::ranges::find_if(rows, [&](const Row& row) {
            return row.index && same_ignoring_case(state.project().whole_mod().registry[{row.kind, *row.index}].id,
                                                   trimmed(search_));
        });
        const auto best = exact != rows.end()
                              ? exact
                              : std::ranges::find_if(rows, [](const Row& row) { return row.index.has_value(); });
        if (best != rows.end()) context.send(SelectType{{best->kind, *best->index}});
    }
    tallies_ = &tally_memo_.get(state.findings().revision(), [&] { return FindingTallies(state.findings().all()); });
    ImRect box = rest_of_pane();
    box.Expand({gap, 0});
    box.Max.y += gap;
    const auto pane = widgets.pane("types", {"listbox", "Types"}, box, {0, 0});
    return draw_rows(context, rows) || entered;
}

bool TypeList::draw_rows(PanelContext& context, const std::vector<Row>& rows) {
    const LoadedProject& project = context.state.project();
    const std::optional<TypeId> subject = project.subject_in(project.whole_mod());
    const auto selected = std::ranges::find_if(
        rows, [&](const Row& row) { return row.index && TypeId{row.kind, *row.index} == subject; });
    const int selected_at = static_cast<int>(selected - rows.begin());
    if (subject_.changed(context.state.project().subject_revision()) && selected != rows.end()) {
        const float top = static_cast<float>(selected_at) * type_row_height;
        ImGui::SetScrollY(
            ImClamp(ImGui::GetScrollY(), top + 2 * type_row_height - ImGui::GetWindowHeight(), top - type_row_height));
    }

    bool picked = false;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), type_row_height);
    // The selected row keeps its element, and so the keyboard's focus, when it is out of sight.
    if (selected != rows.end()) clipper.IncludeItemByIndex(selected_at);
    while (clipper.Step()) {
        for (int at = clipper.DisplayStart; at < clipper.DisplayEnd; ++at) {
            const auto kind_scope = with_id(static_cast<int>(rows[at].kind));
            const auto type_scope = with_id(rows[at].index.value_or(-1));
            rows[at].index ? void(picked = draw_type(context, rows, at) || picked) : draw_kind(context, rows[at]);
        }
    }
    ImGui::PopStyleVar();
    return picked;
}

void TypeList::draw_kind(PanelContext& context, const Row& row) {
    const Theme& theme = context.widgets.theme;
    const bool folded = search_.empty() && (folded_kinds_ & kind_bit(row.kind)) != 0;
    const Touch touch =
        context.widgets.touch("kind", {.role = "presentation", .name = std::string(find_kind(row.kind)->facts.heading)},
                              {room(), type_row_height});
    const ImU32 ink = touch.hovered ? theme.text : theme.faint;
    draw_text_in(touch.box, {0, 0.5F},
                 text_of("{} {}", folded ? icon::right : icon::down, find_kind(row.kind)->facts.heading), Font::Small,
                 ink);
    draw_text_in({touch.box.Min, touch.box.Max - ImVec2(gap, 0)}, {1, 0.5F}, std::to_string(row.count), Font::Small,
                 ink);
    if (touch.pressed) folded_kinds_ ^= kind_bit(row.kind);
}

bool TypeList::draw_type(PanelContext& context, const std::vector<Row>& rows, int at) {
    const Theme& theme = context.widgets.theme;
    const Mod& mod = context.state.project().whole_mod();
    const TypeId type{rows[at].kind, *rows[at].index};
    const std::string& id = mod.registry[type].id;
    const bool selected = context.state.project().subject_in(mod) == type;
    const FindingTally tally = tallies_->of(mod, type);
    const std::string findings = tally.count == 0 ? "" : ", " + count_of(tally.count, "finding");
    const Touch touch = context.widgets.touch(
        "type",
        {.role = "option", .name = id, .on = selected, .detail = std::string(type_kind_names[type.kind]) + findings},
        {room(), type_row_height});
    if (selected || touch.hovered)
        canvas().AddRectFilled(touch.box.Min, touch.box.Max, selected ? theme.accent_wash : theme.raised, rounding - 1);
    ImRect inside = touch.box;
    inside.Expand({-8, 0});
    draw_text_in(inside, {0, 0.5F}, id, Font::Mono, selected ? theme.accent : theme.text);
    if (tally.count > 0) {
        const std::string count = text_of("{} {}", Widgets::icon_of(tally.worst), tally.count);
        draw_text_in(inside, {1, 0.5F}, count, Font::Small, context.widgets.colour_of(tally.worst));
        inside.Max.x -= measure(count, Font::Small).x + gap;
    }
    inside.Min.x += measure(id, Font::Mono).x + 8;
    const std::string_view remark = mod.is_inferred(type)       ? "kind assumed"
                                    : mod.registry[type].listed ? player_name(mod, type)
                                                                : "not listed";
    if (inside.GetWidth() > 36) draw_text_in(inside, {0, 0.5F}, remark, Font::Small, theme.faint);

    if (touch.pressed) context.send(SelectType{type});
    const int direction = (touch.key == "ArrowDown" ? 1 : 0) - (touch.key == "ArrowUp" ? 1 : 0);
    for (int next = at + direction; direction != 0 && next >= 0 && next < std::ssize(rows); next += direction) {
        if (!rows[next].index) continue;
        context.send(SelectType{{rows[next].kind, *rows[next].index}});
        break;
    }
    return touch.pressed;
}

}  // namespace tickscope
