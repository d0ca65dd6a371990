// The true firing cycle: one burst, averaged over the random draws (docs/engine/weapons.md, section 3).
#pragma once

#include <functional>
#include "explain/worksheet.h"
#include "kinds/weapon/firer.h"

namespace tickscope {

struct Firing {
    const Mod& mod;
    const WeaponType& weapon;
    const Script& script;
    Tick hold = 0;
};

// `frames_to_next` turns a wait for the weapon into the game frames until that firer's next shot.
double mean_cycle(const Calc& calc, const Firing& firing, const std::function<Tick(Tick)>& frames_to_next);

// Two of Pace.
std::optional<double> vehicle_pace(const Calc& calc, const Firing& firing, TypeId unit);
std::optional<double> structure_pace(const Calc& calc, const Firing& firing, TypeId unit);

// The firer of the weapon's own stage.
Carrier carrier_in(const Setup& setup);

struct RateOfFire {
    std::optional<double> cycle;  // In game frames. Empty if it does not keep firing.
    int shots = 0;
    double damage = 0;  // Of those shots, before armour.
    Hold hold;
};

// `script` may be for any kind: only its reload and firepower fields count.
RateOfFire rate_of_fire(const Calc& calc, const Mod& mod, const WeaponType& weapon, const Carrier& carrier,
                        Script script);

// The calculation `firing-cycle`, with a suffix to its id.
void add_firing_cycle(Worksheet& sheet, const WeaponType& weapon, const Carrier& carrier, std::string_view suffix,
                      std::string title);
// `shots-per-second` and `damage-per-second`, each at every game speed.
void add_rates_of_fire(Worksheet& sheet, const WeaponType& weapon, const Carrier& carrier);

// Solved by ROF. Without a carrier it is for the firer of the weapon's own stage.
Motion firing_motion(const Mod& mod, int weapon, const Carrier* carrier);

}  // namespace tickscope
