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

    // Whatever stands there: an entry, a discarded line, or the header of a section with keys that the types know.
    void keep_line(const Place& place);
    // An entry of [Colors].
    void keep_colour(std::string_view name);

    // Files lose their folders, comments and spacing.
    std::vector<IniLayer> layers() const;

private:
    struct Line {
        std::string_view section;
        std::string text;
        bool follows_header = false;
    };

    void gather_types(TypeId subject, const Script& script);
    void keep(Written written);
    void keep_key(const std::vector<IniFilePointer>& files, std::string_view section, std::string_view key);
    void keep_section(const IniFile& file, std::string_view name, TypeId type, bool is_art);
    void keep_keys_of(TypeId type);
    void keep_creations();
    void keep_list_entries(const std::set<TypeId>& types);
    // Adds to `creators` the types whose reading of this entry creates another.
    void keep_creator(const IniFile& file, const IniEntry& entry, std::vector<TypeId>& creators);
    void keep_globals(TypeId subject);
    std::string text_for(const IniFile& file) const;

    const Mod& mod_;
    std::vector<TypeId> types_;
    std::map<std::pair<const IniFile*, int>, Line> lines_;  // By line number.
};

}  // namespace tickscope
