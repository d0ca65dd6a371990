#include "engine/profile.h"

#include "base/names.h"

namespace tickscope {
namespace {

constexpr FrameRates opents_campaign{uncapped, 60, 45, 30, 20, 15, 10};
constexpr FrameRates usual_multiplayer{60, 45, 30, 20, 15, 12, 10};
constexpr std::string_view opents_folders[]{"INI", "MIX", "MAPS"};

// The first is the default.
constexpr Profile profiles[]{
    {.name = "opents",
     .measures_while_reading = true,
     .loop_end_ignores_end = true,
     .crashes_measuring_missing_file = true,
     .campaign_rates = opents_campaign,
     .multiplayer_rates = usual_multiplayer,
     .search_folders = opents_folders},
    {.name = "opents-0.3",
     .replaces_zero_counts = true,
     .campaign_rates = opents_campaign,
     .multiplayer_rates = usual_multiplayer,
     .search_folders = opents_folders},
};

}  // namespace

std::span<const Profile> all_profiles() { return profiles; }

const Profile& default_profile() { return profiles[0]; }

const Profile* profile_called(std::string_view name) {
    const auto index = find_word(profile_names(), name);
    return index ? &profiles[*index] : nullptr;
}

std::vector<std::string_view> profile_names() {
    std::vector<std::string_view> names;
    for (const Profile& profile : profiles) names.push_back(profile.name);
    return names;
}

const Profile& other_profile(const Profile& profile) { return profiles[&profile == &default_profile() ? 1 : 0]; }

}  // namespace tickscope
