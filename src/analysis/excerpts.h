// The lines of a mod's INI files that one subject depends on, as small files in the same layers.
#pragma once

#include <map>
#include <set>

#include "scenario/scenario.h"

namespace tickscope {

class Excerpts {
public:
    // Keeps what creates the subject, its companions, its weapons and its upgrades, and every key that they read.
    Excerpts(const Mod& mod, TypeId subject, const Script& script);

    // Those types, the subject first.
    const std::vector<TypeId>& types() const { return types_; }

    // The names of the sections that have a kept line.
    std::set<std::string_view> sections() const;
    bool has_line(std::string_view file, int line) const { return lines_.contains({file, line}); }

    // Whatever stands there: an entry, a discarded line, or the header of a section with keys that the types know.
    void keep_line(const Place& place);
    // An entry of [Colors].
    void keep_colour(std::string_view name);

    // Files lose their comments, their spacing, and any folder that makes no difference.
    std::vector<IniLayer> layers() const;

private:
    struct Line {
        std::string_view section;
        std::string text;
        bool follows_header = false;
        const IniFile* names = nullptr;  // If so, `text` ends where that file's new name goes.
    };

    void gather_types(TypeId subject, const Script& script);
    void keep(Written written);
    void keep_key(const LayerFiles& files, std::string_view section, std::string_view key);
    void keep_section(const IniFile& file, std::string_view name, TypeId type, bool is_art);
    // With its ancestors.
    void keep_family(const TablePointer& table, std::string_view name, TypeId type, bool is_art);
    void keep_route(const Table& table, std::string_view section, std::string_view key);
    void keep_named_files();
    void keep_stop();
    void keep_keys_of(TypeId type);
    void keep_whole_sections(TypeId type);
    void keep_creations(std::vector<TypeId> waiting);
    void keep_list_entries(const std::set<TypeId>& types);
    // Adds to `creators` the types whose reading of this entry creates another.
    void keep_creator(std::string_view section, const IniEntry& entry, std::vector<TypeId>& creators);
    void keep_globals(TypeId subject);
    using Names = std::map<std::string_view, std::string>;  // In the excerpts, by the name in the mod.
    Names slim_names() const;
    std::string text_for(const IniFile& file, const Names& names) const;

    const Mod& mod_;
    std::vector<TypeId> types_;
    std::map<std::pair<std::string_view, int>, Line> lines_;  // By file name and line number.
    std::set<std::tuple<const Table*, std::string_view, TypeKind>> sections_kept_;
};

}  // namespace tickscope
