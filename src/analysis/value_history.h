// "Which value won?": what a value overrode, layer by layer, down to its default.
#pragma once

#include "model/mod.h"

namespace tickscope {

struct PastValue {
    enum class Kind {
        Written,
        Reset,    // A later layer has the section without the key.
        Assumed,  // By Tickscope, for a snippet.
        Default,
    };

    Kind kind = Kind::Default;
    std::string text;  // As written. For a default or a reset, the default, or "omitted" if it is no plain value.
    Place place;       // Empty for Assumed and Default.
    std::string section;
    std::string layer;  // "rules layer 2 of 3", "art layer 1 of 1", "assumed" or "default".
};

struct ValueHistory {
    std::vector<PastValue> values;       // The winner first, and the default last.
    std::optional<PastValue> image_hop;  // The Image= line that chose the art section.
};

// `part` is Citation::part. With `type`, a default also shows the hop to the section that lacks the key.
ValueHistory value_history(const Mod& mod, const Origin& origin, std::optional<SequencePart> part = std::nullopt,
                           std::optional<TypeId> type = std::nullopt);

}  // namespace tickscope
