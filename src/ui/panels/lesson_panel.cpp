#include "ui/panels/lesson_panel.h"

#include "ui/panels/steps_view.h"

namespace tickscope {
namespace {

constexpr float lesson_margin = 20;
constexpr float card_inset = 12;

// Draws a card behind whatever `fill` lays out, with a stripe down its left side.
void on_card(Widgets& widgets, ImU32 stripe, const std::function<void()>& fill) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = room();
    ImDrawListSplitter layers;
    layers.Split(&canvas(), 2);
    layers.SetCurrentChannel(&canvas(), 1);
    {
        const auto indent = indented(card_inset + 2);
        ImGuiWindow& window = *ImGui::GetCurrentWindow();
        window.ContentRegionRect.Max.x -= card_inset;
        widgets.space(card_inset - 2);
        fill();
        widgets.space(card_inset - 2 - gap);
        window.ContentRegionRect.Max.x += card_inset;
    }
    const float bottom = ImGui::GetCursorScreenPos().y;
    layers.SetCurrentChannel(&canvas(), 0);
    canvas().AddRectFilled(corner, {corner.x + width, bottom}, with_alpha(stripe, 0.09F), rounding);
    canvas().AddRectFilled(corner, {corner.x + 3, bottom}, stripe, rounding, ImDrawFlags_RoundCornersLeft);
    layers.Merge(&canvas());
    widgets.space(2 * gap);
}

void draw_paragraphs(Widgets& widgets, std::string_view id, std::span<const Paragraph> paragraphs) {
    const auto scope = with_id(id);
    for (int index = 0; const Paragraph& paragraph : paragraphs) {
        const auto each = with_id(index++);
        if (!paragraph.is_fixed_width) {
            widgets.paragraph(paragraph.text, Font::Lead, widgets.theme.text);
            widgets.space(gap);
            continue;
        }
        on_card(widgets, widgets.theme.faint, [&] {
            const bool fits = measure(paragraph.text, Font::Mono).x <= room();
            widgets.paragraph(paragraph.text, fits ? Font::Mono : Font::MonoTiny, widgets.theme.text);
        });
    }
}

void draw_givens(Widgets& widgets, std::span<const std::string> givens) {
    if (givens.empty()) return;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    widgets.mirror.add(ImGui::GetID("given"), {"paragraph", "Given: " + joined(givens, "; ")},
                       {corner, corner + ImVec2(room(), size_of(Font::Body))});
    const auto row = widgets.row();
    widgets.text("Given", Font::Small, widgets.theme.faint);
    for (const std::string& given : givens) widgets.badge(given, widgets.theme.dim);
}

// The values that a line rests on are among the givens already.
void draw_working_line(PanelContext& context, Step step, std::size_t index) {
    step.inputs.clear();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto scope = with_id(static_cast<int>(index));
    context.widgets.mirror.add(ImGui::GetID("line"), {"paragraph", text_of("{}. {}", index + 1, step_text(step))},
                               {corner, corner + ImVec2(room(), control_height)});
    draw_step(context, step, static_cast<int>(index) + 1);
}

void draw_verdict(Widgets& widgets, const Attempt& attempt) {
    const bool is_wrong = attempt.prediction() && !attempt.is_right();
    const ImU32 colour = is_wrong ? widgets.theme.warning : widgets.theme.accent;
    on_card(widgets, colour, [&] {
        draw_text(ImGui::GetCursorScreenPos() + ImVec2(0, 2), is_wrong ? icon::warning : icon::check, Font::Body,
                  colour);
        const auto indent = indented(24);
        widgets.text(attempt.verdict(), Font::Lead, widgets.theme.text);
    });
}

}  // namespace

void request_focus(PanelContext& context, ImGuiID id, Focus when) {
    context.request({"focus", when == Focus::IfLost ? "if-lost" : "", {}, static_cast<int>(id)});
}

void LessonPanel::draw_answer_box(LessonContext& lesson_context, std::string_view name, Unit unit) {
    Widgets& widgets = lesson_context.panel.widgets;
    const bool is_retracing = lesson_context.progress.attempt()->phase() == Attempt::Phase::Retracing;
    {
        const auto row = widgets.row();
        if (auto typed = widgets.field(name, {.name = name, .value = draft_, .width = 110})) draft_ = std::move(*typed);
        if (std::exchange(focuses_box_, false)) request_focus(lesson_context.panel, ImGui::GetItemID());
        const bool entered = widgets.mirror.action(ImGui::GetItemID(), "key") == "Enter";
        if (unit != Unit::None) widgets.label(unit_noun(unit), widgets.theme.dim);
        if (widgets.button("check", {.label = "Check", .look = Look::Primary}) || entered) {
            lesson_context.send(SubmitAnswer{draft_});
            has_submitted_ = true;
        }
        if (is_retracing && widgets.button("show", {.label = "Show me", .look = Look::Quiet}))
            lesson_context.send(GiveUp{});
    }
    if (!lesson_context.progress.input_error().empty())
        widgets.diagnostic({Severity::Error, {}, lesson_context.progress.input_error()}, "alert");
}

