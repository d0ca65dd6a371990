#include "ui/panels/sharing.h"

#include "analysis/slim_scenario.h"
#include "reports/exports.h"
#include "reports/film.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"

namespace tickscope {
namespace {

constexpr Tick frames_after_last_event = 150;
// A film is made in one go, with the page waiting.
constexpr Tick longest_film = 1800;

Tick frames_to_export(const Scenario& scenario) {
    Tick frames = default_trace_frames;
    for (const Event& event : scenario.script.events) frames = std::max(frames, event.frame + frames_after_last_event);
    return std::min(scenario.frames.value_or(frames), most_game_frames);
}

Result<Scenario> scenario_to_share(const PageState& state) {
    auto slim = slim_scenario(state.project().scenario(), state.project().mod());
    if (slim) slim->frame = state.player().selection()->playback.world().frame;
    return slim;
}

void download(PanelContext& context, std::string_view extension, Result<std::string> bytes) {
    if (!bytes) return context.send(ShowMessage{bytes.error()});
    context.request({"download", text_of("{}.{}", context.scenario().subject.id, extension), std::move(*bytes)});
}

void export_film(PanelContext& context, FilmFormat format) {
    const Scenario& scenario = context.scenario();
    const Area& area = context.state.player().subject_area();
    const Tick wanted = std::max<Tick>(frames_to_export(scenario), 1);
    const FilmOptions options{format, scenario.mode, 0, std::min(wanted, longest_film),
                              std::max(area.width(), area.height()) > 400 ? 1 : 2};
    auto film = make_film(context.selection()->playback.simulation(), context.state.pictures().art(), options);
    if (film) {
        context.send(ShowMessage{{Severity::Note,
                                  {},
                                  text_of("Exported the first {}, which last {:.2f} s at GameSpeed {}.",
                                          count_of(film->frames, "game frame"), film->seconds,
                                          describe_speed(*scenario.engine, scenario.script.speed, scenario.mode))}});
    }
    download(context, film_format_names[format],
             std::move(film).transform([](Film&& made) { return std::move(made.bytes); }));
}

}  // namespace

void copy_share_link(PanelContext& context) {
    const auto scenario = scenario_to_share(context.state);
    scenario ? context.request({"copy-link", share_link(*scenario, "")}) : context.send(ShowMessage{scenario.error()});
}

void open_in_full_page(PanelContext& context) {
    const auto scenario = scenario_to_share(context.state);
    scenario ? context.request({"open-link", share_link(*scenario, "index.html")})
             : context.send(ShowMessage{scenario.error()});
}

void draw_share_items(PanelContext& context) {
    if (context.widgets.item("Copy a link")) copy_share_link(context);
    if (!context.widgets.item("Copy embed code", {}, "for a web page")) return;
    auto scenario = scenario_to_share(context.state);
    if (!scenario) return context.send(ShowMessage{scenario.error()});
    // An example on a page should play, unless its author stopped it at a frame.
    if (context.state.player().transport().playing) scenario->frame = 0;
    context.request({"copy-embed", share_link(*scenario, ""), scenario->subject.id});
}

void draw_export_items(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Selection& selection = *context.selection();
    const Scenario& scenario = context.scenario();
    if (selection.kind().is_played()) {
        if (widgets.item("Animated GIF")) export_film(context, FilmFormat::Gif);
        if (widgets.item("Animated PNG")) export_film(context, FilmFormat::Png);
        if (widgets.item("The trace as CSV"))
            download(context, "csv",
                     trace_csv(selection.playback.simulation(), frames_to_export(scenario), scenario.mode));
    }
    if (widgets.item("The calculation as Markdown")) {
        const std::string title = text_of("{} at GameSpeed {}", scenario.subject.id,
                                          describe_speed(*scenario.engine, scenario.script.speed, scenario.mode));
        download(context, "md", calculations_markdown(title, selection.calculations));
    }
    if (widgets.item("The scenario file")) {
        download(context, "json", scenario_to_share(context.state).transform([](const Scenario& slim) {
            return json_text(scenario_json(slim), 2) + "\n";
        }));
    }
    widgets.space(gap);
    widgets.rule();
    for (int index = 0; const IniFile* file : layers_from(scenario.files).files()) {
        const auto scope = with_id(index++);
        if (widgets.item(text_of("Save {}", file_name_of(file->name()))))
            context.request({"download", std::string(file_name_of(file->name())), saved_bytes(*file)});
    }
}

}  // namespace tickscope
