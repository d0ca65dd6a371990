// Where commands declare their arguments. Flags are a public interface: add to them, and never change what one means.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/console.h"
#include "cli/request.h"

namespace tickscope {

class CommandLine {
public:
    CommandLine();

    // `declare` binds options to the members of a fresh Arguments, which `run` then receives.
    template <class Arguments>
    void add(const char* name, const char* description, void (*declare)(CLI::App&, Arguments&),
             Exit (*run)(const Arguments&)) {
        const auto arguments = std::make_shared<Arguments>();
        CLI::App& command = *app_.add_subcommand(name, description);
        declare(command, *arguments);
        command.callback([this, arguments, run] { status_ = run(*arguments); });
    }

    Exit run(int argc, char** argv);

private:
    CLI::App app_;
    Exit status_ = Exit::Success;
};

void add_mod_options(CLI::App& command, ModRequest& request);
// Those of them that name no file.
void add_reading_options(CLI::App& command, ModRequest& request);
void add_subject_options(CLI::App& command, SubjectRequest& request);
void add_json_flag(CLI::App& command, bool& as_json);

}  // namespace tickscope
