#include "lint/art_supply.h"

#include <utility>

#include "model/shape_files.h"
#include "sim/companions.h"
#include "sim/kind.h"

namespace tickscope {

ArtSupply estimate_art_supply(const Mod& mod) {
    // A mod that relies on the game's own archives lacks hundreds of files without them.
    constexpr int most_files_mislaid = 20;
    int missing = 0;
    for (const Kind* each : mod.kinds) {
        if (!each) continue;
        const TypeKind kind = each->facts.id;
        for (int index = 0; std::cmp_less(index, mod.registry.all(kind).size()); ++index) {
            for (const ShapeFile* file : shape_files_of(mod, {kind, index})) missing += is_found(*file) ? 0 : 1;
            if (missing > most_files_mislaid) return ArtSupply::Part;
        }
    }
    return ArtSupply::Most;
}

}  // namespace tickscope
