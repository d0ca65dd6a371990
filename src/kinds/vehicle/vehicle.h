// One vehicle, played on the spot (docs/engine/units.md, section 6). Its target is always in range.
// That a dying one stops and takes no new target is UNCONFIRMED.
#pragma once

#include "kinds/unit/unit_script.h"
#include "kinds/vehicle/vehicle_type.h"
#include "kinds/weapon/firer.h"

namespace tickscope {

inline constexpr Action turret_action{"turret", {&turn_to_field}};

struct Vehicle {
    int type = 0;
    Firer firer;
    int direction = 0, turret_direction = 0;

    int steps = 0;
    int countdown = -1;  // Of the firing pictures.
    std::optional<int> death_counter;
    bool moving = false, has_target = false;
    bool is_hit = false;      // It is destroyed once it has had this game frame.
    ArtFrame loop_start = 0;  // A visceroid's.

    void apply(const Turn& turn, const Event& event);
    OrHalt<Fate> step(const Calc& calc, const Turn& turn);

    // The part of a game frame in which it fires.
    OrHalt<void> fight(const Calc& calc, const Turn& turn, const VehicleType& keys, const WeaponType& weapon);

    // These may be outside the file.
    std::int64_t frame(const Calc& calc, const VehicleType& keys, int turned_by = 0) const;
    std::int64_t turret_frame(const VehicleType& keys, int turned_by = 0) const;
    std::string_view activity() const;

    bool operator==(const Vehicle&) const = default;

private:
    void loop(const VehicleType& keys);
};

}  // namespace tickscope
