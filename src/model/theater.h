// A theater, and how it changes file names (docs/engine/art-files.md, sections 2 and 3).
#pragma once

#include <string>
#include <vector>

namespace tickscope {

struct Theater {
    std::string name = "TEMPERATE";
    std::string suffix = "TEM";
    char letter = 'T';
    std::string root = "TEMPERAT";
    std::string iso_root = "ISOTEMP";
    bool operator==(const Theater&) const = default;
};

struct Layers;
struct Profile;

// Never empty.
std::vector<Theater> read_theaters(const Layers& layers, const Profile& engine);

// In any case. A name that is not among them gives the first.
const Theater& theater_called(const std::vector<Theater>& theaters, std::string_view name);

}  // namespace tickscope
