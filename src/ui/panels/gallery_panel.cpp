#include "ui/panels/gallery_panel.h"

#include <algorithm>
#include <cmath>

#include "play/kinds.h"
#include "reports/whole_mod_reports.h"

namespace tickscope {
namespace {

using Order = TableQuery::Column;

constexpr ImVec2 least_gallery_tile(112, 112);
constexpr float gallery_row_height = 25, gallery_caption_height = 22;
// In milliseconds of each redraw.
constexpr int time_for_what_is_in_sight = 2, time_for_whole_table = 8;

// In the order of TableQuery::Filter.
constexpr std::string_view gallery_filters[][2]{
    {"Everything", ""},
    {"Animates differently at each speed",
     "Their delays are fixed in game frames, so they speed up and slow down with the game. Buildups always do, and are "
     "left out."},
    {"Rescaled for each speed", "They get another delay at each game speed, which roughly evens out their pace."},
    {"Has findings", "They have errors or warnings."},
    {"SHP not found", "They draw a file that was not found, so a stand-in plays."}};

struct GalleryColumn {
    std::string_view title, hint;
    Order order;        // Listed for one that cannot be sorted by.
    float width;        // The first takes what is left.
    float least_table;  // It is left out of a narrower table.
};

constexpr GalleryColumn gallery_columns[]{
    {"Type", "", Order::Id, 0, 0},
    {"What is timed", "", Order::Listed, 270, 880},
    {"Delay", "Game frames for each picture, or a weapon's ROF", Order::Delay, 58, 0},
    {"Length", "In game frames. * rests on an SHP that was not found.", Order::Length, 68, 0},
    {"Seconds", "At the chosen game speed", Order::Seconds, 76, 460},
    {"Shots/s", "At the chosen game speed", Order::Shots, 70, 0},
    {"Game speed", "", Order::Listed, 108, 640},
    {"Findings", "Errors and warnings", Order::Findings, 76, 540}};

// Empty for a column that is left out.
std::array<ImRect, std::size(gallery_columns)> gallery_cells(ImRect row) {
    const float width = row.GetWidth();
    std::array<ImRect, std::size(gallery_columns)> cells;
    row.Expand({-gap, 0});
    for (std::size_t i = cells.size() - 1; i > 0; --i) {
        if (width >= gallery_columns[i].least_table) cells[i] = cut_right(row, gallery_columns[i].width);
    }
    cells[0] = row;
    return cells;
}

float gallery_alignment(std::size_t column) { return column < 2 ? 0 : 1; }

std::string gallery_number(std::optional<double> value) {
    return value ? text_of("{}", std::round(*value * 100) / 100) : "";
}

std::string spoken_timings(const TypeTimings& timings) {
    if (!timings.length) return "";
    return text_of(
        ", {}: delay {}, {} game frames{}{}", timings.what, gallery_number(timings.delay),
        gallery_number(timings.length), timings.is_assumed ? " (assumed)" : "",
        timings.shots_per_second ? text_of(", {} shots a second", gallery_number(timings.shots_per_second)) : "");
}

std::string badge_words(const FindingTally& tally) {
    return tally.count == 0 ? "" : text_of("{} {}", Widgets::icon_of(tally.worst), tally.count);
}

}  // namespace

// The findings are current again once typing has paused.
void GalleryPanel::follow_mod(const PanelContext& context) {
    const PageState& state = context.state;
    if (opened_.changed(state.project().opened_revision())) {
        query_ = {};
        table_.reset();
        table_of_ = {};
    }
    const GameSpeed speed = context.scenario().script.speed;
    const Mode& mode = context.scenario().mode;
    if ((!table_ || state.findings().are_current()) &&
        table_of_.changed(
            {state.project().whole_mod_revision(), speed, frame_rate(context.mod().engine, speed, mode).per_second})) {
        // Until they are found again, the rows stay as they were, if they can.
        std::vector<TypeId> kept;
        for (const TypeId type : table_ ? rows_ : std::vector<TypeId>{}) {
            if (const auto index =
                    state.project().whole_mod().registry.find(type.kind, table_->mod()->registry[type].id))
                kept.push_back({type.kind, *index});
        }
        rows_ = std::move(kept);
        table_.emplace(state.project().shared_whole_mod(), speed, mode);
        thumbnails_.clear();
        rows_of_ = {};
    }
    tallies_ = &tally_memo_.get(state.findings().revision(), [&] { return FindingTallies(state.findings().all()); });
    const Subject& subject = context.scenario().subject;
    selected_ = table_->mod()->registry.find(subject.kind, subject.id).transform([&](int index) {
        return TypeId{subject.kind, index};
    });
}

void GalleryPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    if (context.state.opener().loading() && !opened_.has_seen(context.state.project().opened_revision()))
        return widgets.paragraph("Loading…", Font::Body, widgets.theme.faint);
    follow_mod(context);
    draw_toolbar(context);

