// Vinifera's start, middle and end events: at which shapes the middle one comes, and what each of them creates
// (docs/engine/other-engines.md, section 2). Craters and fires are not played.
#pragma once

#include "kinds/anim/anim_type.h"
#include "timing/calc.h"

namespace tickscope {

enum class AnimEvent { Start, Middle, End };
inline constexpr Names<AnimEvent, 3> anim_event_names{"start", "middle", "end"};

// MiddleFrame as the game keeps it: forced into the file, and with -1 worked out.
Integers middle_shapes(const Calc& calc, const AnimType& type);
bool is_middle_shape(const AnimType& type, ArtFrame shape);

// How many of one animation are made: a number picked evenly, ends included.
struct SpawnRange {
    int least = 1, most = 1;
};

// XAnims and the four lists that go with it.
struct SpawnList {
    const Setting<Links>& anims;
    const Setting<Integers>&counts, &least, &most, &delays;

    // Gives `step` the keys that decide it.
    SpawnRange range(StepWriter& step, std::size_t entry) const;
    SpawnRange range(std::size_t entry) const;
    // In stages of the parent.
    int delay(std::size_t entry) const;
};

SpawnList spawn_list(const AnimType& type, AnimEvent event);

inline bool explodes(const AnimType& type) { return *type.explosion_damage > 0 && type.warhead->index; }
inline bool releases_particles(const AnimType& type) { return type.particle->index && *type.particle_count > 0; }

// Whether the event does anything that Tickscope plays.
bool has_effect(const AnimType& type, AnimEvent event);

}  // namespace tickscope
