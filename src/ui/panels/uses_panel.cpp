#include "ui/panels/uses_panel.h"

#include <algorithm>

#include "play/kinds.h"

namespace tickscope {
namespace {

constexpr std::size_t most_links_at_first = 25;

void draw_back_and_forward(PanelContext& context) {
    for (const int direction : {-1, 1}) {
        const Subject* next = context.state.visits().neighbour(context.state.project(), direction);
        const std::string_view label = direction < 0 ? "Back" : "Forward";
        if (context.widgets.button(label, {.icon = direction < 0 ? icon::left : icon::right,
                                           .label = label,
                                           .hint = next ? std::string_view(next->id) : "",
                                           .disabled = next == nullptr}))
            context.send(GoThroughVisits{direction});
    }
}

}  // namespace

void UsesPanel::draw_links(PanelContext& context, std::string_view heading, std::span<const TypeUse> uses, TypeId shown,
                           TypeId TypeUse::* target, Lists& lists) const {
    if (uses.empty()) return;
    Widgets& widgets = context.widgets;
    const auto scope = with_id(heading);
    widgets.heading(text_of("{} ({})", heading, uses.size()));
    const std::size_t count = lists.shows_all ? uses.size() : std::min(uses.size(), most_links_at_first);
    for (int index = 0; const TypeUse& use : uses.first(count)) {
        const auto row_scope = with_id(index++);
        const auto row = widgets.row();
        const TypeId type = use.*target;
        const std::string& id = mod_->registry[type].id;
        if (widgets.text_button("type", id, Font::Mono, widgets.theme.accent, {.role = "link"}))
            context.send(VisitType{{type.kind, id}});
        const bool is_direct = use.user == shown || use.used == shown;
        widgets.paragraph(text_of("{}, by {}{}", type_kind_names[type.kind], use.key,
                                  is_direct ? "" : "=" + mod_->registry[use.used].id),
                          Font::Small, widgets.theme.dim);
    }
    if (count < uses.size() &&
        widgets.button("more", {.label = text_of("{} more", uses.size() - count), .look = Look::Quiet}))
        lists.shows_all = true;
}

void UsesPanel::draw(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const LoadedProject& project = context.state.project();
    // The findings are current again once typing has paused.
    if (opened_.changed(project.opened_revision()) ||
        (mod_revision_ != project.whole_mod_revision() && context.state.findings().are_current())) {
        mod_ = project.shared_whole_mod();
        mod_revision_ = project.whole_mod_revision();
        used_by_.emplace(*mod_);
    }
    {
        const auto row = widgets.row();
        draw_back_and_forward(context);
    }
    const Subject* current = context.state.visits().current();
    const auto index = current ? mod_->registry.find(current->kind, current->id) : std::nullopt;
    if (!index) return widgets.paragraph("Pick a type.", Font::Body, widgets.theme.faint);
    const TypeId type{current->kind, *index};
    widgets.paragraph(text_of("{} ({})", current->id, type_kind_names[type.kind]), Font::Title, widgets.theme.text,
                      "heading");
    if (!can_be_selected(type.kind)) {
        widgets.paragraph(
            text_of("It has nothing of its own to play, so the stage stays on {}.", context.scenario().subject.id),
            Font::Small, widgets.theme.faint);
    }

    Lists& lists =
        lists_.get({mod_revision_, type}, [&] { return Lists{used_by_->indirect(type), uses_of(*mod_, type)}; });
    draw_links(context, "Used by", used_by_->types(type), type, &TypeUse::user, lists);
    for (const GlobalUse& use : used_by_->globals(type))
        widgets.paragraph(text_of("[{}] {} names it.", use.section, use.key), Font::Body, widgets.theme.dim);
    if (used_by_->types(type).empty() && used_by_->globals(type).empty()) {
        widgets.paragraph(
            "No key that Tickscope knows names it. Another key, a map or the game itself may still use it.",
            Font::Small, widgets.theme.faint);
    }
    draw_links(context, "Uses", lists.uses, type, &TypeUse::used, lists);
    draw_links(context, "Used through others by", lists.indirect, type, &TypeUse::user, lists);
}

}  // namespace tickscope
