#include "analysis/slim_scenario.h"
#include "cli/command_line.h"
#include "cli/frame_limit.h"
#include "scenario/link.h"

namespace tickscope {
namespace {

struct LinkArguments : SubjectRequest {
    std::string base{default_link_base};
    std::optional<int> frame;
    std::optional<std::string> view;
};

void declare_link(CLI::App& command, LinkArguments& arguments) {
    add_subject_options(command, arguments);
    command.add_option("--base", arguments.base, text_of("The page's address; the default is {}", default_link_base))
        ->type_name("URL");
    command.add_option("--frame", arguments.frame, "Open at this game frame")
        ->type_name("N")
        ->check(game_frames_from(0));
    command.add_option("--view", arguments.view, "Open in this view of the page")->type_name("NAME");
}

Exit run_link(const LinkArguments& arguments) {
    auto open = open_mod(arguments);
    if (!open) return give_up(open.error());
    if (const auto simulation = open_subject(arguments, *open); !simulation) return give_up(simulation.error());
    Scenario& scenario = open->workspace.scenario;
    if (arguments.frame) scenario.frame = *arguments.frame;
    if (arguments.view) scenario.view = *arguments.view;
    const auto slim = slim_scenario(scenario, *open->mod);
    if (!slim) return give_up(slim.error());
    print(share_link(*slim, printable(arguments.base)) + "\n");
    return Exit::Success;
}

}  // namespace

void add_link_command(CommandLine& line) {
    line.add("link", "Print a link that plays a type in the page; art travels as picture counts", declare_link,
             run_link);
}

}  // namespace tickscope
