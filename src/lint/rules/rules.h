// The rules, by the file that holds them. Each asks timing/ and sim/ for its numbers.
#pragma once

#include "lint/inspection.h"
#include "lint/rules/anim_facts.h"

namespace tickscope {

// slip_findings.cpp
void add_slips(Inspection& inspection);
// missing_art.cpp
void add_loading_notes(Inspection& inspection, const Diagnostics& notes);
void check_missing_art(const Inspected& type);
// type_lists.cpp
void check_type_lists(Inspection& inspection);
void check_registration(const Inspected& type);
// overridden_keys.cpp
void check_repeated_keys(Inspection& inspection);
void check_resets(const Inspected& type);

// sequences.cpp
bool sequence_plays(const BuildingType& building, Sequence sequence);
Script script_showing(const BuildingType& building, Sequence sequence, bool damaged = false);
void check_sequences(const Inspected& type, const BuildingType& building);
void check_unit(const Inspected& type);
// structure_frames.cpp
void check_structure_frames(const Inspected& type, const BuildingType& building);
void check_damage_threshold(Inspection& inspection);
// buildups.cpp
void check_buildup(const Inspected& type, const BuildingType& building);
// attachment_slots.cpp
void check_attachments(const Inspected& type, const BuildingType& building);
void check_attachment_names(Inspection& inspection);

// anim_rates.cpp
void check_anim_rates(const Inspected& type, const AnimFacts& anim);
// anim_lengths.cpp
void check_anim_counts(const Inspected& type, const AnimFacts& anim);
// anim_passes.cpp
void check_anim_passes(const Inspected& type, const AnimFacts& anim);
// anim_links.cpp
void check_anim_links(const Inspected& type, const AnimFacts& anim);
void check_anim_cycles(Inspection& inspection);
// anim_keys.cpp
void check_anim_keys(const Inspected& type, const AnimFacts& anim);
// thrown_things.cpp
void check_bouncer(const Inspected& type, const AnimFacts& anim);
void check_voxel(const Inspected& type, const VoxelAnimType& debris);

// particle_states.cpp
void check_particle_states(const Inspected& type, const ParticleType& particle);
// particle_values.cpp
void check_particle_values(const Inspected& type, const ParticleType& particle);
// flames.cpp
void check_flame(const Inspected& type, const ParticleType& flame);
// emitters.cpp
bool ends_by_itself(const Inspected& system);
void check_emitter(const Inspected& type, const ParticleSystemType& system);
// held_particles.cpp
void check_held_particles(Inspection& inspection);
// weapons.cpp
void check_weapon(const Inspected& type, const WeaponType& weapon);
void check_warhead(const Inspected& type);

}  // namespace tickscope
