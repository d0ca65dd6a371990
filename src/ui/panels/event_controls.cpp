#include "ui/panels/event_controls.h"

#include "sim/controls.h"

namespace tickscope {
namespace {

// Draws what a kind asks for, and sends on what the user does with it.
class StageControls final : public Controls {
public:
    explicit StageControls(PanelContext& context) : context_(context), widgets_(context.widgets) {}

    bool button(const Controls::Button& button) override { return widgets_.button(id_for(button), widget_for(button)); }

    std::optional<int> number(const Number& number) override {
        if (!number.label.empty()) widgets_.label(number.label, widgets_.theme.faint);
        const auto typed = widgets_.integer(number.name, number.value, number.least, number.most, number.width);
        if (!number.hint.empty()) widgets_.tooltip(number.hint);
        return typed;
    }

    std::optional<int> choice(std::string_view name, std::span<const std::string_view> options, int current) override {
        return widgets_.choice(name, options, current);
    }

    std::optional<int> picker(std::string_view name, std::span<const std::string_view> options, int current) override {
        return widgets_.picker(name, std::vector<std::string>(options.begin(), options.end()), current);
    }

    void menu(const Menu& menu, const std::function<std::vector<MenuItem>()>& items) override {
        const auto open = widgets_.menu(id_for(menu.button), widget_for(menu.button), menu.width);
        if (!open) return;
        const std::vector<MenuItem> all = items();
        for (const MenuItem& item : all) {
            if (widgets_.item(item.label, {}, item.detail)) item.chosen();
        }
        if (all.empty()) widgets_.paragraph(menu.if_empty, Font::Small, widgets_.theme.dim);
    }

    void seed() override {
        const auto current = context_.scenario().script.seed;
        if (const auto on = widgets_.toggle("Seed", current.has_value()))
            context_.send(SetSeed{*on ? std::optional<std::uint64_t>(1) : std::nullopt});
        widgets_.tooltip("With a seed, the game's random picks are random here too, and repeatable.");
        if (!current) return;
        if (const auto typed =
                number({.name = "Seed number", .value = static_cast<std::int64_t>(*current), .width = 48}))
            context_.send(SetSeed{*typed});
    }

    void add_event(Event event) override { context_.send(TriggerEvent{std::move(event)}); }

    Setup setup() const override { return context_.latest_setup(); }

    void set_setup(Setup changed, Then then) override {
        context_.send(SetSetup{std::move(changed), then == Then::Restart});
        if (then == Then::Refit) context_.send(MeasureSubject{});
    }

private:
    static std::string_view id_for(const Controls::Button& button) {
        return button.id.empty() ? button.label : button.id;
    }

    static tickscope::Button widget_for(const Controls::Button& button) {
        return {.label = button.label,
                .hint = button.hint,
                .look = button.quiet ? Look::Quiet : Look::Raised,
                .on = button.on,
                .disabled = button.disabled,
                .width = button.width};
    }

    PanelContext& context_;
    Widgets& widgets_;
};

}  // namespace

void draw_event_controls(PanelContext& context) {
    const Selection* selection = context.selection();
    if (!selection || !selection->kind().is_played()) return;
    StageControls controls(context);
    selection->kind().add_controls(controls, selection->playback);

    const auto events = std::ssize(context.scenario().script.events);
    if (events > 0 && context.widgets.button("clear", {.icon = icon::close,
                                                       .label = count_of(events, "event"),
                                                       .name = "Clear " + count_of(events, "event"),
                                                       .hint = "Clear the scenario's events",
                                                       .look = Look::Quiet}))
        context.send(ClearEvents{});
}

}  // namespace tickscope
