// Which copy of a file Tickscope uses, and whether the game would find it (docs/engine/art-files.md, "Which copy
// wins"). The game's own choice always wins. Only where the game would find nothing does Tickscope take what the user
// evidently meant: a loose file, then the first hit in an uncached archive, then one in a stray archive.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/library/mount.h"
#include "model/shape_catalog.h"

namespace tickscope {

struct Location {
    FileSpan file;
    std::optional<Diagnostic> warning;  // Why the game would not find it, and what to do.

    bool game_finds_it() const { return !warning; }
};

// Nothing if no file has that name; a failure if it lies past the end of a damaged archive.
Result<std::optional<Location>> locate_in(const Mount& mount, std::string_view name, Fetch fetch);

}  // namespace tickscope
