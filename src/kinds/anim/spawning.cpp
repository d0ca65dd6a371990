#include "kinds/anim/spawning.h"

#include "base/narrow.h"

namespace tickscope {

OrHalt<void> add_births(const Calc& calc, const Turn& turn, Birth birth, std::int64_t count) {
    if (!turn.script.setup[offspring_field].value_or(true)) return {};
    if (std::cmp_greater(std::ssize(turn.births) + count, most_live_objects))
        return stop(calc, HaltKind::ObjectLimit, "More than 100,000 objects are spawned at once.");
    for (; count > 0; --count) {
        turn.births.push_back(birth);
        birth.object_id = add32(birth.object_id, 1);
    }
    return {};
}

OrHalt<void> make_spawns(const Calc& calc, const Turn& turn, const ThrownType& type, Coord at, Random& random) {
    if (!type.spawns->index) return {};
    if (!type.has_spawns()) {
        calc.decide("It makes no {}", type.spawns->name)
            .because("Spawns needs a SpawnCount above 0.")
            .from(type.spawns, type.spawn_count);
        return {};
    }
    const std::int64_t first = random.between(0, *type.spawn_count);
    const std::int64_t second = random.between(0, *type.spawn_count);
    const std::int64_t count = calc.step("How many {} it makes", type.spawns->name)
                                   .formula("the sum of two random picks from 0 to SpawnCount")
                                   .numbers("{} + {}", first, second)
                                   .from(type.spawns, type.spawn_count)
                                   .gives(first + second);
    return add_births(calc, turn, {{type.spawns.key->format.names, *type.spawns->index}, at}, count);
}

}  // namespace tickscope
