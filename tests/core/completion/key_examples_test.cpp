#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "analysis/completion/completion.h"
#include "analysis/completion/page_key.h"
#include "play/scene.h"
#include "play/subjects.h"
#include "project/workspace.h"
#include "support/files.h"

namespace tickscope {
namespace {

// "anim.Rate".
std::string example_name(TypeKind kind, const Key& key) {
    return text_of("{}.{}", kind == global_kind ? "global" : type_kind_names[kind], row_name(kind, key));
}

bool is_listed_in(std::string_view list, const std::string& name) {
    return std::ranges::contains(split(list, ' '), name);
}

// For what only the stage shows: the ground that it stands on, shadows, and the order in which things are drawn.
std::string drawing_of(const Simulation& simulation) {
    const ArtLibrary no_art;
    SpriteArt art(no_art, simulation.mod(), "");
    const Picture* ground = simulation.kind().footprint(simulation.mod(), simulation.subject().index, art);
    std::string text = text_of("{}", ground ? ground->width : 0);
    World world = simulation.start();
    while (!world.is_over() && world.frame < 7) simulation.step(world);
    for (const Sprite& sprite : scene_of(simulation, world, art))
        text += text_of(" {},{},{}", sprite.at.y, std::ranges::fold_left(sprite.picture->pixels, 0, std::plus{}),
                        sprite.translucency);
    return text;
}

// What these change is worked out, and is not on the stage.
constexpr std::string_view keys_seen_in_calculations =
    "building.GateCloseDelay building.Secondary building.Elite building.WeaponsFactory building.Factory "
    "building.Refinery building.Wall building.PowerUp1Anim voxel-anim.Normalized vehicle.Normalized vehicle.Secondary "
    "vehicle.Elite vehicle.VeteranAbilities vehicle.EliteAbilities infantry.Normalized infantry.Secondary "
    "infantry.Elite infantry.VeteranAbilities infantry.EliteAbilities projectile.Elasticity aircraft.Normalized "
    "aircraft.Primary aircraft.Secondary aircraft.Elite aircraft.VeteranAbilities aircraft.EliteAbilities "
    "global.IdleActionFrequency";

// These change nothing that Tickscope follows: a name, where a file is sought, a bounce after the first landing, who is
// hurt, a model or a beam that is not drawn, or a flight that is not modelled.
constexpr std::string_view keys_without_effect =
    "building.Name vehicle.Name infantry.Name terrain.Name aircraft.Name anim.DemandLoad building.DemandLoad "
    "building.DemandLoadBuildup building.NewTheater anim.Elasticity particle.Warhead voxel-anim.Damage "
    "building.UnitReload aircraft.WalkRate aircraft.Image weapon.IsLaser projectile.Bouncy projectile.Inaccurate "
    "projectile.Dropping projectile.Airburst projectile.Splits projectile.Ranged";

}  // namespace

SLOW_CASE("every key has an example of its own, which is otherwise without that key") {
    for (const TypeKind kind : example_kinds()) {
        for (const Key* key : example_keys(kind).all()) {
            const std::string name = example_name(kind, *key);
            CAPTURE(name);
            const auto example = key_example(kind, *key);
            CHECK(example.has_value());
            if (!example) continue;
            const Scenario& scenario = example->scenario;
            const ModPointer mod = Workspace(scenario).load(MissingArt::IsAssumed);
            const Simulation with(mod, *find_subject(*mod, scenario.subject.kind, scenario.subject.id),
                                  scenario.script);
            const auto found = find_key(*mod, with.subject(), key->name);
            CHECK((found && found->value.written()));
            if (!found) continue;
            CHECK((kind == global_kind || found->type.kind == kind));

            const Tick frames = scenario.frames.value_or(default_trace_frames);
            const Simulation without = without_key(scenario, with, *found);
            const Comparison comparison = compare_simulations(without, with, frames, scenario.mode);
            const bool plays_otherwise = comparison.first_difference || drawing_of(with) != drawing_of(without);
            const bool works_out_otherwise = std::ranges::any_of(comparison.calculations, &CalculationPair::differs);
            CHECK(plays_otherwise ==
                  !(is_listed_in(keys_seen_in_calculations, name) || is_listed_in(keys_without_effect, name)));
            CHECK((plays_otherwise || works_out_otherwise) == !is_listed_in(keys_without_effect, name));

            World world = with.start();
            while (!world.is_over() && world.frame < frames) with.step(world);
            // All that a soldier's WalkRate can do is to stop the game.
            CHECK(world.halt.has_value() == (name == "infantry.WalkRate"));
        }
    }
}

}  // namespace tickscope