    const std::pair wanted(query_, context.state.findings().revision());
    if (!rows_of_.has_seen(wanted)) {
        const SpareTime time(time_for_whole_table);
        if (auto rows = table_->rows(query_, *tallies_, [&] { return time.is_left(); })) {
            rows_ = std::move(*rows);
            rows_of_.changed(wanted);
        }
    }
    const bool is_timing = !rows_of_.has_seen(wanted);
    context.has_more_to_do = context.has_more_to_do || is_timing;
    const std::string_view about = gallery_filters[static_cast<int>(query_.filter)][1];
    widgets.paragraph(is_timing ? "Timing every type…" : text_of("{}. {}", count_of(std::ssize(rows_), "type"), about),
                      Font::Small, widgets.theme.faint, "status");
    if (rows_.empty()) return thumbnails_.clear();
    if (as_table_) draw_headings(context);
    ImRect box = rest_of_pane();
    box.Max += ImVec2(gap, gap);
    const auto pane =
        widgets.pane("items", {"listbox", "Gallery"}, box, {0, 0}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    draw_items(context);
}

void GalleryPanel::draw_toolbar(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const auto row = widgets.row();
    query_.search =
        widgets.field("search", {"Search the gallery", query_.search, 130, "Search", true}).value_or(query_.search);

    std::vector<std::string> options{"All kinds"};
    int chosen = 0;
    for (const Kind* kind : selectable_kinds()) {
        if (kind->facts.id == query_.kind) chosen = static_cast<int>(options.size());
        options.emplace_back(kind->facts.heading);
    }
    if (const auto kind = widgets.picker("Kind", options, chosen))
        query_.kind = *kind == 0 ? std::nullopt : std::optional(selectable_kinds()[*kind - 1]->facts.id);

    options.clear();
    for (const auto& [title, about] : gallery_filters) options.emplace_back(title);
    if (const auto filter = widgets.picker("Show", options, static_cast<int>(query_.filter)))
        query_.filter = static_cast<TableQuery::Filter>(*filter);

    constexpr std::string_view forms[]{"Pictures", "Table"};
    as_table_ = widgets.choice("Form of the gallery", forms, as_table_ ? 1 : 0).value_or(as_table_ ? 1 : 0) == 1;
    if (widgets.button("csv", {.icon = icon::download,
                               .label = "CSV",
                               .name = "Export the table as CSV",
                               .hint = "The types shown, with their timings",
                               .look = Look::Quiet}))
        export_csv(context);
}

void GalleryPanel::export_csv(PanelContext& context) {
    const Mod& mod = *table_->mod();
    const std::vector<TypeId> types = *table_->rows(query_, *tallies_, [] { return true; });
    std::vector<TimingsRow> rows;
    rows.reserve(types.size());
    for (const TypeId type : types) rows.push_back({type, &table_->timings(type), tallies_->of(mod, type).count});
    context.request({"download", "types.csv", timings_csv(mod, rows, context.scenario().script.speed)});
}

void GalleryPanel::draw_headings(PanelContext& context) {
    Widgets& widgets = context.widgets;
    ImRect row = widgets.touch("", {.disabled = true}, {room(), gallery_row_height}).box;
    row.Max.x += gap - ImGui::GetStyle().ScrollbarSize;
    const auto cells = gallery_cells(row);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const GalleryColumn& column = gallery_columns[i];
        if (cells[i].GetWidth() <= 0) continue;
        const bool can_sort = column.order != Order::Listed;
        const bool sorts = can_sort && column.order == query_.order;
        const Touch touch = widgets.touch_at(column.title,
                                             {.role = can_sort ? "button" : "",
                                              .name = text_of("Sort by {}", column.title),
                                              .on = sorts,
                                              .disabled = !can_sort},
                                             cells[i]);
        if (can_sort) widgets.tooltip(column.hint);
        const std::string_view arrow = query_.descending ? icon::down : icon::up;
        draw_text_in(cells[i], {gallery_alignment(i), 0.5F}, text_of("{}{}", column.title, sorts ? arrow : ""),
                     Font::Small, sorts || touch.hovered ? widgets.theme.accent : widgets.theme.faint);
        if (!touch.pressed) continue;
        query_.descending = sorts ? !query_.descending : column.order != Order::Id;
        query_.order = column.order;
    }
    widgets.space(-gap);
}

