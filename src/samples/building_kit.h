// What the sample buildings share: a concrete pad, fittings, damage, a buildup, and the layout of their files.
#pragma once

#include <string>
#include <vector>

#include "samples/model.h"

namespace tickscope::samples {

inline constexpr double pad_top = 1.6;

// A model that holds only a pad of `cells` x `cells`, ready for its walls.
Model on_pad(int cells);

void add_barrel(Model& model, Vec foot, Ramp ramp);
void add_fan(Model& model, Vec foot, double radius);
void add_pipe(Model& model, const std::vector<Vec>& bends, double radius, Ramp ramp);
void add_mast(Model& model, Vec foot, double height);

// With rubble on the pad around each scar.
Model scarred(Model model, const std::vector<Scar>& scars);

// For a building of 2 x 2 cells. The last step is the finished model.
std::vector<Model> buildup_of(const Model& finished, int steps);

// The pictures, then their shadows.
std::string building_shp(const std::vector<Model>& frames);
// Only the attached parts.
std::string attachment_shp(const std::vector<Model>& frames);

}  // namespace tickscope::samples
