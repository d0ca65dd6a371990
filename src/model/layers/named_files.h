// The files that one INI file names, and which of the files at hand each name means. Nothing here opens a file, so a
// name never reaches beyond those that were given.
#pragma once

#include <map>

#include "model/layers/game_folders.h"

namespace tickscope {

enum class Naming { BasedOn, Inherit, Include };

struct NamedFile {
    Naming how;
    const IniEntry* entry;  // Its value is the name.
};

// Null if it has none.
const IniEntry* based_on(const IniFile& file);
// Whatever the engine.
std::vector<NamedFile> files_named_by(const IniFile& file);

class PathIndex {
public:
    // In a whole folder a file counts only where the game or the client would find it. Otherwise its name is enough.
    PathIndex(SearchFolders folders, bool is_whole_folder)
        : folders_(std::move(folders)), is_whole_folder_(is_whole_folder) {}

    // Files are numbered from 0 as they are added.
    void add(std::string_view path);
    // `from` is the path of the file that holds the name, and `layer` that of one which the game loads by itself.
    std::optional<int> find(Naming how, std::string_view name, std::string_view from, std::string_view layer) const;

private:
    std::optional<int> at(std::string_view folder, std::string_view name) const;
    std::optional<int> by_file_name(std::string_view name, std::string_view from) const;

    SearchFolders folders_;
    bool is_whole_folder_;
    std::vector<std::string> paths_;  // All normal.
    std::map<std::string, int> by_path_;
    std::multimap<std::string, int> by_name_;
};

}  // namespace tickscope
