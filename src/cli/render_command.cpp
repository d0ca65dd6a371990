#include "analysis/new_art/art_plan.h"
#include "cli/command_line.h"
#include "cli/frame_limit.h"
#include "cli/output_file.h"
#include "kinds/building/building_script.h"
#include "reports/film.h"
#include "scenario/json.h"

namespace tickscope {
namespace {

struct RenderArguments : SubjectRequest {
    std::string out;
    std::optional<std::string> house_colour;
    std::optional<Tick> frames;
    Tick first = 0;
    int zoom = 1;
    bool built = false;
    bool as_json = false;
};

void declare_render(CLI::App& command, RenderArguments& arguments) {
    add_subject_options(command, arguments);
    command.add_option("--out", arguments.out, "The file to write: .gif, or .png for an animated PNG")
        ->type_name("FILE")
        ->required();
    command.add_option("--frames", arguments.frames, "Game frames to show, if it lasts that long; the default is 300")
        ->type_name("N")
        ->check(game_frames_from(1));
    command.add_option("--from", arguments.first, "The first game frame to show")
        ->type_name("N")
        ->check(game_frames_from(0));
    command.add_option("--zoom", arguments.zoom, "A whole-number zoom, up to 8")
        ->type_name("N")
        ->check(CLI::Range(1, 8).description(""));
    command.add_option("--house", arguments.house_colour, "A name from [Colors]; the default is the first")
        ->type_name("NAME");
    command.add_flag("--built", arguments.built, "Start a structure with its buildup");
    add_json_flag(command, arguments.as_json);
}

std::vector<std::string> shapes_among(const RenderArguments& arguments) {
    std::vector<std::string> shapes = arguments.paths;
    std::erase_if(shapes, [](const std::string& path) {
        return !std::ranges::contains(std::array{"shp", "tem", "sno"}, lower(extension_of(file_name_of(path))));
    });
    return shapes;
}

// With no type to play, an SHP among the paths plays by itself. Any other files give it their palettes.
Result<void> take_lone_shape(RenderArguments& arguments, OpenMod& open) {
    const std::vector<std::string> shapes = shapes_among(arguments);
    const bool has_type = arguments.id || !open.workspace.scenario.subject.id.empty();
    if (shapes.empty() || (has_type && !open.mod->layers.files().empty())) return {};
    if (shapes.size() > 1) return refuse(shapes[1], "give one SHP to play by itself, or INI files and --id");
    auto plan = play_shape_alone(open.workspace, shapes.front());
    if (!plan) return std::unexpected(plan.error());
    report(plan->notes);
    open.mod = plan->mod;
    arguments.id.reset();
    arguments.kind.reset();
    open.workspace.scenario.frames = plan->pictures + 1;
    return {};
}

Result<Film> write_film(RenderArguments arguments) {
    const std::string extension = lower(extension_of(file_name_of(arguments.out)));
    const auto format = film_format_names.find(extension == "apng" ? "png" : extension);
    if (!format) return refuse(arguments.out, "--out must end in .gif or .png");
    arguments.needs_ini = shapes_among(arguments).empty();
    auto open = open_mod(arguments);
    if (!open) return std::unexpected(open.error());
    const ModPointer given = open->mod;
    TICKSCOPE_TRY(take_lone_shape(arguments, *open));
    Scenario& scenario = open->workspace.scenario;
    if (arguments.built) scenario.script.setup.set(start_field, Start::Built);
    const auto simulation = open_subject(arguments, *open);
    if (!simulation) return std::unexpected(simulation.error());

    const std::string house = arguments.house_colour.value_or(scenario.house_colour);
    const auto is_chosen = [&](const HouseColour& colour) { return same_ignoring_case(colour.name, house); };
    if (arguments.house_colour && std::ranges::none_of(given->house_colours, is_chosen)) {
        return refuse("", text_of("--house: [Colors] has no colour called {}", excerpt(house)));
    }
    if (!open->workspace.has_art())
        report({Severity::Note, {}, "no art was given, so numbered stand-in pictures are drawn"});
    const FrameRate rate = frame_rate(*scenario.engine, scenario.script.speed, scenario.mode);
    if (rate.assumed)
        report({Severity::Note,
                {},
                "timed at GameSpeed " + describe_speed(*scenario.engine, scenario.script.speed, scenario.mode)});

    SpriteArt art(open->workspace.art, *given, house);
    const std::size_t known_problems = open->workspace.art.diagnostics().size();
    const Tick frames = arguments.frames.value_or(std::max<Tick>(scenario.frames.value_or(default_trace_frames), 1));
    auto film = make_film(*simulation, art, {*format, scenario.mode, arguments.first, frames, arguments.zoom});
    for (const Diagnostic& problem : std::span(open->workspace.art.diagnostics()).subspan(known_problems))
        report(problem);
    for (const std::string& palette : art.missing_palettes())
        report({Severity::Warning, {palette}, "not found, so a grey stand-in palette is used"});
    if (film) TICKSCOPE_TRY(write_output(arguments.out, film->bytes, open->inputs));
    return film;
}

Exit run_render(const RenderArguments& arguments) {
    const auto film = write_film(arguments);
    if (!film) return give_up(film.error());
    if (film->halt)
        report({Severity::Note,
                {},
                text_of("{} after the last picture. {}", headline_of(film->halt->kind), film->halt->reason)});
    if (film->pictures_dropped > 0) {
        report({Severity::Note,
                {arguments.out},
                text_of("{} too brief for this format gave their time to the next",
                        count_of(film->pictures_dropped, "picture"))});
    }
    const int zoom = arguments.zoom;
    const Area& view = film->view;
    if (arguments.as_json) {
        print(json_text({{"width", view.width() * zoom},
                         {"height", view.height() * zoom},
                         {"frames", film->frames},
                         {"seconds", film->seconds},
                         {"origin", {-view.least.x * zoom, -view.least.y * zoom}}}) +
              "\n");
    } else {
        print(text_of("{}: {} x {}, {}, {:.3f} s\n", printable(arguments.out), view.width() * zoom,
                      view.height() * zoom, count_of(film->frames, "game frame"), film->seconds));
    }
    return Exit::Success;
}

}  // namespace

void add_render_command(CommandLine& line) {
    line.add("render", "Write an animated GIF or PNG with the true delays", declare_render, run_render);
}

}  // namespace tickscope
