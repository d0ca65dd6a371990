// What Tickscope tells a user about their input: where, how serious, and why.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace tickscope {

enum class Severity { Note, Warning, Error };

struct Place {
    std::string file;
    int line = 0;        // From 1; 0 means the file as a whole.
    int column = 0;      // From 1, in characters.
    int end_column = 0;  // Just past the last character, on the same line. 0 where only the start is known.

    int length() const { return end_column > column ? end_column - column : 0; }
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    std::string message;
    std::string_view rule;  // A stable id, where the kind of problem has one.
};

using Diagnostics = std::vector<Diagnostic>;

template <class T>
using Result = std::expected<T, Diagnostic>;

// `return refuse("silo.shp", "frame 12 ends past the end of the file");`
std::unexpected<Diagnostic> refuse(std::string_view file, std::string message);

std::string_view name_of(Severity severity);

// "art.ini:41:10", or as much of it as is known.
std::string to_text(const Place& place);

// "art.ini:41:10: warning: message [rule]", safe to print on a terminal.
std::string to_text(const Diagnostic& diagnostic);

}  // namespace tickscope
