// The archives that the game mounts, by name and in order (docs/engine/art-files.md, "Which copy wins").
// The game mounts one side's archives, the player's. Tickscope has no player, and mounts side 01 and then side 02.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/profile.h"
#include "model/layers/game_folders.h"
#include "model/theater.h"

namespace tickscope {

struct MountName {
    std::string name;  // "ECACHE01.MIX"
    bool cached = false;
    bool must_be_loose = false;
    std::string fallback;  // Mounted instead, if there is no such archive.
};

struct MountSettings {
    Theater theater;
    bool firestorm = true;
    std::vector<Theater> declared_theaters;  // Any beyond temperate and snow.
    const Profile* engine = &default_profile();
    SearchFolders folders = search_folders_of(*engine);

    bool operator==(const MountSettings&) const = default;
};

// `loose_names`, sorted and in upper case, fill the places where the game takes whatever matches a pattern.
std::vector<MountName> mount_order(const MountSettings& settings, std::span<const std::string> loose_names);

// For an upper-case name that is not in the mount order: when the game would mount it ("for another theater"), if ever.
std::string_view other_occasion_for(std::string_view name, const MountSettings& settings);

}  // namespace tickscope
