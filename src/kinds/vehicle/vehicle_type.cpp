#include "kinds/vehicle/vehicle_type.h"
#include "base/compass.h"

namespace tickscope {

int VehicleType::sync_at(int burst_position) const {
    if (firing_pictures() == 0 || burst_position > 1) return no_sync;
    return burst_position == 0 ? *sync_1 : *sync_2;
}

int VehicleType::creature_pictures() const {
    if (*limpet) return 10;
    return *jellyfish ? 16 : visceroid_stride - 1;
}

// A default that an earlier pass has set stays.
void work_out_defaults(VehicleType& type, bool is_first_pass) {
    const auto assume = [](Setting<int>& setting, int value) {
        if (!setting.written()) setting.value = value;
    };
    const int walk = *type.walk_frames;
    const int firing = *type.firing_frames;
    if (firing > 0) assume(type.standing_frames, 1);
    if (is_first_pass) assume(type.facings, 8);
    if (firing == 0 && !*type.turret) assume(type.facings, 1);
    if (!is_first_pass) return;
    const int death = mul32(*type.facings, walk + firing + 1);
    assume(type.start_stand, mul32(*type.facings, walk));
    assume(type.start_firing, mul32(*type.facings, walk + *type.standing_frames));
    assume(type.start_death, death);
    assume(type.max_death_counter, add32(death, *type.death_frames));
}

PictureRuns pictures_shown(const VehicleType& type) {
    if (*type.voxel) return {};
    if (type.is_creature()) {
        const bool has_three = !*type.limpet && !*type.jellyfish;
        return {{"Loop", 0, type.creature_pictures(), visceroid_stride, has_three ? 3 : 1, {cite(type.image)}}};
    }
    const auto directions = [](int facings) { return can_turn_with(facings) ? facings : 1; };
    PictureRuns runs;
    const auto add = [&](std::string_view name, const Setting<int>& first, const Setting<int>& each, int shown) {
        if (*each > 0)
            runs.push_back(
                {name, *first, shown, *each, directions(*type.facings), {cite(first), cite(each), cite(type.facings)}});
    };
    add("Walk", type.start_walk, type.walk_frames, *type.walk_frames);
    add("Stand", type.start_stand, type.standing_frames, 1);
    add("Fire", type.start_firing, type.firing_frames, *type.firing_frames);
    if (*type.death_frames > 0)
        runs.push_back(
            {"Die", *type.start_death, *type.death_frames, 0, 1, {cite(type.start_death), cite(type.death_frames)}});
    if (*type.turret) {
        runs.push_back({turret_run,
                        type.first_turret_picture(),
                        1,
                        1,
                        directions(*type.turret_facings),
                        {cite(type.start_turret), cite(type.turret), cite(type.turret_facings)}});
    }
    return runs;
}

}  // namespace tickscope
