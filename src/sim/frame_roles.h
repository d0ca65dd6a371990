// What each frame of the subject's SHP files is used for, in any scenario: the frame strip's labels.
// Every sequence that is written counts as played, since an event can ask for it.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

// Away from structures, Healthy just means drawn. Missing is asked for beyond the end of the file.
enum class FrameRole { NeverDrawn, Healthy, Damaged, Both, Shadow, Missing };

inline constexpr Names<FrameRole, 6> frame_role_names{"never drawn", "healthy", "damaged", "both", "shadow", "missing"};

inline constexpr int most_missing_frames = 256;

struct FileRoles {
    const ShapeFile* file = nullptr;  // In the simulation's mod.
    std::string label;                // "main", "buildup", a slot's key or a type's ID.
    std::vector<FrameRole> roles;     // By art frame. It runs up to 256 past the file if frames are missing.
    // By art frame, for a file whose frames have named uses: "Walk". None is a gap, and several are an overlap.
    std::vector<std::vector<std::string_view>> uses;
};

// The subject's own files first, then those of its companions. Each file comes once.
std::vector<FileRoles> frame_roles(const Simulation& simulation);

// Where a kind says which frames its type asks for.
class FrameRoleFinder {
public:
    explicit FrameRoleFinder(const Simulation& subject) : simulation(subject), mod(subject.mod()) {}

    const Simulation& simulation;
    const Mod& mod;
    std::vector<FileRoles> files;
    std::set<TypeId> types_covered;  // Those that another type has spoken for.

    // A file keeps the label that it is first given.
    void ask(const ShapeFile& file, std::string_view label, ArtFrame frame, FrameRole role);
    // Asks for it, for a named use.
    void use(const ShapeFile& file, std::string_view label, std::int64_t frame, std::string_view name);
    // Marks its second half.
    void add_shadowed_file(const ShapeFile& file, std::string_view label);

private:
    std::vector<FrameRole>& roles_of(const ShapeFile& file, std::string_view label);
};

}  // namespace tickscope
