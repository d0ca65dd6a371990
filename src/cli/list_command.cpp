#include <utility>

#include "analysis/slips/slips.h"
#include "cli/command_line.h"
#include "play/subjects.h"
#include "reports/reports.h"

namespace tickscope {
namespace {

void report_every_slip(const Mod& mod) {
    const SlipFinder finder(mod);
    Slips slips = finder.in_globals();
    for (const TypeId type : all_subjects(mod)) slips.append_range(finder.in_type(type));
    // Types that share an art section share its slips.
    std::set<std::string> reported;
    for (const Slip& slip : slips) {
        if (reported.insert(to_text(slip.diagnostic.place)).second) report(slip.diagnostic);
    }
}

struct ListArguments : ModRequest {
    bool as_json = false;
};

void declare_list(CLI::App& command, ListArguments& arguments) {
    add_mod_options(command, arguments);
    add_json_flag(command, arguments.as_json);
}

Exit run_list(const ListArguments& arguments) {
    const auto open = open_mod(arguments);
    if (!open) return give_up(open.error());
    for (const Assumption& assumption : open->mod->assumptions) report(assumption.note);
    report_every_slip(*open->mod);
    if (!arguments.as_json) {
        print(types_text(*open->mod));
        return Exit::Success;
    }
    const Scenario& scenario = open->workspace.scenario;
    Json json = types_json(*open->mod);
    json["engine"] = {{"name", scenario.engine->name}, {"evidence", engine_reason(scenario)}};
    print(json_text(json) + "\n");
    return Exit::Success;
}

}  // namespace

void add_list_command(CommandLine& line) { line.add("list", "List a mod's types", declare_list, run_list); }

}  // namespace tickscope
