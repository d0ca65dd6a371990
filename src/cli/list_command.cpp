#include <utility>

#include "app/reports.h"
#include "cli/command_line.h"
#include "cli/heap.h"
#include "lint/slips/slips.h"

namespace tickscope {
namespace {

void report_every_slip(const Mod& mod) {
    const SlipFinder finder(mod);
    Slips slips = finder.in_globals();
    for (const TypeKind kind : subject_kinds) {
        for (int index = 0; std::cmp_less(index, mod.registry.all(kind).size()); ++index) {
            std::ranges::move(finder.in_type({kind, index}), std::back_inserter(slips));
        }
    }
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
    report(open->mod->assumptions);
    report_every_slip(*open->mod);
    print(arguments.as_json ? json_text(types_json(*open->mod)) + "\n" : types_text(*open->mod));
    leave_to_the_system(open->mod);
    return Exit::Success;
}

}  // namespace

void add_list_command(CommandLine& line) { line.add("list", "List a mod's types", declare_list, run_list); }

}  // namespace tickscope
