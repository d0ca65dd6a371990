#include "kinds/voxel_anim/voxel.h"

#include "kinds/anim/anim_script.h"
#include "kinds/voxel_anim/voxel_anim_type.h"

namespace tickscope {
namespace {

// The game's own rough figure for pi.
double spin_radians(double degrees) { return degrees * 3.1415 / 180; }

}  // namespace

OrHalt<Voxel> Voxel::create(const Calc& calc, const Turn& turn, int type, Random random) {
    const VoxelAnimType& debris = turn.mod.type<VoxelAnimType>(type);
    const auto launched =
        launch(calc, {debris, *debris.max_z_velocity, *debris.duration, turn.script.setup[velocity_field]}, random);
    if (!launched) return std::unexpected(launched.error());
    const double most_spin = *debris.max_spin == 0 ? 10 : *debris.max_spin;
    if (roll_divides_by_zero(spin_radians(most_spin) - spin_radians(*debris.min_spin) + 1)) {
        return stop(calc, HaltKind::DivideByZero,
                    "Picking the spin divides by its range in radians plus 1, fraction dropped, which is 0: the least "
                    "spin exceeds the greatest.",
                    debris.min_spin, debris.max_spin);
    }
    return Voxel{type, turn.script.setup[origin_field], launched->flight,
                 *debris.meteor ? launched->meteor_frames : *debris.duration};
}

Fate Voxel::step(const Calc& calc, const Turn& turn) {
    const VoxelAnimType& debris = turn.mod.type<VoxelAnimType>(type);
    const auto leave = [&](const Setting<Link>& anim, int start_delay = 0) {
        if (anim->index) turn.births.push_back({{TypeKind::Anim, *anim->index}, position(), start_delay});
    };
    life = sub32(life, 1);
    if (life <= 0) {
        calc.decide("It expires").because("Its life has run out.").from(debris.duration, debris.expire_anim);
        leave(debris.expire_anim);
        return Fate::Gone;
    }
    if (turn.clock % 2 == 0) leave(debris.trailer, 1);
    const Flight::Outcome outcome = flight.move(debris);
    calc.step("Height after this move")
        .because("Each game frame takes 1.4 from its upward speed, at every game speed.")
        .gives(flight.position.z, Unit::Leptons);
    if (outcome == Flight::Outcome::Impact) {
        calc.decide("It bounces").because("All three speeds are multiplied by Elasticity.").from(debris.elasticity);
        ++impacts;
        leave(debris.bounce_anim);
    } else if (outcome == Flight::Outcome::Settled) {
        calc.decide("It settles").because("It has all but stopped, and expires in the next game frame.");
        life = 0;
    }
    return Fate::Lives;
}

}  // namespace tickscope
