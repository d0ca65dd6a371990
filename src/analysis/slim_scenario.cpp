#include "analysis/slim_scenario.h"

#include "analysis/excerpts.h"
#include "play/subjects.h"
#include "project/key_edits.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

Result<void> pin_keys(Scenario& slim, const Mod& mod, std::span<const TypeId> types) {
    // Naming a file can change the counts, which are then named in their turn.
    constexpr int most_rounds = 2;
    ModPointer linked;
    for (const TypeId type : types) {
        for (int round = 0; round < most_rounds; ++round) {
            if (!linked) linked = load_with_listed_shapes(slim);
            const auto copy = linked->registry.find(type.kind, mod.registry[type].id);
            const KeyChanges pins =
                copy ? mod.kind_of(type).keys_to_pin(mod, type.index, *linked, *copy) : KeyChanges{};
            if (pins.empty()) break;
            if (const auto edits = set_keys(*linked, {type.kind, *copy}, pins))
                TICKSCOPE_TRY(apply_edits(slim, *edits));
            linked.reset();
        }
    }
    return {};
}

}  // namespace

Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod) {
    return slim_scenario(scenario, mod, SlipFinder(mod));
}

Result<Scenario> slim_scenario(const Scenario& scenario, const Mod& mod, const SlipFinder& slips) {
    const auto subject = find_subject(mod, scenario.subject.kind, scenario.subject.id);
    if (!subject) return std::unexpected(subject.error());
    Excerpts excerpts(mod, *subject, scenario.script);
    for (const Slip& slip : slips.affecting(*subject)) excerpts.keep_line(slip.diagnostic.place);
    // AltPalette draws in the first colour.
    if (!mod.house_colours.empty()) excerpts.keep_colour(mod.house_colours.front().name);
    for (const HouseColour& colour : mod.house_colours) {
        if (same_ignoring_case(colour.name, scenario.house_colour)) excerpts.keep_colour(colour.name);
    }

    Scenario slim = scenario;
    slim.files = excerpts.layers();
    slim.is_whole_folder = scenario.is_whole_folder && mod.stop_at_loading();
    slim.list_shapes_of(mod, excerpts.types());
    TICKSCOPE_TRY(pin_keys(slim, mod, excerpts.types()));
    return slim;
}

}  // namespace tickscope