void LessonPanel::draw_question(LessonContext& lesson_context) {
    Widgets& widgets = lesson_context.panel.widgets;
    const LessonStep& step = lesson_context.progress.step();
    on_card(widgets, widgets.theme.violet, [&] {
        widgets.paragraph(step.question->text, Font::LeadBold, widgets.theme.text);
        widgets.space(2);
        draw_givens(widgets, step.given);
        if (lesson_context.progress.attempt()->phase() != Attempt::Phase::Predicting) return;
        widgets.space(gap);
        if (step.answer->choices.empty())
            return draw_answer_box(lesson_context, "Your prediction", step.answer->unit());
        const auto group = widgets.group("group", "Your prediction");
        const auto row = widgets.row();
        for (const std::string& choice : step.answer->choices) {
            if (widgets.button(choice, {.label = choice})) lesson_context.send(SubmitAnswer{choice});
        }
    });
}

void LessonPanel::draw_working(LessonContext& lesson_context) {
    PanelContext& context = lesson_context.panel;
    const Attempt& attempt = *lesson_context.progress.attempt();
    const auto& working = lesson_context.progress.step().answer->working;
    if (attempt.phase() == Attempt::Phase::Retracing) draw_verdict(context.widgets, attempt);
    for (std::size_t index = 0; index < attempt.lines_shown(); ++index) {
        const Step& step = working[index].step;
        if (!attempt.slip() || attempt.slip()->line != index) {
            draw_working_line(context, step, index);
            continue;
        }
        on_card(context.widgets, context.widgets.theme.warning, [&] {
            const auto& got = attempt.slip()->got;
            context.widgets.paragraph(got ? text_of("It went astray here: you had {}", text_in(*got, step.unit))
                                          : "This is the step that you asked about",
                                      Font::Bold, context.widgets.theme.warning);
            draw_working_line(context, step, index);
            context.widgets.space(-gap);
        });
    }
    if (attempt.phase() == Attempt::Phase::Answered) draw_verdict(context.widgets, attempt);
    if (attempt.phase() != Attempt::Phase::Retracing) return;
    const std::size_t index = attempt.lines_shown();
    const Step& asked = working[index].step;
    draw_working_line(context, {.kind = asked.kind, .title = asked.title, .formula = asked.formula}, index);
    const auto indent = indented(26);
    context.widgets.space(-gap);
    draw_answer_box(lesson_context, text_of("What you get for {}: {}", index + 1, asked.title), asked.unit);
}

// The keyboard goes to whatever the learner has to do next.
void LessonPanel::follow_progress(LessonContext& lesson_context) {
    const LessonProgress& progress = lesson_context.progress;
    const Attempt* attempt = progress.attempt();
    const Attempt::Phase phase = attempt ? attempt->phase() : Attempt::Phase::Predicting;
    // A presenter's keys must not be caught by a text box or a button.
    const bool presenting = progress.presenting();
    focuses_box_ = std::exchange(has_submitted_, false) && !progress.input_error().empty();
    heading_focus_.reset();
    if (place_.changed(
            {progress.step_index(), attempt ? attempt->lines_shown() : 0, phase, progress.shows_question()})) {
        const bool is_same_step = !step_.changed(progress.step_index());
        if (!is_same_step) ImGui::SetScrollY(0);
        redraws_to_follow_ = is_same_step ? 2 : 0;
        draft_.clear();
        if (!is_same_step) heading_focus_ = progress.hides_answer() && !presenting ? Focus::Always : Focus::IfLost;
        focuses_box_ = is_same_step && !presenting;
        lesson_context.focuses_next = focuses_box_ && phase == Attempt::Phase::Answered;
    }
    if (presenting_.changed(presenting)) heading_focus_ = Focus::Always;
}

void LessonPanel::draw(LessonContext& lesson_context, const ImRect& box) {
    Widgets& widgets = lesson_context.panel.widgets;
    const LessonProgress& progress = lesson_context.progress;
    const Attempt* attempt = progress.attempt();
    const auto pane = widgets.pane("lesson", {"region", "Lesson"}, box,
                                   {box.GetWidth() < 420 ? padding : lesson_margin, lesson_margin - 4});
    follow_progress(lesson_context);

    // One element for the whole lesson, so that a screen reader announces each change.
    const std::string verdict = attempt ? attempt->verdict() : "";
    widgets.mirror.add(
        ImGui::GetID("status"),
        {"status", verdict.empty() ? text_of("{}. {}", progress.step_index() + 1, progress.step().title) : verdict},
        {box.Min, box.Min + ImVec2(1, 1)});
    const auto scope = with_id(static_cast<int>(progress.step_index()));
    widgets.paragraph(progress.step().title, Font::Headline, widgets.theme.text, "heading");
    if (heading_focus_) request_focus(lesson_context.panel, id_of(progress.step().title), *heading_focus_);
    widgets.space(gap);
    draw_paragraphs(widgets, "text", progress.step().text);
    if (progress.shows_question()) {
        draw_question(lesson_context);
        draw_working(lesson_context);
    }
    if (!progress.hides_answer()) draw_paragraphs(widgets, "after", progress.step().after);
    if (redraws_to_follow_ == 1) ImGui::SetScrollY(ImGui::GetScrollMaxY());
    redraws_to_follow_ = std::max(redraws_to_follow_ - 1, 0);
}

}  // namespace tickscope
