// What the model needs to know about art: whether an SHP exists, and how many frames it has.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tickscope {

// The game's two ways of fetching a file (docs/engine/art-files.md, section 4).
enum class Fetch { FromCache, AsFile };

// SHP base names, in upper case, to frame counts.
using FrameCounts = std::map<std::string, int>;

class ShapeCatalog {
public:
    virtual ~ShapeCatalog() = default;

    // `file_name` has its extension, and is matched in any case.
    virtual std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const = 0;

    // A catalog may be kinder than the game, and give a file that is out of the cache's reach. This never does.
    virtual std::optional<int> frames_if_cached(std::string_view file_name) const {
        return frames_in(file_name, Fetch::FromCache);
    }
};

}  // namespace tickscope
