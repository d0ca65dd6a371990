// What each frame of the subject's SHP files is used for, in any scenario: the frame strip's labels.
// Every sequence that is written counts as played, since an event can ask for it.
#pragma once

#include "sim/simulation.h"

namespace tickscope {

// Away from structures, Healthy just means drawn. Missing is asked for beyond the end of the file.
enum class FrameRole { NeverDrawn, Healthy, Damaged, Both, Shadow, Missing };
inline constexpr Names<FrameRole, 6> frame_role_names{"never drawn", "healthy", "damaged", "both", "shadow", "missing"};

struct FileRoles {
    const ShapeFile* file = nullptr;  // In the simulation's mod.
    std::string label;                // "main", "buildup", a slot's key or a type's ID.
    std::vector<FrameRole> roles;     // By art frame. It runs up to 256 past the file if frames are missing.
};

// The subject's own files first, then those of its companions. Each file comes once.
std::vector<FileRoles> frame_roles(const Simulation& simulation);

}  // namespace tickscope
