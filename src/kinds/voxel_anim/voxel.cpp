#include "kinds/voxel_anim/voxel.h"

#include <numbers>
#include "kinds/anim/anim_script.h"
#include "kinds/anim/spawning.h"
#include "kinds/voxel_anim/voxel_anim_type.h"

namespace tickscope {
namespace {

// The game's own rough figure for pi.
double spin_radians(double degrees) { return degrees * 3.1415 / 180; }

// The game converts the height as if it were in pixels, so a trailer appears far above the voxel.
Leptons trailer_height(float height) {
    constexpr double leptons_per_pixel = 256 * std::numbers::sqrt2 / (24 * std::numbers::sqrt3);
    return truncate32(height * leptons_per_pixel + 0.5);
}

}  // namespace

OrHalt<Voxel> Voxel::create(const Calc& calc, const Turn& turn, const Birth& birth, Random random) {
    const VoxelAnimType& debris = turn.mod.type<VoxelAnimType>(birth.type.index);
    const auto pinned = birth.is_subject ? turn.script.setup[velocity_field] : std::nullopt;
    const auto launched =
        launch(calc, {debris, birth.position, *debris.max_z_velocity, *debris.duration, pinned}, random);
    if (!launched) return std::unexpected(launched.error());
    const double most_spin = *debris.max_spin == 0 ? 10 : *debris.max_spin;
    if (roll_divides_by_zero(spin_radians(most_spin) - spin_radians(*debris.min_spin) + 1)) {
        return stop(calc, HaltKind::DivideByZero,
                    "Picking the spin divides by its range in radians plus 1, fraction dropped, which is 0: the least "
                    "is above the greatest.",
                    debris.min_spin, debris.max_spin);
    }
    return Voxel{birth.type.index,
                 launched->origin,
                 launched->flight,
                 *debris.meteor ? launched->meteor_frames : *debris.duration,
                 0,
                 random};
}

OrHalt<Fate> Voxel::step(const Calc& calc, const Turn& turn) {
    const VoxelAnimType& debris = turn.mod.type<VoxelAnimType>(type);
    const auto leave = [&](const Setting<Link>& anim, Coord at, int start_delay = 0) {
        if (anim->index) turn.births.push_back({{TypeKind::Anim, *anim->index}, at, start_delay});
    };
    const Coord before = position();
    life = sub32(life, 1);
    if (life <= 0) {
        calc.decide("It expires").because("Its life has run out.").from(debris.duration, debris.expire_anim);
        leave(debris.expire_anim, before);
        if (*debris.meteor) TICKSCOPE_TRY(make_spawns(calc, turn, debris, before, random));
        return Fate::Gone;
    }
    if (turn.clock % 2 == 0 && debris.trailer->index) {
        const Leptons height = calc.step("Height of the trailer that it drops")
                                   .formula("its own height × 8.7093 + 0.5, fraction dropped")
                                   .numbers("{} × 8.7093 + 0.5", flight.position.z)
                                   .because("The game does not put a trailer at the voxel's own height.")
                                   .from(debris.trailer)
                                   .gives(trailer_height(flight.position.z), Unit::Leptons);
        leave(debris.trailer, {before.x, before.y, height}, 1);
    }
    const Flight::Outcome outcome = flight.move(debris);
    calc.step("Height after this move")
        .because("Each game frame takes 1.4 from its upward speed, at every game speed.")
        .gives(flight.position.z, Unit::Leptons);
    if (outcome == Flight::Outcome::Impact) {
        calc.decide("It bounces").because("All three speeds are multiplied by Elasticity.").from(debris.elasticity);
        ++impacts;
        leave(debris.bounce_anim, before);
    } else if (outcome == Flight::Outcome::Settled) {
        calc.decide("It settles").because("It has all but stopped, and expires in the next game frame.");
        life = 0;
    }
    return Fate::Lives;
}

}  // namespace tickscope
