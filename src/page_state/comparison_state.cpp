#include "page_state/comparison_state.h"

#include "analysis/slim_scenario.h"
#include "play/subjects.h"

namespace tickscope {

Result<ComparedWith> ComparisonState::to_share() const {
    if (!pinned_) return side_a_ ? ComparedWith(OtherEngine{}) : ComparedWith();
    Scenario scenario = pinned_->scenario;
    // An event may name a type, whose lines must then travel too.
    scenario.script = side_a_->simulation.script();
    return slim_scenario(scenario, *pinned_->mod).transform([](Scenario slim) {
        return ComparedWith(std::make_shared<const Scenario>(std::move(slim)));
    });
}

Result<void> ComparisonState::follow(LoadedProject& project, const Player& player) {
    if (mod_.changed(project.mod_revision())) other_engines_mod_.reset();
    const bool is_new_selection = selection_.changed(player.revision());
    if (opened_.changed(project.opened_revision())) return open(project, player);
    if (!is_new_selection || !side_a_) return {};
    pinned_ ? play_pinned(*pinned_, project.scenario().script) : compare_engines(project, player);
    return {};
}

Result<void> ComparisonState::open(LoadedProject& project, const Player& player) {
    stop();
    const ComparedWith wanted = project.take_compared_with();
    if (std::holds_alternative<OtherEngine>(wanted)) compare_engines(project, player);
    const auto* pinned = std::get_if<std::shared_ptr<const Scenario>>(&wanted);
    if (!pinned) return {};
    const Scenario& scenario = **pinned;
    const ModPointer mod = Workspace(scenario).load(MissingArt::IsAssumed);
    const auto subject = find_subject(*mod, scenario.subject.kind, scenario.subject.id);
    if (!subject) return refuse("", "Side A of the comparison cannot be played: " + subject.error().message);
    play_pinned({scenario, mod, *subject}, project.scenario().script);
    return {};
}

void ComparisonState::pin(const LoadedProject& project, const Player& player) {
    if (player.selection())
        play_pinned({project.scenario(), project.shared_mod(), player.selection()->type}, project.scenario().script);
}

void ComparisonState::play_pinned(Pinned pinned, const Script& script) {
    set_side_a(ComparedSide{{pinned.mod, pinned.subject, script}});
    pinned_ = std::move(pinned);
}

void ComparisonState::compare_engines(LoadedProject& project, const Player& player) {
    if (!player.selection()) return;

    if (!other_engines_mod_) other_engines_mod_ = project.load_mod_for(other_profile(*project.scenario().engine));
    set_side_a(ComparedSide{{other_engines_mod_, player.selection()->type, project.scenario().script}, true});
}

void ComparisonState::set_side_a(std::optional<ComparedSide> side) {
    side_a_ = std::move(side);
    pinned_.reset();
    revision_.advance();
}

}  // namespace tickscope
