#include "ui/panels/findings_panel.h"

#include "analysis/lint/all_rules.h"
#include "analysis/lint/suppression.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::size_t rows_at_a_time = 20;
// With no more findings than this, every group starts unfolded.
constexpr std::size_t few_findings = 8;

constexpr std::size_t most_lines_previewed = 200;

// True once it is applied.
bool draw_fix(PanelContext& context, const Fix& fix, std::span<const FixPreview> previews, std::string_view label) {
    Widgets& widgets = context.widgets;
    widgets.paragraph(fix.description, Font::Small, widgets.theme.text);
    for (int index = 0; const FixPreview& preview : previews) {
        const auto scope = with_id(index++);
        if (previews.size() > 1)
            widgets.paragraph(text_of("{}:{}", file_name_of(preview.file), preview.line), Font::Small,
                              widgets.theme.faint);
        widgets.paragraph("Before: " + excerpt(preview.before, 300), Font::MonoSmall, widgets.theme.error);
        widgets.paragraph("After:  " + excerpt(preview.after, 300), Font::MonoSmall, widgets.theme.accent);
    }
    if (previews.size() < fix.edits.size())
        widgets.paragraph(text_of("And {} more.", fix.edits.size() - previews.size()), Font::Small,
                          widgets.theme.faint);
    const bool pressed = widgets.button(
        "apply", {.label = label, .hint = "This changes how the game plays. It can be undone.", .look = Look::Primary});
    if (pressed) context.send(ApplyFix{fix});
    return pressed;
}

void draw_original(PanelContext& context) {
    using Original = FindingsState::Original;
    Widgets& widgets = context.widgets;
    const FindingsState& findings = context.state.findings();
    if (!findings.shows_only_changes()) return;
    const std::string left_out = count_of(static_cast<long long>(findings.count_left_out()), "finding");
    std::string words = "There is no original to compare with.";
    if (findings.original() == Original::AsOpened)
        words = text_of("Left out: {} that the files had when they were opened.", left_out);
    if (findings.original() == Original::Marked) {
        words = text_of("Left out: {} that the original has too.", left_out);
    } else {
        words += " To compare with the unmodded game, open its files, mark them, and then open your mod.";
    }
    widgets.paragraph(words, Font::Small, widgets.theme.faint);
    if (widgets.button("original", {.label = "Mark these files as the original"})) context.send(MarkAsOriginal{});
}

}  // namespace

std::vector<FindingsPanel::Group> FindingsPanel::grouped(const PageState& state) const {
    const Mod& mod = state.project().whole_mod();
    const std::optional<TypeId> subject = state.project().subject_in(mod);
    const bool narrowed = only_subject_ && subject;
    const std::vector<TypeId> played = narrowed ? types_played_with(mod, *subject) : std::vector<TypeId>{};
    std::vector<const Finding*> shown;
    for (const Finding& finding : state.findings().all()) {
        const bool matches = contains_ignoring_case(finding.message, filter_) ||
                             contains_ignoring_case(finding.rule, filter_) ||
                             contains_ignoring_case(finding.place.file, filter_);
        if (!matches || !severity_shown_[static_cast<int>(finding.severity)] ||
            (narrowed && !std::ranges::contains(played, finding.type)))
            continue;
        shown.push_back(&finding);
    }
    return grouped_by_rule(shown);
}

void FindingsPanel::draw_filters(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const auto row = widgets.row();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        bool& shown = severity_shown_[static_cast<int>(severity)];
        const std::string label = count_of(count_with(context.state.findings().all(), severity), name_of(severity));
        if (widgets.button(name_of(severity),
                           {.icon = Widgets::icon_of(severity), .label = label, .look = Look::Quiet, .on = shown}))
            shown = !shown;
    }
    only_subject_ = widgets.toggle("Only the selected type", only_subject_).value_or(only_subject_);
    if (const auto only = widgets.toggle("Only what my mod changed", context.state.findings().shows_only_changes()))
        context.send(ShowOnlyChanges{*only});
    filter_ = widgets.field("filter", {"Filter findings", filter_, 170, "Filter", true}).value_or(filter_);
}

void FindingsPanel::draw_fix_all(PanelContext& context, const Shown& shown, std::span<const Group> groups) {
    // Until the next check, the fixes do not fit the text.
    if (!context.state.findings().are_current()) return;
    const FixAll& all = fix_all_.get(shown, [&] {
        std::vector<const Finding*> findings;
        for (const Group& group : groups) findings.append_range(group.findings);
        FixAll made{combine_fixes(context.scenario(), findings)};
        made.previews = preview_fix(context.scenario(), made.combined.fix, most_lines_previewed);
        return made;
    });
    if (all.combined.fixed == 0) return;
    const auto scope = with_id("fix all");
    if (context.widgets.button("preview", {.label = "Fix all",
                                           .hint = "Previews the fixes of every finding that the filters let through",
                                           .on = previews_all_}))
        previews_all_ = !previews_all_;
    if (previews_all_ && draw_fix(context, all.combined.fix, all.previews, "Apply all the fixes"))
        previews_all_ = false;
}

