// A terrain type's calculations, and what can be timed in it.
#include "explain/palettes.h"
#include "kinds/terrain/terrain_kind.h"

namespace tickscope {
namespace {

OrHalt<Cycle> time_terrain(const Calc& calc, const TerrainType& type) {
    if (*type.spawns_tiberium && !type.file.exists()) return stop_without_art(calc, type);
    const int pictures = type.file.frames / 2;
    const Ticks delay = std::max(*type.delay, 1);

    const Tick frames = calc.step("One play")
                            .formula("pictures × AnimationRate")
                            .numbers("{} × {}", pictures, delay)
                            .because("The pictures are the first half of {}.", type.file.name)
                            .from(type.delay)
                            .gives(Tick{pictures} * delay, Unit::GameFrames);
    if (!*type.spawns_tiberium)
        calc.decide("It then shows its shadows, and vanishes for good")
            .because("Only SpawnsTiberium stops or loops it.")
            .from(type.spawns_tiberium);
    return Cycle{*type.delay, *type.delay, frames};
}

}  // namespace

void TerrainKind::explain(Worksheet& sheet, int index) const {
    const TerrainType& type = sheet.mod.type<TerrainType>(index);
    note_palette(sheet, type.id, palette_of(type))
        .because("SpawnsTiberium chooses it.")
        .from(type.spawns_tiberium)
        .unconfirmed(*type.spawns_tiberium);
    if (!type.moves()) {
        sheet.add("terrain-delay", "Each picture", [&](const Calc& calc, Calculation& calculation) {
            calc.decide("It never moves")
                .because("It needs IsAnimated=yes, an AnimationRate and an AnimationProbability above 0.")
                .from(type.animated, type.delay, type.probability);
            calculation.summary = "It stays on picture 0";
        });
        return;
    }
    sheet.add_delay("terrain-delay", "Each picture", "for each picture", [&](const Calc& calc) {
        return calc.step("The delay")
            .because("AnimationRate is the delay itself, and is never rescaled for the game speed.")
            .from(type.delay)
            .gives(*type.delay, Unit::GameFrames);
    });
    note_assumed(sheet.add_duration("terrain-length", "One play",
                                    [&](const Calc& calc) {
                                        return time_terrain(calc, type).transform([](const Cycle& cycle) {
                                            return Lifetime{*cycle.frames};
                                        });
                                    }),
                 type.file);
    sheet.add("terrain-wait", "The wait before it plays", [&](const Calc& calc, Calculation& calculation) {
        // The roll has a million sides.
        const double chance = std::clamp(*type.probability, 1e-6, 1.0);
        const Tick frames = calc.step("Mean wait")
                                .formula("1 / AnimationProbability")
                                .numbers("1 / {:.6g}", chance)
                                .because("It rolls in every game frame at rest. Without a seed, every roll here wins.")
                                .from(type.probability)
                                .gives(Tick{std::lround(1 / chance)}, Unit::GameFrames);
        set_frames(calculation, frames, "on average", sheet.rate);
    });
}

std::vector<Motion> TerrainKind::motions(const Mod& mod, int index) const {
    const TerrainType& type = mod.type<TerrainType>(index);
    if (!*type.animated) return {};
    return {{.name = "terrain",
             .label = text_of("one play of {}", type.id),
             .type = {facts.id, index},
             .stands_still = !type.moves(),
             .speeds_note = "Terrain is never rescaled, so only the frame rate differs.",
             .time = [](const Simulation& alone,
                        Tick /*most_frames*/) { return time_terrain(silently, alone.type<TerrainType>()); },
             .values_to_try = [&type]() -> Result<std::vector<ValueRange>> {
                 if (*type.probability <= 0)
                     return refuse("", text_of("{} never starts: it needs an AnimationProbability above 0", type.id));
                 return std::vector<ValueRange>{
                     {1000000, [&type](int delay) { return KeyChanges{{type.delay.key, value_text(delay)}}; }}};
             }}};
}

}  // namespace tickscope
