// How long each frame of a structure's sequence lasts (docs/engine/structures.md, sections 2 and 4).
#pragma once

#include "kinds/building/building_type.h"
#include "timing/halt.h"

namespace tickscope {

struct SequenceTiming {
    ArtFrame first = 0;
    int count = 1;
    Ticks delay = 0;  // Before any rescale.

    ArtFrame end() const;
    bool operator==(const SequenceTiming&) const = default;
};

// The way into a sequence decides whether its delay is rescaled.
enum class Route { Immediate, Requested, Loop };

SequenceTiming sequence_timing(const Calc& calc, const BuildingType& type, Sequence sequence);
OrHalt<Ticks> sequence_delay(const Calc& calc, const BuildingType& type, Sequence sequence, Route route,
                             GameSpeed speed);

// The delay that BuildupTime would give without single precision. Empty if it does not time this buildup.
std::optional<Ticks> buildup_delay_by_hand(const BuildingType& type);

// Game frames for a gate, or a factory's door, to move all the way.
Ticks door_travel(const Calc& calc, const BuildingType& type);
// Game frames before a gate may close by itself.
Ticks gate_wait(const Calc& calc, const BuildingType& type);

// Whether the sequence ever gets to loop.
bool sequences_loop(const BuildingType& type);

}  // namespace tickscope
