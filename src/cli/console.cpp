#include "cli/console.h"

#include <cstdio>

namespace tickscope {

void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void report(const Diagnostic& diagnostic) { std::fputs((to_text(diagnostic) + "\n").c_str(), stderr); }

void report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) report(diagnostic);
}

Exit give_up(const Diagnostic& error) {
    report(error);
    return Exit::BadInput;
}

}  // namespace tickscope
