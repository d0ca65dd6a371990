// Results go to standard output, and diagnostics to standard error.
#pragma once

#include <string_view>

#include "base/diagnostic.h"

namespace tickscope {

// A simulated game crash is a result, and so a success.
enum class Exit { Success = 0, LintError = 1, BadInput = 2 };

void print(std::string_view text);
void report(const Diagnostic& diagnostic);
void report(const Diagnostics& diagnostics);

// The status to leave with: if a result could not be printed, this reports the cause.
Exit unless_printing_failed(Exit status);

// Reports the error, and gives the exit status for it.
Exit give_up(const Diagnostic& error);

}  // namespace tickscope
