// An engine, as a table of the ways in which engines differ. Code asks for a quirk, and never for an engine by name.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>
#include "formats/ini_dialect.h"

namespace tickscope {

// Game frames a second at GameSpeed 0 to 6 (docs/engine/game-speed.md, section 1).
using FrameRates = std::array<double, 7>;
inline constexpr double uncapped = 0;

enum class TheaterList { InRules, None, InTheatersIni };

// Which names get the theater's letter second.
enum class Relettering { AnyTheatersLetter, SixPrefixes, AnyWithNewTheater };

struct Profile {
    std::string_view name;   // Public: the value of `engine` in a scenario, and of --engine.
    std::string_view title;  // As the user reads it.
    // What is UNCONFIRMED about this engine as a whole, in a sentence. It stands beside its results.
    std::string_view caveat;

    // Reading the files.
    IniDialect ini;
    bool reads_garbage_for_bad_numbers = false;
    bool has_inheritance = false;  // $Inherits, [$Include] and [$Inherit].
    // Its mods are written for the CnCNet client, so a file with the client's keys is a source wherever it lies.
    bool expects_client_sources = false;
    bool can_be_extended = false;  // By Vinifera, so a key of Vinifera's is worth a note.
    bool reads_multiplayer_rules = true;
    bool reads_settings_file = true;  // OPENTS.INI.

    // Arithmetic.
    bool rounds_toward_zero = false;
    bool drops_flame_speed_fractions = false;
    bool has_approximate_paths = false;  // Its roots and angles come from tables, which Tickscope lacks.

    // An animation's counts (docs/engine/animations.md, sections 1 and 9).
    // An omitted End is the length of the file that was found as the art was read, which need not be the one drawn.
    bool measures_while_reading = false;
    // An omitted LoopEnd is that length too, where it would otherwise be the number of stages.
    bool loop_end_ignores_end = false;
    // End=0 and LoopEnd=0 always mean the whole file.
    bool replaces_zero_counts = false;
    // End=-1 without an SHP stops the game.
    bool crashes_measuring_missing_file = false;
    // So does the end of a burning soldier's run.
    bool crashes_burning_without_file = false;

    // The rest of an animation.
    bool sorts_random_rate = false;
    bool limits_detail_level = false;
    bool has_animation_extensions = false;  // Shadow, the damage timer, and the start, middle and end events.

    // Structures and particles.
    bool silo_plays_special_animations = false;
    bool has_structure_extensions = false;  // HideDuringSpecialAnim and the roof's two keys.
    bool any_factory_shows_production = false;
    bool successor_joins_its_system = false;

    FrameRates campaign_rates, multiplayer_rates;
    bool waits_whole_milliseconds = false;  // So a rate of 60 is really 62.5.

    // Finding files.
    // Where loose files are sought after the game's own folder, in order and in upper case.
    std::span<const std::string_view> search_folders;
    bool reads_search_paths = false;  // Of VINIFERA.INI.
    bool always_has_firestorm = false;
    bool caches_local_archives = false;
    bool mounts_generic_archives = false;
    TheaterList theater_list = TheaterList::InRules;
    Relettering relettering = Relettering::AnyTheatersLetter;
};

// One of the flags above. Null stands for what every engine has.
using Quirk = bool Profile::*;
constexpr bool has_quirk(const Profile& engine, Quirk quirk) { return quirk == nullptr || engine.*quirk; }

std::span<const Profile> all_profiles();
const Profile& default_profile();

// In any case. Null for an unknown name.
const Profile* profile_called(std::string_view name);
std::vector<std::string_view> profile_names();

// What "the other engine" means: the default one, or for that the next in the table.
const Profile& other_profile(const Profile& profile);

}  // namespace tickscope
