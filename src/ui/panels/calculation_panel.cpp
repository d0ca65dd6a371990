#include "ui/panels/calculation_panel.h"

#include "reports/reports.h"
#include "ui/panels/engine_menu.h"
#include "ui/panels/steps_view.h"
#include "ui/panels/type_list.h"

namespace tickscope {
namespace {

constexpr float least_height_for_two_panes = 460;
constexpr std::string_view moment_title = "Why this picture, in this game frame?";

const MirrorNode& calculation_region() {
    static const MirrorNode node{"region", "Calculation"};
    return node;
}

std::string subject_as_text(const PageState& state, bool shows_asides) {
    const Scenario& scenario = state.project().scenario();
    std::string text = text_of("{} ({}) at GameSpeed {}\n", scenario.subject.id, type_kind_names[scenario.subject.kind],
                               describe_speed(*scenario.engine, scenario.script.speed, scenario.mode));
    if (const Example* example = state.project().example()) text += example->rule + "\n";
    std::string missing_art;
    for (const Slip& note : state.player().selection()->notes)
        (is_about_missing_art(note) ? missing_art : text) += to_text(note.diagnostic) + "\n";
    Calculations shown = state.player().selection()->calculations;
    std::erase_if(shown, [&](const Calculation& each) { return each.is_aside && !shows_asides; });
    return text + calculations_text(shown) + missing_art;
}

template <class IsWanted>
void draw_notes(PanelContext& context, IsWanted is_wanted) {
    for (int index = 0; const Slip& note : context.selection()->notes) {
        const auto scope = with_id(index++);
        if (is_wanted(note)) context.widgets.diagnostic(note.diagnostic, "presentation");
    }
}

void draw_calculations(PanelContext& context, bool& shows_asides) {
    const Selection& selection = *context.selection();
    const auto draw = [&](bool asides) {
        for (const Calculation& calculation : selection.calculations) {
            if (calculation.is_aside == asides) draw_calculation(context, calculation, selection.notes);
        }
    };
    draw(false);
    const auto count = std::ranges::count_if(selection.calculations, &Calculation::is_aside);
    if (count == 0) return;
    const std::string label = count_of(count, "unused calculation");
    if (context.widgets.button("asides", {.icon = shows_asides ? icon::down : icon::right,
                                          .label = label,
                                          .hint = "They are about keys that this type does not have",
                                          .look = Look::Quiet,
                                          .on = shows_asides}))
        shows_asides = !shows_asides;
    if (shows_asides) draw(true);
}

void draw_subject(PanelContext& context, bool& shows_asides) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Selection& selection = *state.player().selection();
    widgets.text(state.project().mod().registry[selection.type].id, Font::Title, widgets.theme.text);
    widgets.space(-4);
    const std::string_view name = player_name(state.project().mod(), selection.type);
    widgets.text(text_of("{}{}{}", type_kind_names[selection.type.kind], name.empty() ? "" : " · ", excerpt(name)),
                 Font::Small, widgets.theme.faint);
    if (!state.project().scenario().engine_evidence.empty())
        widgets.text(engine_sentence(state.project()), Font::Small, widgets.theme.faint);
    if (const Example* example = state.project().example()) widgets.text(example->rule, Font::Body, widgets.theme.dim);
    draw_notes(context, [](const Slip& note) { return !is_about_missing_art(note); });
    widgets.space(gap);
    draw_calculations(context, shows_asides);
    draw_notes(context, is_about_missing_art);
}

void draw_moment(PanelContext& context) {
    const auto scope = with_id("moment");
    context.widgets.text(moment_title, Font::Small, context.widgets.theme.faint);
    for (const Calculation& calculation : context.state.player().moment()) draw_calculation(context, calculation);
}

std::optional<std::string> draw_calculation_menu(PanelContext& context, std::string_view shown) {
    Widgets& widgets = context.widgets;
    const Selection& selection = *context.selection();
    const Calculations& all = selection.calculations;
    const bool has_moment = selection.kind().is_played();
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

std::optional<std::string> CalculationPanel::draw_one(PanelContext& context, std::string_view id) {
    const Selection& selection = *context.selection();
    const auto can_wait = [](const Slip& note) {
        return note.diagnostic.severity == Severity::Note || is_about_missing_art(note);
    };
    auto picked = draw_calculation_menu(context, id);
    draw_notes(context, std::not_fn(can_wait));
    for (const Calculation& calculation : selection.calculations) {
        if (calculation.id == id) draw_calculation(context, calculation, selection.notes);
    }
    if (id == moment_id) draw_moment(context);
    draw_notes(context, can_wait);
    return picked;
}

void CalculationPanel::describe(PanelContext& context, const ImRect& box) {
    const PageState& state = context.state;
    if (!state.player().selection()) return;
    context.widgets.mirror.add(ImHashStr("calculations"),
                               {"paragraph", text_.get({state.player().revision(), shows_asides_},
                                                       [&] { return subject_as_text(state, shows_asides_); })},
                               box);
    context.widgets.mirror.add(ImHashStr("moment"), {"paragraph", calculations_text(state.player().moment())}, box);
}

void CalculationPanel::describe_only(PanelContext& context) {
    const ImRect corner({0, 0}, {1, 1});
    context.widgets.mirror.open_group(ImHashStr("calculation"), calculation_region(), corner);
    describe(context, corner);
    context.widgets.mirror.close_group();
}

void CalculationPanel::draw(PanelContext& context, const ImRect& box) {
    Widgets& widgets = context.widgets;
    widgets.mirror.open_group(ImHashStr("calculation"), calculation_region(), box);
    const Scope region([&] { widgets.mirror.close_group(); });
    describe(context, box);
    const Selection* selection = context.selection();
    if (!selection) return;

    // The moment changes as it plays, so it has a pane of its own, or else comes last.
    const bool played = selection->kind().is_played();
    const bool split = played && box.GetHeight() >= least_height_for_two_panes;
    const bool reveals = std::exchange(reveals_moment_, false);
    const float divide = split ? box.Max.y - std::min(moment_height_, box.GetHeight() - 160) : box.Max.y;
    {
        const auto pane = widgets.pane("calculations", {}, {box.Min, {box.Max.x, divide}});
        if (subject_.changed(context.state.project().subject_revision())) ImGui::SetScrollY(0);
        draw_subject(context, shows_asides_);
        if (reveals && !split) ImGui::SetScrollY(ImGui::GetCursorPosY() - padding);
        if (played && !split) draw_moment(context);
    }
    if (!split) return;
    canvas().AddRectFilled({box.Min.x, divide}, {box.Max.x, divide + gap}, widgets.theme.page);
    widgets.splitter("Height of the moment", {{box.Min.x, divide}, {box.Max.x, divide + gap}}, -1, moment_height_, 60,
                     box.GetHeight() - 160);
    const auto pane = widgets.pane("moment", {}, {{box.Min.x, divide + gap}, box.Max});
    if (reveals) ImGui::SetScrollY(0);
    draw_moment(context);
}

}  // namespace tickscope
