// Writes a command's output: whole or not at all, and never over one of its inputs unasked.
#pragma once

#include <span>

#include "base/diagnostic.h"

namespace tickscope {

// `inputs` are paths, with "-" for standard input. A file is the same one by any path or link.
Result<void> check_not_an_input(const std::string& path, std::span<const std::string> inputs);

// For the one command that is asked to change its inputs. It leaves alone a file that no longer holds `as_read`.
Result<void> replace_input(const std::string& path, std::string_view as_read, std::string_view bytes);

// Makes check_not_an_input first.
Result<void> write_output(const std::string& path, std::string_view bytes, std::span<const std::string> inputs);

}  // namespace tickscope
