#include "page_state/comparison_state.h"

#include "analysis/slim_scenario.h"
#include "play/subjects.h"

namespace tickscope {

Result<ComparedWith> ComparisonState::to_share(const Scenario& open, const Scenario& side_b) const {
    if (!side_a_) return ComparedWith();
    Scenario scenario = pinned_ ? pinned_->scenario : open;
    if (other_engine_) scenario.engine = other_engine_;
    scenario.engine_evidence.clear();
    // An event may name a type, whose lines must then travel too.
    scenario.script = side_a_->simulation.script();
    return slim_scenario(scenario, side_a_->simulation.mod()).transform([&](Scenario slim) {
        // A link has only the lines that its own engine reads, and another may read others.
        const auto text_of_layer = [](const IniLayer& layer) {
            return std::tie(layer.file->name(), layer.file->text());
        };
        if (other_engine_ && slim.shapes == side_b.shapes &&
            std::ranges::equal(slim.files, side_b.files, {}, text_of_layer, text_of_layer))
            return ComparedWith(OtherEngine{other_engine_});
        return ComparedWith(std::make_shared<const Scenario>(std::move(slim)));
    });
}

Result<void> ComparisonState::follow(LoadedProject& project, const Player& player) {
    const bool is_new_selection = selection_.changed(player.revision());
    if (opened_.changed(project.opened_revision())) return open(project, player);
    if (!is_new_selection || (!pinned_ && !other_engine_)) return {};
    pinned_ ? play_pinned(*pinned_, project.scenario().script) : compare_engines(project, player, other_engine_);
    return {};
}

Result<void> ComparisonState::open(LoadedProject& project, const Player& player) {
    stop();
    const ComparedWith wanted = project.take_compared_with();
    if (const auto* other = std::get_if<OtherEngine>(&wanted)) compare_engines(project, player, other->engine);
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

void ComparisonState::compare_engines(const LoadedProject& project, const Player& player, const Profile* engine) {
    if (!player.selection()) return;
    const Scenario& scenario = project.scenario();
    if (!engine || engine == scenario.engine) engine = &other_profile(*scenario.engine);
    const ModPointer mod = project.mod_under(*engine);
    const auto index = mod->registry.find(scenario.subject.kind, scenario.subject.id);
    set_side_a(index.transform(
        [&](int found) { return ComparedSide{{mod, {scenario.subject.kind, found}, scenario.script}, true}; }));
    other_engine_ = engine;
}

void ComparisonState::set_side_a(std::optional<ComparedSide> side) {
    side_a_ = std::move(side);
    pinned_.reset();
    other_engine_ = nullptr;
    revision_.advance();
}

}  // namespace tickscope
