#include "page_state/visited_types.h"

#include "play/kinds.h"

namespace tickscope {

const Subject* VisitedTypes::neighbour(const LoadedProject& project, int direction) const {
    for (auto at = static_cast<std::ptrdiff_t>(at_) + direction; at >= 0 && at < std::ssize(visits_); at += direction) {
        if (project.whole_mod().registry.find(visits_[at].kind, visits_[at].id)) return &visits_[at];
    }
    return nullptr;
}

void VisitedTypes::follow(const LoadedProject& project) {
    if (opened_.changed(project.opened_revision())) {
        visits_.clear();
        at_ = 0;
    }
    if (subject_.changed(project.subject_revision()) && !project.scenario().subject.id.empty())
        add(project.scenario().subject);
}

void VisitedTypes::visit(LoadedProject& project, const Subject& type) {
    if (!project.mod().registry.find(type.kind, type.id)) return;
    add(type);
    show(project);
}

void VisitedTypes::go(LoadedProject& project, int direction) {
    const Subject* next = neighbour(project, direction);
    if (!next) return;
    at_ = static_cast<std::size_t>(next - visits_.data());
    show(project);
}

void VisitedTypes::add(const Subject& type) {
    constexpr std::size_t most_visits = 200;
    if (current() && *current() == type) return;
    if (current()) visits_.resize(at_ + 1);
    if (visits_.size() == most_visits) visits_.erase(visits_.begin());
    visits_.push_back(type);
    at_ = visits_.size() - 1;
}

// Coming back from a warhead to the type that still plays must not clear its events.
void VisitedTypes::show(LoadedProject& project) {
    const Subject& type = *current();
    if (!can_be_selected(type.kind) || type == project.scenario().subject) return;
    project.select({type.kind, *project.mod().registry.find(type.kind, type.id)});
    subject_ = Watch(project.subject_revision());
}

}  // namespace tickscope
