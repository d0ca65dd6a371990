#include "cli/console.h"

#include <optional>

#include "cli/open_file.h"

namespace tickscope {
namespace {

// A stream remembers that a write failed, but not why.
std::optional<Diagnostic> print_failure;

}  // namespace

void print(std::string_view text) {
    if (print_failure) return;
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        print_failure = system_error("standard output", "write").error();
}

Exit unless_printing_failed(Exit status) { return print_failure ? give_up(*print_failure) : status; }

void report(const Diagnostic& diagnostic) { std::fputs((to_text(diagnostic) + "\n").c_str(), stderr); }

void report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) report(diagnostic);
}

Exit give_up(const Diagnostic& error) {
    report(error);
    return Exit::BadInput;
}

}  // namespace tickscope
