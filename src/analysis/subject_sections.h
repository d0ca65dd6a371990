// A large mod's files with only the sections that one subject needs, each line at its own number. Typed lines go into
// these first, so that a key shows in a time that does not grow with the mod.
#pragma once

#include "project/workspace.h"

namespace tickscope {

class SubjectSections {
public:
    // Empty if the subject would be read otherwise without the rest.
    static std::optional<SubjectSections> of(const Workspace& workspace, const Mod& whole, TypeId subject);

    // As replace_lines() of base/scan.h. False if the change may bring in a section that is not here.
    bool replace_lines(const Mod& whole, std::string_view file, int first, int last, std::string_view lines);

    ModPointer load(const Workspace& workspace, const Profile& engine) const;

private:
    Scenario scenario_;
};

}  // namespace tickscope
