// What every playable type has: an ID, an Image ID, and the SHP files that follow from them.
#pragma once

#include <string>
#include <vector>

#include "model/keys/setting.h"
#include "model/shape_catalog.h"

namespace tickscope {

struct ShapeFile {
    enum class Presence { Missing, Found, Assumed };

    std::string name;  // The file found, or else the first one tried. Empty if the type asks for none.
    int frames = 0;
    Presence presence = Presence::Missing;
    std::vector<std::string> tried;
    Fetch fetch = Fetch::FromCache;  // How the game asks for it.

    bool exists() const { return presence != Presence::Missing; }
    bool assumed() const { return presence == Presence::Assumed; }
};

struct ObjectType {
    std::string id;
    bool has_section = false;   // Whether any pass found its own section.
    Setting<std::string> name;  // The one that players see, for the kinds that read it.
    Setting<std::string> image;
    Setting<bool> theater, new_theater;

    const std::string& image_id() const { return image->empty() ? id : *image; }
};

}  // namespace tickscope
