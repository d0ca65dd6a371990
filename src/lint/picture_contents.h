// What a frame of an SHP holds, as far as its pixels tell (docs/engine/art-files.md, section 1).
#pragma once

#include "formats/art/shp.h"

namespace tickscope {

enum class PictureContent { Art, Shadow, Blank };

// A shadow has only the palette indices 0 and 1.
PictureContent content_of(const Shp& shp, ArtFrame frame);

// Whether its first half has art, and its second nothing but shadows and blanks.
bool has_shadow_half(const Shp& shp);

}  // namespace tickscope
