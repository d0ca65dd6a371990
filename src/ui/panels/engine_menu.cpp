#include "ui/panels/engine_menu.h"

#include "base/format.h"

namespace tickscope {

std::string engine_sentence(const LoadedProject& project) {
    const Scenario& scenario = project.scenario();
    std::string words = text_of("Plays as {}, {}.", scenario.engine->title, engine_reason(scenario));
    const EngineEvidence& evidence = project.workspace().evidence();
    if (scenario.engine_is_chosen && !evidence.text.empty() && &evidence.engine() != scenario.engine)
        words += text_of(" The files point to {}, because {}.", evidence.engine().title, evidence.text);
    return words;
}

void draw_engine_menu(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Scenario& scenario = context.scenario();
    const std::string why = engine_sentence(context.state.project());
    const auto explain = [&] {
        const auto indent = indented(8);
        widgets.paragraph(why, Font::Small, widgets.theme.dim);
    };
    const std::string name = text_of("Engine: {}", scenario.engine->title);
    const auto menu = widgets.menu(
        "engine", {.label = scenario.engine->title, .name = name, .hint = why, .look = Look::Quiet}, 320, explain);
    if (!menu) return;
    for (const Profile& engine : all_profiles()) {
        if (widgets.item(engine.title, &engine == scenario.engine, engine.name)) context.send(SetEngine{&engine});
    }
    if (scenario.engine_is_chosen && widgets.item("Go by the files")) context.send(SetEngine{});
}

}  // namespace tickscope
