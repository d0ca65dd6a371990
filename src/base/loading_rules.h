// The rules that are raised while files are loaded, by modules that cannot see the checker.
#pragma once

#include "base/rule.h"

namespace tickscope {

struct IniLoadingRules {
    Rule utf_16{"utf-16", Severity::Warning, "File is UTF-16", "Tickscope reads it; the game cannot."};
    Rule cr_line_ends{"cr-line-ends", Severity::Warning, "Lines end in CR alone", "The game sees one long line."};
    Rule file_role{"file-role", Severity::Warning, "File's role is uncertain",
                   "The file is not used, or defines nothing. A note when it says how a file was taken."};
    Rule kind_assumed{"kind-assumed", Severity::Note, "Kind is assumed",
                      "No type list names the section, so its kind was inferred from its keys."};
};
inline constexpr IniLoadingRules ini_loading_rules;

struct ArtLoadingRules {
    Rule loose_art{"loose-art", Severity::Warning, "SHP is loose",
                   "The game takes such art from cached archives only."};
    Rule uncached_art{"uncached-art", Severity::Warning, "SHP is in an uncached archive",
                      "The game counts it as missing, and it hides any good copy."};
    Rule unmounted_archive{"unmounted-archive", Severity::Warning, "SHP is in an archive that is not mounted",
                           "The game mounts archives by fixed names."};
    Rule archive_digest{"archive-digest", Severity::Warning, "Archive's digest is wrong",
                        "The game does not cache it."};
    Rule unsorted_archive{"unsorted-archive", Severity::Warning, "Archive's index is not sorted",
                          "The game may miss some members."};
};
inline constexpr ArtLoadingRules art_loading_rules;

}  // namespace tickscope