void GalleryPanel::draw_items(PanelContext& context) {
    Layout layout{1, {room(), gallery_row_height}};
    if (!as_table_) {
        layout.columns = std::max(static_cast<int>(room() / least_gallery_tile.x), 1);
        layout.cell = {std::floor(room() / static_cast<float>(layout.columns)), least_gallery_tile.y};
    }
    const int count = static_cast<int>(rows_.size());
    const auto top_of = [&](int at) {
        const int line = at / layout.columns;
        return static_cast<float>(line) * layout.cell.y;
    };
    const int selected_at = static_cast<int>(std::ranges::find(rows_, selected_) - rows_.begin());
    const float scroll = ImGui::GetScrollY();
    const float height = ImGui::GetWindowHeight();
    if (subject_.changed(context.state.project().subject_revision()) && selected_at < count)
        ImGui::SetScrollY(ImClamp(scroll, top_of(selected_at) + layout.cell.y - height, top_of(selected_at)));
    if (scrolled_for_.changed({query_, as_table_})) ImGui::SetScrollY(0);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const SpareTime time(time_for_what_is_in_sight);
    const auto draw_at = [&](int at) {
        const ImVec2 place = corner + ImVec2(static_cast<float>(at % layout.columns) * layout.cell.x, top_of(at));
        draw_item(context, at, {place, place + layout.cell}, layout, time);
    };
    const int first = std::min(static_cast<int>(scroll / layout.cell.y) * layout.columns, count);
    const int end = std::min(static_cast<int>(std::ceil((scroll + height) / layout.cell.y)) * layout.columns, count);
    // The selected one keeps its element, and so the keyboard's focus, when it is out of sight.
    if (selected_at < first) draw_at(selected_at);
    for (int at = first; at < end; ++at) draw_at(at);
    if (selected_at >= end && selected_at < count) draw_at(selected_at);
    thumbnails_.draw(context);
    ImGui::Dummy({0, top_of(count - 1) + layout.cell.y});
}