void FindingsPanel::draw_finding(PanelContext& context, const Finding& finding) {
    Widgets& widgets = context.widgets;
    const bool current = context.state.findings().are_current();
    const std::string identity = text_of("{} {} {}", finding.rule, finding.type_id, to_text(finding.place));
    widgets.diagnostic({finding.severity, {}, finding.message});
    const auto indent = indented(20);
    widgets.space(-3);
    {
        const auto row = widgets.row();
        const auto action = [&](std::string_view id, const std::string& words, ImU32 colour) {
            const bool pressed =
                widgets.text_button(id, words, Font::Small, colour, {.role = "link", .disabled = !current});
            widgets.text(" ", Font::Small, 0);
            return pressed;
        };
        if (finding.reproduction && action("play", text_of("Play {}", finding.type_id), widgets.theme.accent)) {
            context.send(PlayFinding{finding});
        }
        if (finding.fix && action("fix", "Preview the fix", widgets.theme.accent))
            previewed_ = previewed_ == identity ? "" : identity;
        if (can_be_silenced(context.state.project().whole_mod(), finding) &&
            action("ignore", "Ignore", widgets.theme.accent))
            context.send(IgnoreFinding{finding});
        const auto place_link = [&](std::string_view id, const Place& place, std::string_view why) {
            if (place.line > 0 &&
                action(id, text_of("{}:{}{}{}", file_name_of(place.file), place.line, why.empty() ? "" : " ", why),
                       widgets.theme.faint))
                context.show_source(place);
        };
        place_link("place", finding.place, "");
        for (int index = 0; const RelatedPlace& related : finding.related)
            place_link(std::to_string(index++), related.place, related.message);
    }
    if (finding.fix && current && previewed_ == identity)
        draw_fix(context, *finding.fix, preview_fix(context.scenario(), *finding.fix, most_lines_previewed),
                 "Apply the fix");
    widgets.space(2);
}

void FindingsPanel::draw_group(PanelContext& context, const Group& group, bool few) {
    Widgets& widgets = context.widgets;
    const auto scope = with_id(group.rule);
    const auto chosen = rows_shown_.find(group.rule);
    const std::size_t rows = chosen != rows_shown_.end()               ? chosen->second
                             : few || group.worst() == Severity::Error ? rows_at_a_time
                                                                       : 0;
    const Rule* rule = rule_called(group.rule);
    const std::string title = text_of("{} ({})", rule ? rule->title : group.rule, group.findings.size());
    const Touch header = widgets.touch(
        "group", {.role = "disclosure", .name = text_of("{}: {}", group.rule, title), .on = rows > 0}, {room(), 24});
    canvas().AddRectFilled(header.box.Min, header.box.Max,
                           header.hovered ? widgets.theme.hovered : widgets.theme.raised, rounding);
    ImRect inside = header.box;
    inside.Expand({-gap, 0});
    draw_text_in(cut_left(inside, 18), {0, 0.5F}, rows > 0 ? icon::down : icon::right, Font::Small,
                 widgets.theme.faint);
    draw_text_in(cut_left(inside, 20), {0, 0.5F}, Widgets::icon_of(group.worst()), Font::Small,
                 widgets.colour_of(group.worst()));
    if (inside.GetWidth() > 480)
        draw_text_in(cut_right(inside, measure(group.rule, Font::MonoSmall).x + gap), {1, 0.5F}, group.rule,
                     Font::MonoSmall, widgets.theme.faint);
    draw_text_in(inside, {0, 0.5F}, title, Font::Body, widgets.theme.text);
    if (rule) widgets.tooltip(rule->description);
    if (header.pressed) rows_shown_[group.rule] = rows > 0 ? 0 : rows_at_a_time;

    const auto indent = indented(24);
    for (std::size_t index = 0; index < std::min(rows, group.findings.size()); ++index) {
        const auto row_scope = with_id(static_cast<int>(index));
        draw_finding(context, *group.findings[index]);
    }
    if (rows > 0 && rows < group.findings.size() &&
        widgets.button("more", {.label = text_of("{} more", group.findings.size() - rows), .look = Look::Quiet})) {
        rows_shown_[group.rule] = rows + rows_at_a_time;
    }
}

void FindingsPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    if (opening_.changed(state.findings().opening_revision())) {
        *this = {};
        opening_ = Watch(state.findings().opening_revision());
    }
    draw_filters(context);
    draw_original(context);
    const Shown shown{state.findings().revision(), state.project().subject_revision(), severity_shown_, only_subject_,
                      filter_};
    const std::vector<Group>& groups = groups_.get(shown, [&] { return grouped(state); });
    draw_fix_all(context, shown, groups);
    std::size_t count = 0;
    for (const Group& group : groups) count += group.findings.size();
    for (const Group& group : groups) draw_group(context, group, count <= few_findings);
    if (groups.empty())
        widgets.paragraph(state.findings().are_current() ? "Nothing to show." : "Checking…", Font::Body,
                          widgets.theme.faint);
    for (int index = 0; const std::string& sentence : state.findings().not_checked()) {
        const auto scope = with_id(index++);
        widgets.diagnostic({Severity::Note, {}, sentence});
    }
}

}  // namespace tickscope
