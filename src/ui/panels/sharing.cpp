#include "ui/panels/sharing.h"

#include <charconv>

#include "page_state/scenario_to_share.h"
#include "reports/exports.h"
#include "reports/film.h"
#include "scenario/link.h"
#include "scenario/scenario_json.h"
#include "sim/companions.h"
#include "ui/panels/folder_status.h"

namespace tickscope {
namespace {

// A film is made in one go, with the page waiting.
constexpr Tick longest_film = 1800;

std::string_view ending_words(const WholePass& pass) {
    switch (pass.ending) {
    case WholePass::Ending::Over: return "All of it, from start to end.";
    case WholePass::Ending::Loops: return "Up to the end of one whole loop.";
    case WholePass::Ending::Rests: return "Until a moment after it comes to rest.";
    case WholePass::Ending::Unknown: break;
    }
    return "It does not repeat exactly, so this is a sample.";
}

std::optional<Tick> export_length_in(std::string_view text) {
    Tick frames = 0;
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), frames);
    const bool is_valid =
        error == std::errc() && end == std::to_address(text.end()) && frames >= 1 && frames <= most_game_frames;
    return is_valid ? std::optional(frames) : std::nullopt;
}

bool rests_on_assumed_counts(const Simulation& simulation) {
    const Mod& mod = simulation.mod();
    return std::ranges::any_of(counted_files_of(mod, types_played_with(mod, simulation.subject())),
                               [](const auto& named) { return named.second->assumed(); });
}

void report_export(PanelContext& context, std::string words) {
    if (rests_on_assumed_counts(context.selection()->playback.simulation()))
        words += " Some art is missing, so its picture counts are assumed.";
    context.send(ShowMessage{{Severity::Note, {}, std::move(words)}});
}

void download(PanelContext& context, std::string_view extension, Result<std::string> bytes) {
    if (!bytes) return context.send(ShowMessage{bytes.error()});
    context.request({"download", text_of("{}.{}", context.scenario().subject.id, extension), std::move(*bytes)});
}

void export_trace(PanelContext& context, Tick frames) {
    auto csv = trace_csv(context.selection()->playback.simulation(), frames, context.scenario().mode);
    if (csv) report_export(context, "Exported the trace, with a row for each game frame.");
    download(context, "csv", std::move(csv));
}

void export_film(PanelContext& context, FilmFormat format, const WholePass& wanted) {
    const Scenario& scenario = context.scenario();
    const Area& area = context.state.player().subject_area();
    const FilmOptions options{format, scenario.mode, wanted.first, std::clamp<Tick>(wanted.frames(), 1, longest_film),
                              std::max(area.width(), area.height()) > 400 ? 1 : 2};
    auto film = make_film(context.selection()->playback.simulation(), context.state.pictures().art(), options);
    if (film) {
        const bool is_cut = wanted.frames() > longest_film && film->frames == longest_film;
        report_export(context, text_of("Exported {}, which last {:.2f} s at GameSpeed {}.{}",
                                       count_of(film->frames, "game frame"), film->seconds,
                                       describe_speed(*scenario.engine, scenario.script.speed, scenario.mode),
                                       is_cut ? " It is cut short: that is the most that a film can have." : ""));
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

WholePass ExportMenu::length(const PageState& state) {
    if (subject_.changed(state.project().subject_revision())) chosen_frames_.reset();
    if (chosen_frames_) return {0, *chosen_frames_};
    return whole_pass_.get(state.player().revision(),
                           [&] { return whole_pass(state.player().selection()->playback.simulation()); });
}

void ExportMenu::draw_length(PanelContext& context) {
    Widgets& widgets = context.widgets;
    if (!context.selection() || !context.selection()->kind().is_played()) return;
    const WholePass pass = length(context.state);
    const auto indent = indented(8);
    {
        const auto row = widgets.row();
        widgets.label("Length", widgets.theme.text);
        constexpr std::string_view name = "Game frames to export";
        const std::string shown = std::to_string(pass.frames());
        if (const auto typed = widgets.field("length", {name, shown, 84}); typed && *typed != shown) {
            const auto frames = export_length_in(trimmed(*typed));
            if (frames || trimmed(*typed).empty()) {
                chosen_frames_ = frames;
            } else {
                widgets.input_error =
                    text_of("{} takes a whole number from 1 to 1000000, not \"{}\".", name, excerpt(*typed));
            }
        }
        widgets.label("game frames", widgets.theme.dim);
    }
    widgets.text(chosen_frames_ ? "From the start. Empty the box for one whole pass or loop." : ending_words(pass),
                 Font::Small, widgets.theme.faint);
    widgets.rule();
}

void ExportMenu::draw(PanelContext& context, const Button& opener) {
    if (const auto menu = context.widgets.menu("export", opener, 290, [&] { draw_length(context); });
        menu && context.selection())
        draw_items(context);
}

void ExportMenu::draw_items(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Selection& selection = *context.selection();
    const Scenario& scenario = context.scenario();
    if (selection.kind().is_played()) {
        if (widgets.item("Animated GIF")) export_film(context, FilmFormat::Gif, length(context.state));
        if (widgets.item("Animated PNG")) export_film(context, FilmFormat::Png, length(context.state));
        if (widgets.item("The trace as CSV")) export_trace(context, length(context.state).end);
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
    for (int index = 0; const IniFile* file : context.mod().layers.files()) {
        if (is_assumed(*file)) continue;
        const auto scope = with_id(index++);
        if (widgets.item(text_of("Save {}", file_name_of(file->name())))) save_ini(context, *file);
    }
}

}  // namespace tickscope
