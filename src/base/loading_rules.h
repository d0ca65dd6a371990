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

struct MergingRules {
    Rule named_file_missing{
        "named-file-missing", Severity::Error, "Included file is missing",
        "Vinifera stops if a file in `[$Include]` or `[$Inherit]` is absent. Checked only in a whole mod folder."};
    Rule inherit_cycle{
        "inherit-cycle", Severity::Error, "Sections or files lead back to themselves",
        "Vinifera or the CnCNet client crashes as it loads them. A note if the game reads none of the sections."};
    Rule parent_unknown{"parent-unknown", Severity::Warning, "Parent is not found",
                        "Nothing comes from the section or file that `$Inherits`, `BaseSection` or `BasedOn` names."};
};

inline constexpr MergingRules merging_rules;

struct ArtLoadingRules {
    Rule loose_art{"loose-art", Severity::Warning, "SHP is loose",
                   "The game takes such art only from a MIX archive that it caches (keeps in memory)."};
    Rule uncached_art{"uncached-art", Severity::Warning, "SHP is in an uncached archive",
                      "The game counts it as missing, even if there is a good copy elsewhere."};
    Rule unmounted_archive{"unmounted-archive", Severity::Warning, "SHP is in an archive that the game never opens",
                           "The game opens only archives with certain names."};
    Rule archive_digest{"archive-digest", Severity::Warning, "Archive's checksum is wrong",
                        "The game does not cache it."};
    Rule unsorted_archive{"unsorted-archive", Severity::Warning, "Archive's index is not sorted",
                          "The game may miss some files."};
};
inline constexpr ArtLoadingRules art_loading_rules;

}  // namespace tickscope
