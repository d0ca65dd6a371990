#include "engine/profile.h"

#include "base/names.h"

namespace tickscope {
namespace {

constexpr FrameRates usual_campaign{uncapped, 60, 45, 30, 20, 15, 10};
constexpr FrameRates patched_multiplayer{60, 55, 45, 40, 30, 20, 15};
constexpr FrameRates usual_multiplayer{60, 45, 30, 20, 15, 12, 10};
constexpr std::string_view opents_folders[]{"INI", "MIX", "MAPS"};
constexpr std::string_view patched_folders[]{"MIX", "INI"};

// The first is the default. The last two are taken to run with CnCNet's ts-patches, as nearly every mod does.
constexpr Profile profiles[]{
    {.name = "opents",
     .title = "OpenTS 0.2",
     .measures_while_reading = true,
     .loop_end_ignores_end = true,
     .crashes_measuring_missing_file = true,
     .crashes_burning_without_file = true,
     .campaign_rates = usual_campaign,
     .multiplayer_rates = usual_multiplayer,
     .search_folders = opents_folders},
    {.name = "opents-0.3",
     .title = "OpenTS 0.3",
     .replaces_zero_counts = true,
     .campaign_rates = usual_campaign,
     .multiplayer_rates = usual_multiplayer,
     .search_folders = opents_folders},
    {.name = "retail",
     .title = "Retail 2.03",
     .caveat = "UNCONFIRMED for the original game: its real frame rates, and that its structure jobs, particle systems "
               "and crashes match OpenTS.",
     .ini = {.cuts_long_lines = true,
             .loses_last_line = true,
             .keeps_byte_order_mark = true,
             .sees_one_copy_of_repeats = true},
     .reads_garbage_for_bad_numbers = true,
     .expects_client_sources = true,
     .can_be_extended = true,
     .reads_multiplayer_rules = false,
     .reads_settings_file = false,
     .rounds_toward_zero = true,
     .drops_flame_speed_fractions = true,
     .has_approximate_paths = true,
     .measures_while_reading = true,
     .loop_end_ignores_end = true,
     .crashes_measuring_missing_file = true,
     .crashes_burning_without_file = true,
     .any_factory_shows_production = true,
     .campaign_rates = usual_campaign,
     .multiplayer_rates = patched_multiplayer,
     .waits_whole_milliseconds = true,
     .search_folders = patched_folders,
     .always_has_firestorm = true,
     .caches_local_archives = true,
     .theater_list = TheaterList::None,
     .relettering = Relettering::SixPrefixes},
    {.name = "vinifera",
     .title = "Vinifera",
     .caveat = "UNCONFIRMED for Vinifera: that it still works as in July 2025, how it rounds a decimal, its real frame "
               "rates, and that its structure jobs, particle systems and crashes match OpenTS.",
     .ini = {.keeps_byte_order_mark = true, .cuts_comments_before_headers = true, .trims_section_names = true},
     .reads_garbage_for_bad_numbers = true,
     .has_inheritance = true,
     .expects_client_sources = true,
     .reads_settings_file = false,
     .rounds_toward_zero = true,
     .drops_flame_speed_fractions = true,
     .has_approximate_paths = true,
     .crashes_burning_without_file = true,
     .sorts_random_rate = true,
     .limits_detail_level = true,
     .has_animation_extensions = true,
     .silo_plays_special_animations = true,
     .has_structure_extensions = true,
     .any_factory_shows_production = true,
     .successor_joins_its_system = true,
     .campaign_rates = usual_campaign,
     .multiplayer_rates = patched_multiplayer,
     .waits_whole_milliseconds = true,
     .search_folders = patched_folders,
     .reads_search_paths = true,
     .always_has_firestorm = true,
     .mounts_generic_archives = true,
     .theater_list = TheaterList::InTheatersIni,
     .relettering = Relettering::AnyWithNewTheater},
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
