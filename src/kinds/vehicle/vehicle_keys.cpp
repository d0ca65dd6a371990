#include "kinds/vehicle/vehicle_type.h"

namespace tickscope {

const KeyTable<VehicleType>& vehicle_keys() {
    using T = VehicleType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table = unit_key_table<T>({
        {&T::walk_frames, {"WalkFrames", ImageArt, as::signed_byte, "12", "Walking pictures for each direction."}},
        {&T::firing_frames, {"FiringFrames", ImageArt, as::signed_byte, "0",
            "Firing pictures for each direction. They play last to first."}},
        {&T::death_frames, {"DeathFrames", ImageArt, as::signed_byte, "0", "Dying pictures, shared by all directions."}},
        {&T::standing_frames, {"StandingFrames", ImageArt, as::signed_byte, "",
            "Standing pictures for each direction, of which only the first shows. 1 if it has firing pictures."}},
        {&T::death_rate, {"DeathFrameRate", ImageArt, as::signed_byte, "1", "Game frames for each dying picture."}},
        {&T::facings, {"Facings", ImageArt, as::integer, "",
            "Directions drawn: 8, or 1 with neither firing pictures nor a turret."}},
        {&T::turret_facings, {"TurretFacings", ImageArt, as::integer, "32", "Directions drawn for the turret."}},
        {&T::start_turret, {"StartTurretFrame", ImageArt, as::integer, "-1",
            "The turret's first picture. -1 is 8 × WalkFrames."}},
        {&T::start_walk, {"StartWalkFrame", ImageArt, as::integer, "0", "The first walking picture."}},
        {&T::start_stand, {"StartStandFrame", ImageArt, as::integer, "",
            "The first standing picture: Facings × WalkFrames."}},
        {&T::start_firing, {"StartFiringFrame", ImageArt, as::integer, "",
            "The first firing picture: Facings × (WalkFrames + StandingFrames)."}},
        {&T::start_death, {"StartDeathFrame", ImageArt, as::integer, "",
            "The first dying picture: Facings × (WalkFrames + FiringFrames + 1)."}},
        {&T::max_death_counter, {"MaxDeathCounter", ImageArt, as::integer, "",
            "Game frames that the wreck stays, less 1: the default StartDeathFrame + DeathFrames."}},
        {&T::sync_1, {"FiringSyncFrame1", ImageArt, as::integer, "-1",
            "The firing countdown at which a burst's first shot leaves."}},
        {&T::sync_2, {"FiringSyncFrame2", ImageArt, as::integer, "-1", "The same for its second shot."}},
        {&T::voxel, {"Voxel", ImageArt, as::boolean, "no", "It is a voxel model, which is not drawn here."}},
        {&T::turret, {"Turret", Rules, as::boolean, "no", "A turret is drawn over it, from the same file."}},
        {&T::limpet, {"IsLimpetDrone", Rules, as::boolean, "no", "It loops pictures 0 to 9."}},
        {&T::jellyfish, {"Jellyfish", Rules, as::boolean, "no", "It loops pictures 0 to 15."}},
        {&T::small_visceroid, {"SmallVisceroid", Rules, as::boolean, "no", "It plays 29 pictures from 0, 30 or 60."}},
        {&T::large_visceroid, {"LargeVisceroid", Rules, as::boolean, "no", "It plays 29 pictures from 0, 30 or 60."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
