// What the model needs to know about art: whether an SHP exists, and how many frames it has.
#pragma once

#include <optional>
#include <string_view>

namespace tickscope {

// The game's two ways of fetching a file (docs/engine/art-files.md, section 4).
enum class Fetch { FromCache, AsFile };

class ShapeCatalog {
public:
    virtual ~ShapeCatalog() = default;

    // `file_name` has its extension, and is matched in any case.
    virtual std::optional<int> frames_in(std::string_view file_name, Fetch fetch) const = 0;
};

}  // namespace tickscope
