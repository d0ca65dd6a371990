#include "ui/panels/steps_view.h"

#include "play/snippets.h"
#include "reports/manual_link.h"

namespace tickscope {
namespace {

constexpr float number_column = 26;

void draw_input(PanelContext& context, const Citation& input, std::span<const Slip> slips) {
    Widgets& widgets = context.widgets;
    {
        const auto row = widgets.row();
        draw_manual_link(context, *input.key, input_text(input), widgets.theme.dim);
        draw_origin(context, input);
    }
    draw_route(context, input);
    for (const Slip& slip : slips) {
        if (slip.key == input.key && input.part.value_or(SequencePart::Delay) == SequencePart::Delay)
            widgets.diagnostic(slip.diagnostic, "presentation");
    }
}

void draw_step_number(const Theme& theme, const Step& step, int number) {
    const ImVec2 centre = ImGui::GetCursorScreenPos() + ImVec2(9, 8);
    ImU32 ink = step.kind == Step::Kind::Manual ? theme.violet : theme.dim;
    if (step.kind == Step::Kind::Halt) ink = theme.error;
    // A decision is a diamond, as in a flow chart.
    canvas().AddNgonFilled(centre, step.kind == Step::Kind::Decision ? 11.0F : 9.0F, with_alpha(ink, 0.16F),
                           step.kind == Step::Kind::Decision ? 4 : 24);
    draw_text_in({centre - ImVec2(10, 10), centre + ImVec2(10, 10)}, {0.5F, 0.5F}, std::to_string(number),
                 Font::MonoSmall, ink);
}

}  // namespace

void draw_manual_link(PanelContext& context, const Key& key, std::string_view words, ImU32 colour) {
    const std::string link = manual_link(key);
    if (context.widgets.text_button("manual", words, Font::MonoSmall, colour,
                                    {.role = "link", .name = key.name + " in the OpenTS manual", .value = link})) {
        context.request({"open-link", link});
    }
    if (ImGui::IsItemHovered())
        context.widgets.tooltip(text_of("{}\nOpens the manual's page for {}.", key.help, key.name));
}

void draw_place(PanelContext& context, std::string_view words, const Place& place) {
    Widgets& widgets = context.widgets;
    if (context.embedded) return widgets.text(words, Font::Small, widgets.theme.faint);
    if (widgets.text_button("origin", words, Font::Small, widgets.theme.faint, {.role = "link"}))
        context.show_source(place);
}

void draw_origin(PanelContext& context, const Origin& origin) {
    Widgets& widgets = context.widgets;
    if (!origin.source || is_assumed(*origin.source->file))
        return widgets.text(origin_text(origin), Font::Small, widgets.theme.faint);
    const std::string words = text_of("{}{}:{}", origin.written() ? "" : "reset by ",
                                      file_name_of(origin.source->file->name()), origin.source->line);
    draw_place(context, words, origin.source->place());
    if (ImGui::IsItemHovered())
        widgets.tooltip(excerpt(trimmed(origin.source->file->line_around(origin.source->text)), 160));
}

void draw_route(PanelContext& context, const Origin& origin) {
    constexpr std::size_t most_hops_shown = 20;
    Widgets& widgets = context.widgets;
    const std::vector<Hop> route = route_of(origin);
    const auto indent = indented(padding);
    for (int index = 0; const Hop& hop : std::span(route).first(std::min(route.size(), most_hops_shown))) {
        const auto scope = with_id(index++);
        const auto row = widgets.row();
        widgets.text(hop_text(hop), Font::Small, widgets.theme.violet);
        draw_place(context, text_of("{}:{}", file_name_of(hop.line.file->name()), hop.line.entry->line),
                   hop.line.place());
    }
    if (route.size() > most_hops_shown)
        widgets.text(text_of("and {} more steps", route.size() - most_hops_shown), Font::Small, widgets.theme.violet);
}

void draw_step(PanelContext& context, const Step& step, int number, std::span<const Slip> slips) {
    Widgets& widgets = context.widgets;
    const Theme& theme = widgets.theme;
    const auto scope = with_id(number);
    draw_step_number(theme, step, number);
    const auto indent = indented(number_column);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    {
        const auto row = widgets.row();
        widgets.text(step.title, Font::Body, step.kind == Step::Kind::Halt ? theme.error : theme.text);
        if (const std::string label = label_of(step); !label.empty())
            widgets.badge(label, step.kind == Step::Kind::Manual ? theme.violet : theme.warning);
    }
    if (!step.formula.empty()) widgets.text(step.formula, Font::Small, theme.dim);
    if (const std::string working = working_text(step); !working.empty()) {
        widgets.text(working, Font::Mono, step.kind == Step::Kind::Manual ? theme.violet : theme.accent);
    }
    if (!step.reason.empty()) widgets.text(step.reason, Font::Small, theme.dim);
    for (int index = 0; const Citation& input : step.inputs) {
        const auto input_scope = with_id(index++);
        draw_input(context, input, slips);
    }
    ImGui::PopStyleVar();
    widgets.space(7);
}

void draw_calculation(PanelContext& context, const Calculation& calculation, std::span<const Slip> slips) {
    Widgets& widgets = context.widgets;
    const auto scope = with_id(calculation.id);
    const bool halts = std::ranges::contains(calculation.steps, Step::Kind::Halt, &Step::kind);
    const ImU32 ink = halts ? widgets.theme.error : widgets.theme.accent;

    // The answer leads, and the working follows.
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = room() - 2 * 10;
    const float height = measure(calculation.title, Font::Bold, width + 10).y +
                         measure(calculation.summary_and_caveat(), Font::Body, width + 10).y + gap + 16;
    canvas().AddRectFilled(corner, corner + ImVec2(room(), height), widgets.theme.raised, rounding);
    canvas().AddRectFilled(corner, corner + ImVec2(3, height), ink, rounding, ImDrawFlags_RoundCornersLeft);
    {
        const auto indent = indented(10);
        widgets.space(8);
        widgets.text(calculation.title, Font::Bold, widgets.theme.text);
        widgets.text(calculation.summary_and_caveat(), Font::Body, ink);
        widgets.space(12);
    }
    for (int number = 1; const Step& step : calculation.steps) draw_step(context, step, number++, slips);
    widgets.space(gap);
}

}  // namespace tickscope
