// The lines of a mod's files, for reports that quote them.
#pragma once

#include "model/mod.h"

namespace tickscope {

// Each file is split when it is first asked for.
class SourceLines {
public:
    explicit SourceLines(const Mod& mod) : files_(mod.layers.files()), lines_(files_.size()) {}

    // Empty for a place that is in no INI file.
    std::string_view at(const Place& place);
    Place place_of(const std::string& name, std::size_t offset);

    // What GitHub matches alerts by: a hash of the 100 characters from the start of the line, blanks aside, and a count
    // that tells lines with one hash apart. Empty for a place that is in no INI file.
    std::string line_hash(const Place& place);

private:
    struct Lines {
        std::vector<std::size_t> starts;
        std::vector<std::string> hashes;
    };

    std::size_t index_of(const std::string& name);
    bool has_line(std::size_t file, int line) const;

    std::vector<const IniFile*> files_;
    std::vector<Lines> lines_;
};

}  // namespace tickscope
