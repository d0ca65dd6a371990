#include "ui/panels/calculation_panel.h"

#include "app/reports.h"
#include "ui/panels/steps_view.h"
#include "ui/panels/type_list.h"

namespace tickscope {
namespace {

constexpr float least_height_for_two_panes = 460;
constexpr std::string_view moment_title = "Why this picture, on this frame?";

const MirrorNode& calculation_region() {
    static const MirrorNode node{"region", "Calculation"};
    return node;
}

std::string subject_as_text(const Studio& studio) {
    const Scenario& scenario = studio.scenario();
    std::string text = text_of("{} ({}) at GameSpeed {}\n", scenario.subject.id, type_kind_names[scenario.subject.kind],
                               describe_speed(scenario.script.speed, scenario.mode));
    if (const Example* example = studio.example()) text += example->rule + "\n";
    for (const Slip& note : studio.selection()->notes) text += to_text(note.diagnostic) + "\n";
    return text + calculations_text(studio.selection()->calculations);
}

void draw_subject(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Studio& studio = desk.studio;
    const Selection& selection = *studio.selection();
    widgets.text(studio.mod().registry[selection.type].id, Font::Title, widgets.theme.text);
    widgets.space(-4);
    const std::string_view name = player_name(studio.mod(), selection.type);
    widgets.text(text_of("{}{}{}", type_kind_names[selection.type.kind], name.empty() ? "" : " · ", excerpt(name)),
                 Font::Small, widgets.theme.faint);
    if (const Example* example = studio.example()) widgets.text(example->rule, Font::Body, widgets.theme.dim);
    for (int index = 0; const Slip& note : selection.notes) {
        const auto scope = with_id(index++);
        widgets.diagnostic(note.diagnostic, "presentation");
    }
    widgets.space(gap);
    for (const Calculation& calculation : selection.calculations) draw_calculation(desk, calculation, selection.notes);
}

void draw_moment(Desk& desk) {
    const auto scope = with_id("moment");
    desk.widgets.text(moment_title, Font::Small, desk.widgets.theme.faint);
    for (const Calculation& calculation : desk.studio.moment()) draw_calculation(desk, calculation);
}

std::optional<std::string> draw_calculation_menu(Desk& desk, std::string_view shown) {
    Widgets& widgets = desk.widgets;
    const Selection& selection = *desk.studio.selection();
    const Calculations& all = selection.calculations;
    const bool has_moment = !is_unit(selection.type.kind);
    const auto count = std::ssize(all) + (has_moment ? 1 : 0);
    if (count < 2) return std::nullopt;
    const auto place = std::ranges::find(all, shown, &Calculation::id) - all.begin();
    const std::string label = text_of("Calculation {} of {}", place + 1, count);
    const auto menu = widgets.menu("which", {.label = label, .name = "Choose a calculation", .width = room()}, 360);
    if (!menu) return std::nullopt;
    std::optional<std::string> picked;
    for (const Calculation& each : all) {
        const auto scope = with_id(each.id);
        if (widgets.item(each.title, each.id == shown, each.result ? quantity_text(*each.result, each.unit) : ""))
            picked = each.id;
    }
    if (has_moment && widgets.item(moment_title, shown == CalculationPanel::moment_id))
        picked = CalculationPanel::moment_id;
    return picked;
}

}  // namespace

std::optional<std::string> CalculationPanel::draw_one(Desk& desk, std::string_view id) {
    const Selection& selection = *desk.studio.selection();
    const auto draw_notes = [&](bool mild) {
        for (int index = 0; const Slip& note : selection.notes) {
            const auto scope = with_id(index++);
            if ((note.diagnostic.severity == Severity::Note) == mild)
                desk.widgets.diagnostic(note.diagnostic, "presentation");
        }
    };
    auto picked = draw_calculation_menu(desk, id);
    draw_notes(false);
    for (const Calculation& calculation : selection.calculations) {
        if (calculation.id == id) draw_calculation(desk, calculation, selection.notes);
    }
    if (id == moment_id) draw_moment(desk);
    draw_notes(true);
    return picked;
}

void CalculationPanel::describe(Desk& desk, const ImRect& box) {
    const Studio& studio = desk.studio;
    if (!studio.selection()) return;
    desk.widgets.mirror.add(
        ImHashStr("calculations"),
        {"paragraph", text_.get(studio.revisions().scenario, [&] { return subject_as_text(studio); })}, box);
    desk.widgets.mirror.add(ImHashStr("moment"), {"paragraph", calculations_text(studio.moment())}, box);
}

void CalculationPanel::describe_only(Desk& desk) {
    const ImRect corner({0, 0}, {1, 1});
    desk.widgets.mirror.open_group(ImHashStr("calculation"), calculation_region(), corner);
    describe(desk, corner);
    desk.widgets.mirror.close_group();
}

void CalculationPanel::draw(Desk& desk, const ImRect& box) {
    Widgets& widgets = desk.widgets;
    widgets.mirror.open_group(ImHashStr("calculation"), calculation_region(), box);
    const Scope region([&] { widgets.mirror.close_group(); });
    describe(desk, box);
    const Selection* selection = desk.studio.selection();
    if (!selection) return;

    // The moment changes as it plays, so it has a pane of its own, or else comes last.
    const bool played = !is_unit(selection->type.kind);
    const bool split = played && box.GetHeight() >= least_height_for_two_panes;
    const float divide = split ? box.Max.y - std::min(moment_height_, box.GetHeight() - 160) : box.Max.y;
    {
        const auto pane = widgets.pane("calculations", {}, {box.Min, {box.Max.x, divide}});
        if (std::exchange(subject_seen_, desk.studio.revisions().subject) != subject_seen_) ImGui::SetScrollY(0);
        draw_subject(desk);
        if (played && !split) draw_moment(desk);
    }
    if (!split) return;
    canvas().AddRectFilled({box.Min.x, divide}, {box.Max.x, divide + gap}, widgets.theme.page);
    widgets.splitter("Height of the moment", {{box.Min.x, divide}, {box.Max.x, divide + gap}}, -1, moment_height_, 60,
                     box.GetHeight() - 160);
    const auto pane = widgets.pane("moment", {}, {{box.Min.x, divide + gap}, box.Max});
    draw_moment(desk);
}

}  // namespace tickscope
