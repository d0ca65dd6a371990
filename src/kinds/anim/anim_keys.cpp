#include "kinds/anim/anim_type.h"

namespace tickscope {

const KeyTable<AnimType>& anim_keys() {
    using T = AnimType;
    using enum Home;
    // clang-format off
    static const KeyTable<T> table({
        {&T::rate, {"Rate", Art, as::integer, "900",
            "Pictures a game minute. The delay is 900 / Rate, fraction dropped; 0 or over 900 never advances."}},
        {&T::random_rate, {"RandomRate", Art, as::pair, "",
            "Two rates, the faster first. The delay is picked between theirs."}},
        {&T::normalized, {"Normalized", Art, as::boolean, "no",
            "Rescale the delay for the game speed, at creation and at Next."}},
        {&T::start, {"Start", Art, as::integer, "0", "The first shape."}},
        {&T::end, {"End", Art, as::integer, "",
            "A count of stages, not a shape number. Omitted, it is the length of the SHP."}},
        {&T::loop_start, {"LoopStart", Art, as::integer, "0", "The shape on which the second and later passes open."}},
        {&T::loop_end, {"LoopEnd", Art, as::integer, "", "The shape that ends a pass, and is not shown."}},
        {&T::loop_count, {"LoopCount", Art, as::integer, "0", "The number of passes; -1 is endless."}},
        {&T::random_loop_delay, {"RandomLoopDelay", Art, as::pair, "0,0",
            "Bounds of the hidden pause between passes, in game frames."}},
        {&T::ping_pong, {"PingPong", Art, as::boolean, "no", "Turn round at each end, for ever."}},
        {&T::reverse, {"Reverse", Art, as::boolean, "no", "Play from LoopEnd down."}},
        {&T::next, {"Next", Art, as::name_of(TypeKind::Anim), "", "The animation to turn into at the end."}},
        {&T::image, {"Image", Art, as::image_id, "",
            "The SHP to draw. Timing keys are not borrowed from its section."}},
        {&T::theater, {"Theater", ImageArt, as::boolean, "no", "Use the theater's file extension instead of .SHP."}},
        {&T::new_theater, {"NewTheater", ImageArt, as::boolean, "no",
            "Put the theater's letter second in the file name."}},
        {&T::demand_load, {"DemandLoad", Art, as::boolean, "no",
            "Load the SHP when first needed, loose files included."}},
        {&T::damage, {"Damage", Art, as::decimal, "0", "Damage for each advance."}},
        {&T::trailer, {"TrailerAnim", Art, as::name_of(TypeKind::Anim), "", "An animation dropped as this one plays."}},
        {&T::trailer_separation, {"TrailerSeperation", Art, as::integer, "0",
            "Game frames between trailers. 0 stops the game."}},
        {&T::translucent, {"Translucent", Art, as::boolean, "no", "Fade out as the stages pass."}},
        {&T::translucency, {"Translucency", Art, as::integer, "0", "25, 50 or 75 percent see-through."}},
        {&T::translucency_detail, {"TranslucencyDetailLevel", Art, as::integer, "0",
            "The least detail setting at which it is see-through."}},
        {&T::detail_level, {"DetailLevel", Art, as::integer, "0", "The least detail setting at which it is drawn."}},
        {&T::bouncer, {"Bouncer", Art, as::boolean, "no", "Thrown into the air, and removed when it lands."}},
        {&T::meteor, {"IsMeteor", Art, as::boolean, "no", "Flies in a straight line to where it was created."}},
        {&T::max_xy_velocity, {"MaxXYVel", Art, as::decimal, "15",
            "The greatest sideways launch speed, in leptons a game frame."}},
        {&T::min_z_velocity, {"MinZVel", Art, as::decimal, "3.5", "The least upward launch speed."}},
        {&T::elasticity, {"Elasticity", Art, as::decimal, "0.8", "The share of its speed kept in a bounce."}},
        {&T::bounce_anim, {"BounceAnim", Art, as::name_of(TypeKind::Anim), "", "Played at an impact."}},
        {&T::expire_anim, {"ExpireAnim", Art, as::name_of(TypeKind::Anim), "", "Played where its flight ends."}},
        {&T::spawns, {"Spawns", Art, as::name_of(TypeKind::Anim), "", "Scattered where a bouncer lands."}},
        {&T::alt_palette, {"AltPalette", Art, as::boolean, "no",
            "Draw in the first house colour instead of ANIM.PAL."}},
        {&T::use_cell_drawer, {"ShouldUseCellDrawer", Art, as::boolean, "yes",
            "When attached to a structure, draw in its owner's colours."}},
        {&T::surface, {"Surface", Art, as::boolean, "no", "Sort among ground objects."}},
        {&T::tiled, {"Tiled", Art, as::boolean, "no", "Stack copies up to the top of the view."}},
        {&T::veins, {"IsVeins", Art, as::boolean, "no", "Draw in the player's colours."}},
        {&T::y_draw_offset, {"YDrawOffset", Art, as::integer, "0", "Pixels to move it down."}},
        {&T::y_sort_adjust, {"YSortAdjust", Art, as::integer, "0", "Biases the draw order."}},
    });
    // clang-format on
    return table;
}

}  // namespace tickscope
