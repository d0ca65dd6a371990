// Writes an SHP in the form most real ones have: each frame trimmed to its pixels and run-length coded.
#pragma once

#include <span>
#include <string>

#include "formats/picture.h"

namespace tickscope {

// Pictures are placed from the centre of a canvas of `width` x `height`. Equal frames share their pixel data.
std::string write_shp(int width, int height, std::span<const Picture> pictures);

}  // namespace tickscope