void GalleryPanel::draw_item(PanelContext& context, int at, const ImRect& box, const Layout& layout,
                             const SpareTime& time) {
    const Theme& theme = context.widgets.theme;
    const Mod& mod = *table_->mod();
    const TypeId type = rows_[at];
    const auto kind_scope = with_id(static_cast<int>(type.kind));
    const auto type_scope = with_id(type.index);
    const bool is_timed = as_table_ && (table_->is_timed(type) || time.is_left());
    const TypeTimings* timings = is_timed ? &table_->timings(type) : nullptr;
    context.has_more_to_do = context.has_more_to_do || (as_table_ && !is_timed);

    std::string detail(type_kind_names[type.kind]);
    if (const int findings = tallies_->of(mod, type).count; findings > 0)
        detail += ", " + count_of(findings, "finding");
    if (timings) detail += spoken_timings(*timings);
    if (table_->is_timed(type) && table_->timings(type).follows_speed())
        detail += ". Not rescaled: " + table_->timings(type).not_rescaled;
    const bool is_selected = type == selected_;
    const Touch touch = context.widgets.touch_at(
        "type", {.role = "option", .name = mod.registry[type].id, .on = is_selected, .detail = detail}, box);
    if (is_selected || touch.hovered)
        canvas().AddRectFilled(box.Min, box.Max, is_selected ? theme.accent_wash : theme.raised, rounding);
    if (touch.hovered)
        context.widgets.tooltip(text_of("{} {}\n{}", mod.registry[type].id, *mod.object(type).name, detail));
    if (ImGui::IsRectVisible(box.Min, box.Max))
        as_table_ ? draw_cells(context, type, box, timings) : draw_tile(context, type, box, time);

    const int sideways = (touch.key == "ArrowRight" ? 1 : 0) - (touch.key == "ArrowLeft" ? 1 : 0);
    const int down = (touch.key == "ArrowDown" ? 1 : 0) - (touch.key == "ArrowUp" ? 1 : 0);
    const int next = std::clamp(at + sideways + down * layout.columns, 0, static_cast<int>(rows_.size()) - 1);
    if (touch.pressed || next != at) context.send(VisitType{{rows_[next].kind, mod.registry[rows_[next]].id}});
}

void GalleryPanel::draw_tile(PanelContext& context, TypeId type, ImRect box, const SpareTime& time) {
    const Widgets& widgets = context.widgets;
    const Mod& mod = *table_->mod();
    box.Expand({-3, 0});
    box.Min.y += 3;
    ImRect caption = cut_bottom(box, gallery_caption_height);
    canvas().AddRectFilled(box.Min, box.Max, stage_theme().raised, rounding - 2);
    thumbnails_.add(context, table_->mod(), type, box, time);
    if (const FindingTally tally = tallies_->of(mod, type); tally.count > 0) {
        const std::string badge = badge_words(tally);
        draw_text_in(cut_left(caption, measure(badge, Font::Small).x + gap), {0, 0.5F}, badge, Font::Small,
                     widgets.colour_of(tally.worst));
    }
    draw_text_in(caption, {0, 0.5F}, mod.registry[type].id, Font::MonoSmall,
                 type == selected_ ? widgets.theme.accent : widgets.theme.text);
}

void GalleryPanel::draw_cells(const PanelContext& context, TypeId type, const ImRect& box,
                              const TypeTimings* timings) const {
    const Theme& theme = context.widgets.theme;
    const Mod& mod = *table_->mod();
    auto cells = gallery_cells(box);
    const std::string& id = mod.registry[type].id;
    draw_text_in(cells[0], {0, 0.5F}, id, Font::Mono, type == selected_ ? theme.accent : theme.text);
    cells[0].Min.x += measure(id, Font::Mono).x + 8;
    cells[0].Max.x -= gap;
    const std::string_view name = *mod.object(type).name;
    if (cells[0].GetWidth() > 36)
        draw_text_in(cells[0], {0, 0.5F}, name.empty() ? type_kind_names[type.kind] : name, Font::Small, theme.faint);
    if (!timings) return;
    const FindingTally tally = tallies_->of(mod, type);
    const std::string_view mark = timings->is_assumed ? "*" : "";
    const std::string words[]{"",
                              timings->what,
                              gallery_number(timings->delay),
                              text_of("{}{}", mark, gallery_number(timings->length)),
                              text_of("{}{}", mark, gallery_number(timings->seconds)),
                              gallery_number(timings->shots_per_second),
                              std::string(game_speed_words(*timings)),
                              badge_words(tally)};
    for (std::size_t i = 1; i < cells.size(); ++i) {
        const Order order = gallery_columns[i].order;
        const bool is_number = order != Order::Listed && order != Order::Findings;
        const ImU32 ink = is_number ? theme.text : theme.dim;
        if (cells[i].GetWidth() > 0)
            draw_text_in(cells[i], {gallery_alignment(i), 0.5F}, words[i], is_number ? Font::MonoSmall : Font::Small,
                         order == Order::Findings ? context.widgets.colour_of(tally.worst) : ink);
    }
}

}  // namespace tickscope
