// Rules that unrelated kinds raise, each from a row of its own tables.
#pragma once

#include "lint/inspection.h"

namespace tickscope {

inline constexpr Rule layer_resets_key_rule{"layer-resets-key", Severity::Warning, "A later file resets a key",
                                            "A later file repeats the section without `BehavesLike`, `HoldsWhat`, "
                                            "`ColorList`, `FinalDamageState` or a spin limit."};

// For a key that a later layer resets by leaving it out.
void check_reset(const Inspected& type, const Origin& setting, std::string_view becomes);

inline constexpr Rule picture_blank_rule{
    "picture-blank", Severity::Warning, "Blank or shadow is played as a picture",
    "An animation runs on into the shadow half of its SHP, or a structure's picture is blank or a shadow. A note if "
    "it may be meant."};

inline constexpr Rule art_missing_rule{"art-missing", Severity::Warning, "Structure or particle has no SHP",
                                       "Nothing is drawn for that part."};

void check_file_exists(const Inspected& type, const Origin& key, const ShapeFile& file,
                       std::string_view outcome = "nothing is drawn for it");

}  // namespace tickscope
