// Glyphs of the Codicons font. The build keeps only those named here.
#pragma once

#include <string_view>

namespace tickscope::icon {

inline constexpr std::string_view play = "\uEAD3";      // debug-start
inline constexpr std::string_view pause = "\uEAD1";     // debug-pause
inline constexpr std::string_view restart = "\uEAD2";   // debug-restart
inline constexpr std::string_view left = "\uEAB5";      // chevron-left
inline constexpr std::string_view right = "\uEAB6";     // chevron-right
inline constexpr std::string_view down = "\uEAB4";      // chevron-down
inline constexpr std::string_view up = "\uEAB7";        // chevron-up
inline constexpr std::string_view folder = "\uEAF7";    // folder-opened
inline constexpr std::string_view examples = "\uEA79";  // beaker
inline constexpr std::string_view search = "\uEA6D";    // search
inline constexpr std::string_view warning = "\uEA6C";   // warning
inline constexpr std::string_view error = "\uEA87";     // error
inline constexpr std::string_view info = "\uEA74";      // info
inline constexpr std::string_view close = "\uEA76";     // close
inline constexpr std::string_view link = "\uEB15";      // link
inline constexpr std::string_view code = "\uEAC4";      // code
inline constexpr std::string_view download = "\uEA78";  // desktop-download
inline constexpr std::string_view help = "\uEB32";      // question
inline constexpr std::string_view theme = "\uEAC6";     // color-mode
inline constexpr std::string_view undo = "\uEAE2";      // discard
inline constexpr std::string_view redo = "\uEBB0";      // redo
inline constexpr std::string_view check = "\uEAB2";     // check
inline constexpr std::string_view plus = "\uEA60";      // add
inline constexpr std::string_view minus = "\uEB3B";     // remove
inline constexpr std::string_view fit = "\uEB4C";       // screen-full
inline constexpr std::string_view pin = "\uEB2B";       // pin
inline constexpr std::string_view external = "\uEB14";  // link-external
inline constexpr std::string_view lessons = "\uEB21";   // mortar-board
inline constexpr std::string_view trash = "\uEA81";     // trash
inline constexpr std::string_view sync = "\uEA77";      // sync

}  // namespace tickscope::icon
