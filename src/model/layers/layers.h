// The INI files of a mod in the game's load order (docs/engine/ini.md, section 3).
#pragma once

#include <span>
#include <vector>

#include "base/names.h"
#include "model/layers/table.h"

namespace tickscope {

// The files as they were given, each with its role.
struct GivenFiles {
    std::vector<IniFilePointer> rules, art;
    std::vector<IniFilePointer> others;  // Which those may name.
    bool is_whole_folder = false;        // So a file that is not among them is one that the mod lacks.
};

// Every file that is read as rules, or every one that is read as art, in its engine's dialect. A later one's lines win.
class LayerFiles : public std::vector<IniFilePointer> {
public:
    // For the rules, each is a pass. The art has one at most.
    const std::vector<TablePointer>& tables() const { return tables_; }
    void add_last(TablePointer table);
    void add_first(TablePointer table);

private:
    std::vector<TablePointer> tables_;
};

struct Layers {
    LayerFiles rules, art;
    IniFilePointer theaters;  // THEATERS.INI, if the engine reads it.
    // Files that are missing or lead back to themselves. An error means that the game stops as it loads.
    Diagnostics problems;

    // Each file once, even if it has both roles.
    std::vector<const IniFile*> files() const;
};

// One section name as a type reads it, with what it inherits: in a single rules pass, or across the merged art.
class SectionView {
public:
    using Part = SectionPart;

    // Only the lines of that file.
    SectionView(const IniFile& file, std::string_view name);
    SectionView(const TablePointer& table, std::string_view name) : SectionView({&table, 1}, name) {}
    SectionView(const LayerFiles& files, std::string_view name) : SectionView(std::span(files.tables()), name) {}

    bool exists() const { return count_ > 0; }
    // Quickly false for nearly every key that is absent.
    bool may_have(HashedKey key) const { return marks_.may_have(key); }
    // The entry that wins; its `entry` is null if there is none.
    Written find(HashedKey key) const;
    Written find(std::string_view key) const { return find(HashedKey(key)); }
    // The table in which it wins, if that is not a plain one.
    const Table* table_with(HashedKey key) const;
    bool is_inherited(Written found) const { return found.entry && found.section() != name(); }
    // Every entry for the key under its own headers, and last the winner, which may be a parent's.
    std::vector<Written> history(std::string_view key) const;

    // Its own headers.
    std::span<const Part> parts() const { return {count_ > 1 ? several_.data() : &only_, count_}; }
    // If it exists.
    std::string_view name() const { return only_.section->name; }

private:
    SectionView(std::span<const TablePointer> tables, std::string_view name);
    void add(const IniFile& file, const IniSection* section);

    // Thousands of views are made for each load, and nearly all have one part, which then needs no allocation.
    std::size_t count_ = 0;
    Part only_{};
    std::vector<Part> several_;
    KeyMarks marks_;
    std::span<const TablePointer> tables_;  // Empty if its parts are all there is to it.
};

// The headers of the sections that it inherits from, nearest first. A long chain is cut short.
std::vector<SectionPart> nearest_ancestors(const LayerFiles& files, std::string_view section);
// Whether any section inherits from it.
bool is_parent(const LayerFiles& files, std::string_view section);

// Both is for one text that mixes the two, as pasted examples do.
enum class Role { Rules, Art, Both, Unused };

inline constexpr Names<Role, 4> role_names{"rules", "art", "rules and art", "not used"};

bool is_map(const IniFile& file);
bool is_red_alert_2(const IniFile& file);

// The name of the rules layer that Tickscope writes for a snippet.
inline constexpr std::string_view assumed_layer_name = "(assumed)";

inline bool is_assumed(const IniFile& file) { return file.name() == assumed_layer_name; }

}  // namespace tickscope
