#include "cli/command_line.h"

#include <sstream>

#include "play/subjects.h"

namespace tickscope {
namespace {

// The npm package's launcher (web/tools/launcher.ts) takes this command before it gets here, except for its help.
struct ServeArguments {
    std::string path, port;
};

void declare_serve(CLI::App& command, ServeArguments& arguments) {
    command.add_option("PATH", arguments.path,
                       "A mod's folder. The page opens it, follows its files and saves to them");
    command.add_option("--port", arguments.port, "The default is 8080, or any free port if that is taken")
        ->type_name("N");
}

Exit run_serve(const ServeArguments& /*arguments*/) {
    return give_up(refuse("",
                          "serve is part of the npm package, which holds the page. Run `npx --package ./tickscope.tgz "
                          "tickscope serve`, or open tickscope.html, which needs no server.")
                       .error());
}

}  // namespace

CommandLine::CommandLine()
    : app_("Plays Tiberian Sun animations from a mod's INI files as its engine would, and shows the calculation.",
           "tickscope") {
    app_.set_version_flag("--version", "tickscope " TICKSCOPE_VERSION);
    app_.footer(
        "Exit status: 0 success (a simulated game crash is a result), 1 lint found an error, 2 unusable input or "
        "arguments, or an output that could not be written.");
    app_.require_subcommand(0, 1);
}

Exit CommandLine::run(int argc, char** argv) {
    add("serve", "Serve the page, and a mod, on this computer (in the npm package only)", declare_serve, run_serve);
    try {
        app_.parse(argc, argv);
    } catch (const CLI::Success& request_for_help) {
        std::ostringstream help;
        app_.exit(request_for_help, help);
        print(help.str());
        return Exit::Success;
    } catch (const CLI::ParseError& error) {
        return give_up(refuse("", text_of("{}. See --help.", error.what())).error());
    } catch (const std::bad_alloc&) {
        return give_up(refuse("", "there is not enough memory for this input").error());
    }
    if (!app_.get_subcommands().empty()) return status_;
    std::fputs(app_.help().c_str(), stderr);
    return Exit::BadInput;
}

void add_mod_options(CLI::App& command, ModRequest& request) {
    command.add_option("PATH", request.paths, "INI, SHP, PAL or MIX files, a game or mod folder, a scenario or a link")
        ->type_name("");
    command.add_option("--rules", request.rules_paths, "Read this file as rules, whatever its name")
        ->type_name("FILE")
        ->allow_extra_args(false);
    command.add_option("--art", request.art_paths, "Read this file as art, whatever its name")
        ->type_name("FILE")
        ->allow_extra_args(false);
    add_reading_options(command, request);
}

void add_reading_options(CLI::App& command, ModRequest& request) {
    command
        .add_option("--engine", request.engine,
                    text_of("{}; the default is {}", choices_text(profile_names()), default_profile().name))
        ->type_name("NAME");
    command.add_option("--theater", request.theater, "TEMPERATE (the default), SNOW, or one of the mod's own")
        ->type_name("NAME");
    command.add_option("--stand-in", request.stand_ins, "The picture count to assume for a missing SHP")
        ->type_name("NAME=COUNT")
        ->allow_extra_args(false);
}

void add_subject_options(CLI::App& command, SubjectRequest& request) {
    command.add_option("--id", request.id, "The type; optional when PATH is a scenario")->type_name("ID");
    command.add_option("--kind", request.kind, subject_kind_choices())->type_name("K");
    command.add_option("--speed", request.speed, "GameSpeed, from 0 (fastest) to 6; the default is 3")->type_name("N");
    command
        .add_option("--mode", request.mode,
                    "For seconds: campaign (the default), multiplayer, original, or game frames a second")
        ->type_name("M");
    command.add_option("--distance", request.distance, "How far away a particle's target is; the default is 1280")
        ->type_name("LEPTONS");
    command.add_option("--seed", request.seed, "Make random picks, repeatably")->type_name("N");
    add_mod_options(command, request);
}

void add_json_flag(CLI::App& command, bool& as_json) { command.add_flag("--json", as_json, "Print JSON"); }

}  // namespace tickscope
