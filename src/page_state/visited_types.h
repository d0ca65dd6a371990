// The types that have been looked at, for Back and Forward. They go by name, so that edits do not disturb them.
#pragma once

#include "page_state/loaded_project.h"

namespace tickscope {

class VisitedTypes {
public:
    // The selected type, or else one that a link led to and that cannot be played, such as a warhead.
    const Subject* current() const { return visits_.empty() ? nullptr : &visits_[at_]; }
    // Where a step back (-1) or forward (1) would lead, passing over types that are gone. Null if there is nowhere.
    const Subject* neighbour(const LoadedProject& project, int direction) const;

    void follow(const LoadedProject& project);
    void visit(LoadedProject& project, const Subject& type);
    void go(LoadedProject& project, int direction);

private:
    void add(const Subject& type);
    void show(LoadedProject& project);

    std::vector<Subject> visits_;
    std::size_t at_ = 0;
    Watch<> opened_, subject_;
};

}  // namespace tickscope
