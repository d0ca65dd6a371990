#include "page_state/comparison_state.h"

namespace tickscope {

void ComparisonState::follow(LoadedProject& project, const Player& player) {
    if (opened_.changed(project.opened_revision())) stop();
    if (mod_.changed(project.mod_revision())) other_engines_mod_.reset();
    if (selection_.changed(player.revision()) && side_a_ && side_a_->is_other_engine) compare_engines(project, player);
}

void ComparisonState::pin(const Player& player) {
    if (player.selection()) set_side_a(ComparedSide{player.selection()->playback.simulation()});
}

void ComparisonState::compare_engines(LoadedProject& project, const Player& player) {
    if (!player.selection()) return;

    if (!other_engines_mod_) other_engines_mod_ = project.load_mod_for(other_profile(*project.scenario().engine));
    set_side_a(ComparedSide{{other_engines_mod_, player.selection()->type, project.scenario().script}, true});
}

void ComparisonState::set_side_a(std::optional<ComparedSide> side) {
    side_a_ = std::move(side);
    revision_.advance();
}

}  // namespace tickscope
