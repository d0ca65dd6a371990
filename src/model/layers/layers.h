// The INI files of a mod in the game's load order (docs/engine/ini.md, section 3).
#pragma once

#include <span>
#include <vector>

#include "base/names.h"
#include "formats/ini.h"

namespace tickscope {

struct Layers {
    std::vector<IniFilePointer> rules;  // Each is a pass of its own.
    std::vector<IniFilePointer> art;    // Merged into one table.

    // Each file once, even if it has both roles.
    std::vector<const IniFile*> files() const;
};

struct Written {
    const IniFile* file = nullptr;
    const IniEntry* entry = nullptr;
};

// One section name as a type reads it: in a single rules pass, or across the merged art.
class SectionView {
public:
    SectionView(const IniFile& file, std::string_view name);
    SectionView(const std::vector<IniFilePointer>& files, std::string_view name);

    bool exists() const { return count_ > 0; }
    // Quickly false for nearly every key that is absent.
    bool may_have(HashedKey key) const { return marks_.may_have(key); }
    // The entry that wins; its `entry` is null if there is none.
    Written find(HashedKey key) const;
    Written find(std::string_view key) const { return find(HashedKey(key)); }
    // Every entry for the key, from the first written to the winner.
    std::vector<Written> history(std::string_view key) const;

    struct Part {
        const IniFile* file;
        const IniSection* section;
    };
    std::span<const Part> parts() const { return {count_ > 1 ? several_.data() : &only_, count_}; }

private:
    void add(const IniFile& file, std::string_view name);

    // Thousands of views are made for each load, and nearly all have one part, which then needs no allocation.
    std::size_t count_ = 0;
    Part only_{};
    std::vector<Part> several_;
    KeyMarks marks_;
};

// Both is for one text that mixes the two, as pasted examples do.
enum class Role { Rules, Art, Both, Unused };

inline constexpr Names<Role, 4> role_names{"rules", "art", "rules and art", "not used"};

bool is_map(const IniFile& file);

// The name of the rules layer that Tickscope writes for a snippet.
inline constexpr std::string_view assumed_layer_name = "(assumed)";

inline bool is_assumed(const IniFile& file) { return file.name() == assumed_layer_name; }

}  // namespace tickscope
