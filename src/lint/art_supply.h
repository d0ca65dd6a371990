// How much the checker may conclude from the art that it was given. Assumed stand-in counts are never art.
#pragma once

#include "model/mod.h"

namespace tickscope {

enum class ArtSupply {
    None,   // Rules about art are skipped.
    Part,   // The files that are there are checked. A missing one is no evidence of anything.
    Most,   // So few are missing that each is worth a note.
    Whole,  // A missing file is missing in the game.
};

inline bool is_found(const ShapeFile& file) { return file.presence == ShapeFile::Presence::Found; }

// Part or Most, for art that is not known to be whole.
ArtSupply estimate_art_supply(const Mod& mod);

}  // namespace tickscope
