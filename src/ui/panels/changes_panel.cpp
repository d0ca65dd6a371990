#include "ui/panels/changes_panel.h"

#include <algorithm>

#include "reports/whole_mod_reports.h"
#include "ui/panels/spare_time.h"

namespace tickscope {
namespace {

constexpr std::size_t changes_at_a_time = 40;
constexpr int milliseconds_of_comparing = 8;

// As the comparison played it, from the start.
void play_change(PanelContext& context, const TypeChange& change) {
    const auto index = context.mod().registry.find(change.type.kind, change.type.id);
    if (!index) return;
    context.send(SelectType{{change.type.kind, *index}});
    if (change.script.speed != default_speed) context.send(SetSpeed{change.script.speed});
    if (change.script.seed) context.send(SetSeed{change.script.seed});
    if (!change.script.setup.entries().empty()) context.send(SetSetup{change.script.setup});
    for (const Event& event : change.script.events) context.send(InsertEvent{event});
}

void draw_change(PanelContext& context, const TypeChange& change) {
    Widgets& widgets = context.widgets;
    {
        const auto row = widgets.row();
        if (change.what == TypeChange::What::Removed) {
            widgets.paragraph(change.type.id, Font::Mono, widgets.theme.dim);
        } else if (widgets.text_button("play", change.type.id, Font::Mono, widgets.theme.accent, {.role = "link"})) {
            play_change(context, change);
        }
        const bool plays = change.what == TypeChange::What::PlaysDifferently;
        widgets.paragraph(text_of("({}) {}", type_kind_names[change.type.kind],
                                  plays ? change_words(change) : std::string(type_change_names[change.what])),
                          Font::Body, widgets.theme.text);
    }
    if (change.causes.empty()) return;
    const auto indent = indented(20);
    widgets.space(-3);
    widgets.paragraph("Changed: " + causes_words(change), Font::Small, widgets.theme.dim);
}

}  // namespace

void ChangesPanel::compare(PanelContext& context) {
    const PageState& state = context.state;
    const std::pair versions(state.project().mod_revision(), state.saved_files().revision());
    if (!compared_.has_seen(versions)) {
        diff_.reset();
        // The findings are current again once typing has paused.
        if (!state.findings().are_current()) return;
        compared_.changed(versions);
        diff_ = std::make_unique<ModDiff>(state.saved_files().workspace(), state.project().workspace());
    }
    if (!diff_) return;
    const SpareTime time(milliseconds_of_comparing);
    while (diff_->advance() && time.is_left()) {
    }
    context.has_more_to_do = true;
    if (!diff_->is_done()) return;
    changes_ = diff_->changes();
    diff_.reset();
}

void ChangesPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    if (opened_.changed(state.project().opened_revision())) {
        changes_.clear();
        most_shown_ = changes_at_a_time;
    }
    compare(context);
    const bool is_comparing =
        diff_ || !compared_.has_seen({state.project().mod_revision(), state.saved_files().revision()});
    widgets.paragraph(
        text_of("Since the files were {}: {}", state.saved_files().is_as_opened() ? "opened" : "last saved from here",
                is_comparing ? "comparing…" : changes_summary(changes_)),
        Font::Bold, widgets.theme.text, "status");
    if (changes_.empty()) {
        return widgets.paragraph(
            "Edit a key, or drop in a newer file, and this lists every type that then plays differently. An edit that "
            "changes nothing in the game, such as Rate=500 to 800, is not listed.",
            Font::Small, widgets.theme.faint);
    }
    const std::size_t count = std::min(changes_.size(), most_shown_);
    for (int index = 0; const TypeChange& change : std::span(changes_).first(count)) {
        const auto scope = with_id(index++);
        draw_change(context, change);
    }
    if (count < changes_.size() &&
        widgets.button("more", {.label = text_of("{} more", changes_.size() - count), .look = Look::Quiet}))
        most_shown_ += changes_at_a_time;
}

}  // namespace tickscope
