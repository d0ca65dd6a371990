// "What did I change?": the types that play differently between two versions of a mod (docs/whole-mod.md).
// Only a type that some changed value or file can reach is played.
#pragma once

#include <map>

#include "analysis/diff/played_both_ways.h"
#include "project/workspace.h"

namespace tickscope {

struct TypeChange {
    enum class What { Added, Removed, PlaysDifferently };

    Subject type;
    What what = What::PlaysDifferently;

    // The rest is for one that plays differently.
    std::string how;
    std::vector<std::string> causes;  // The changes that reach it, likeliest first: "[GAPOWR_A] Rate: 200 → 100".
    bool is_assumed = false;          // It is seen in a file that was not given.
    // How to see it in the later version.
    Script script;
    Tick frame = 0;
};

inline constexpr Names<TypeChange::What, 3> type_change_names{"added", "removed", "plays-differently"};

// It works a type at a time, so that a page can go on drawing.
class ModDiff {
public:
    // Both are read as `after` is: under its engine, in its theater.
    ModDiff(Workspace before, Workspace after);
    ModDiff(const ModDiff&) = delete;
    ModDiff& operator=(const ModDiff&) = delete;

    // False if it is done, or must wait for bytes that are on their way.
    bool advance();
    bool is_done() const { return before_ && next_ == subjects_.size(); }
    // So far. Those that were removed come first, and the rest as the types are listed.
    const std::vector<TypeChange>& changes() const { return changes_; }

private:
    // A type in both versions.
    struct Versions {
        TypeId before, after;
    };
    // What has changed in all that is played with a type.
    struct Reach : ChangeReach {
        std::vector<std::pair<std::string_view, std::string>> causes;  // Each with the ID of the type that reads it.
    };

    // A door or a bib that is missing gets no stand-in, which would hide a change in how it moves.
    struct WithSpareParts final : ShapeCatalog {
        WithSpareParts(const ArtLibrary& library, const FrameCounts& spare) : art(library), parts(spare) {}
        std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const override;
        std::optional<int> frames_if_cached(std::string_view file_name) const override {
            return art.frames_if_cached(file_name);
        }

        const ArtLibrary& art;
        const FrameCounts& parts;
    };

    bool load();
    void load_with_shared_guesses();
    const std::vector<std::string>& own_changes(Versions type);
    Tick longest_motion(Versions type);
    Reach reach_of(Versions type);
    std::optional<TypeChange> judge(Versions type);

    Workspace before_files_, after_files_;
    ChangedArt art_{before_files_.art, after_files_.art};
    FrameCounts spare_parts_;
    WithSpareParts old_shapes_{before_files_.art, spare_parts_}, new_shapes_{after_files_.art, spare_parts_};
    ModPointer before_, after_;
    std::vector<TypeId> subjects_;
    std::size_t next_ = 0;
    // By the type in the later version.
    std::map<TypeId, std::vector<std::string>> own_changes_;
    std::map<TypeId, Tick> longest_motions_;
    std::vector<TypeChange> changes_;
};

}  // namespace tickscope
