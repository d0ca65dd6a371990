#include "kinds/particle/particle_type.h"

namespace tickscope {

const KeyTable<ParticleType>& particle_keys() {
    using T = ParticleType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::behaviour, {"BehavesLike", Rules, as::behaviour, "",
            "Gas, WeakGas, Smoke, Fire, Spark, Railgun or Web.", resets_in_later_layers}},
        {&T::normalized, {"Normalized", Rules, as::boolean, "no",
            "Fire only: work the interval out from the flight time. Game speed plays no part."}},
        {&T::state_advance, {"StateAIAdvance", Rules, as::signed_byte, "4",
            "Game frames for each state. 0 and -1 stop the game."}},
        {&T::start_state, {"StartStateAI", Rules, as::signed_byte, "0", "The first state. A particle's state picks its picture."}},
        {&T::end_state, {"EndStateAI", Rules, as::signed_byte, "0",
            "The last state; for Fire also the pictures for each direction."}},
        {&T::final_damage_state, {"FinalDamageState", Rules, as::signed_byte, "",
            "The last state in which a flame hurts. Omitted, it is EndStateAI.", resets_in_later_layers}},
        {&T::delete_on_state_limit, {"DeleteOnStateLimit", Rules, as::boolean, "no", "Die on reaching EndStateAI."}},
        {&T::velocity, {"Velocity", Rules, as::single, "0", "Starting speed, in leptons a game frame."}},
        {&T::deacc, {"Deacc", Rules, as::single, "0", "Speed lost in each game frame."}},
        {&T::max_ec, {"MaxEC", Rules, as::integer, "1",
            "Life in game frames, plus a random bonus of up to as much again. 0 stops the game."}},
        {&T::max_dc, {"MaxDC", Rules, as::integer, "0", "Game frames from one dose of damage to the next."}},
        {&T::damage, {"Damage", Rules, as::integer, "0", "Damage for each dose."}},
        {&T::warhead, {"Warhead", Rules, as::name_of(TypeKind::Warhead), "", "How the damage is applied."}},
        {&T::image, {"Image", Rules, as::image_id, "", "The SHP to draw."}},
        {&T::theater, {"Theater", ImageArt, as::boolean, "no", "Use the theater's file extension instead of .SHP."}},
        {&T::new_theater, {"NewTheater", ImageArt, as::boolean, "no",
            "Put the theater's letter second in the file name."}},
        {&T::translucency, {"Translucency", Rules, as::integer, "0", "25, 50 or 75 percent see-through at the start."}},
        {&T::translucent_25_state, {"Translucent25State", Rules, as::unsigned_byte, "255",
            "The state at which a flame becomes 25% see-through."}},
        {&T::translucent_50_state, {"Translucent50State", Rules, as::unsigned_byte, "255",
            "The state at which a flame becomes 50% see-through."}},
        {&T::wind_effect, {"WindEffect", Rules, as::integer, "0",
            "How much the wind moves it. On gas, over 10 stops the game."}},
        {&T::next, {"NextParticle", Rules, as::strict_name_of(TypeKind::Particle, 31), "",
            "What its system replaces it with when it dies."}},
        {&T::next_offset, {"NextParticleOffset", Rules, as::triple, "0,0,0", "Where the NextParticle of gas or a web appears."}},
        {&T::radius, {"Radius", Rules, as::integer, "0", "How far apart the two NextParticles of smoke appear."}},
        {&T::x_velocity, {"XVelocity", Rules, as::integer, "1", "The range of a spark's launch speed along X."}},
        {&T::y_velocity, {"YVelocity", Rules, as::integer, "1", "The range of a spark's launch speed along Y."}},
        {&T::z_velocity_range, {"ZVelocityRange", Rules, as::integer, "1",
            "The range of a spark's upward launch speed."}},
        {&T::min_z_velocity, {"MinZVelocity", Rules, as::integer, "0", "A spark's least upward launch speed."}},
        {&T::colours, {"ColorList", Rules, as::colour_list, "",
            "The colours that a spark or railgun particle passes through.", resets_in_later_layers}},
        {&T::start_colour_1, {"StartColor1", Rules, as::colour, "0,0,0", "One end of the range of first colours."}},
        {&T::start_colour_2, {"StartColor2", Rules, as::colour, "0,0,0",
            "The other end of the range of first colours."}},
        {&T::colour_speed, {"ColorSpeed", Rules, as::decimal, "0",
            "Progress toward the next colour in each game frame."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
