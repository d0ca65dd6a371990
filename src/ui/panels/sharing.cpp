#include "ui/panels/sharing.h"

#include "app/scenario/scenario_json.h"
#include "scene/film.h"
#include "workbench/exports.h"
#include "workbench/share.h"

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

Result<Scenario> scenario_to_share(const Studio& studio) {
    auto slim = slim_scenario(studio.scenario(), studio.mod());
    if (slim) slim->frame = studio.selection()->playback.world().frame;
    return slim;
}

void hand_out(Desk& desk, std::string_view extension, Result<std::string> bytes) {
    if (!bytes) return desk.tell(bytes.error());
    desk.ask({"download", text_of("{}.{}", desk.studio.scenario().subject.id, extension), std::move(*bytes)});
}

void export_film(Desk& desk, FilmFormat format) {
    const Scenario& scenario = desk.studio.scenario();
    const Area& area = desk.studio.subject_area();
    const Tick wanted = std::max<Tick>(frames_to_export(scenario), 1);
    const FilmOptions options{format, scenario.mode, 0, std::min(wanted, longest_film),
                              std::max(area.width(), area.height()) > 400 ? 1 : 2};
    auto film = make_film(desk.studio.selection()->playback.simulation(), desk.studio.art(), options);
    if (film) {
        desk.tell({Severity::Note,
                   {},
                   text_of("Exported the first {}, which last {:.2f} s at GameSpeed {}.",
                           count_of(film->frames, "game frame"), film->seconds,
                           describe_speed(scenario.script.speed, scenario.mode))});
    }
    hand_out(desk, film_format_names[format],
             std::move(film).transform([](Film&& made) { return std::move(made.bytes); }));
}

}  // namespace

void copy_share_link(Desk& desk) {
    const auto scenario = scenario_to_share(desk.studio);
    scenario ? desk.ask({"copy-link", share_link(*scenario, "")}) : desk.tell(scenario.error());
}

void open_in_full_page(Desk& desk) {
    const auto scenario = scenario_to_share(desk.studio);
    scenario ? desk.ask({"open-link", share_link(*scenario, "index.html")}) : desk.tell(scenario.error());
}

void draw_share_items(Desk& desk) {
    if (desk.widgets.item("Copy a link")) copy_share_link(desk);
    if (!desk.widgets.item("Copy embed code", {}, "for a web page")) return;
    auto scenario = scenario_to_share(desk.studio);
    if (!scenario) return desk.tell(scenario.error());
    // An example on a page should play, unless its author stopped it at a frame.
    if (desk.studio.transport().playing) scenario->frame = 0;
    desk.ask({"copy-embed", share_link(*scenario, ""), scenario->subject.id});
}

void draw_export_items(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Selection& selection = *desk.studio.selection();
    const Scenario& scenario = desk.studio.scenario();
    if (!is_unit(selection.type.kind)) {
        if (widgets.item("Animated GIF")) export_film(desk, FilmFormat::Gif);
        if (widgets.item("Animated PNG")) export_film(desk, FilmFormat::Png);
        if (widgets.item("The trace as CSV"))
            hand_out(desk, "csv",
                     trace_csv(selection.playback.simulation(), frames_to_export(scenario), scenario.mode));
    }
    if (widgets.item("The calculation as Markdown")) {
        const std::string title =
            text_of("{} at GameSpeed {}", scenario.subject.id, describe_speed(scenario.script.speed, scenario.mode));
        hand_out(desk, "md", calculations_markdown(title, selection.calculations));
    }
    if (widgets.item("The scenario file")) {
        hand_out(desk, "json", scenario_to_share(desk.studio).transform([](const Scenario& slim) {
            return json_text(scenario_json(slim), 2) + "\n";
        }));
    }
    widgets.space(gap);
    widgets.rule();
    for (int index = 0; const IniFile* file : layers_from(scenario.files).files()) {
        const auto scope = with_id(index++);
        if (widgets.item(text_of("Save {}", file_name_of(file->name()))))
            desk.ask({"download", std::string(file_name_of(file->name())), saved_bytes(*file)});
    }
}

}  // namespace tickscope
