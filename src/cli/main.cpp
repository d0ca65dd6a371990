#include <csignal>

#include "cli/command_line.h"

namespace tickscope {

// Each is in a file of its own name.
void add_list_command(CommandLine& line);
void add_explain_command(CommandLine& line);
void add_trace_command(CommandLine& line);
void add_lint_command(CommandLine& line);
void add_diff_command(CommandLine& line);
void add_inspect_command(CommandLine& line);
void add_render_command(CommandLine& line);
void add_solve_command(CommandLine& line);
void add_link_command(CommandLine& line);
void add_lesson_command(CommandLine& line);
void add_example_command(CommandLine& line);

}  // namespace tickscope

int main(int argc, char** argv) {
    using namespace tickscope;
    // Passing a limit on file size is then a failed write like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    CommandLine line;
    add_list_command(line);
    add_explain_command(line);
    add_trace_command(line);
    add_lint_command(line);
    add_diff_command(line);
    add_inspect_command(line);
    add_render_command(line);
    add_solve_command(line);
    add_link_command(line);
    add_lesson_command(line);
    add_example_command(line);
    return static_cast<int>(unless_printing_failed(line.run(argc, argv)));
}
