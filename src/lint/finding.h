// One thing that will crash or silently misbehave, as plain data: where, why, how to see it and how to put it right.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "model/layers/edit.h"
#include "model/type_kind.h"
#include "sim/script.h"

namespace tickscope {

// Its edits hold only for the text that was checked.
struct Fix {
    std::string description;
    Edits edits;
};

struct Reproduction {
    TypeId subject;  // Not always the finding's type: a particle may need its system.
    Script script;
    Tick frames = 300;
    std::string missing_shape;                              // A base name that must get no stand-in frames.
    std::array<bool, slowest_speed + 1> hidden_at_speed{};  // Where playing it would not show the finding.
};

struct RelatedPlace {
    Place place;
    std::string message;
};

struct Finding : Diagnostic {
    std::optional<TypeId> type;  // Empty for a finding about a file or a global key.
    std::string type_id;
    std::string key;  // What it is about within the type. Unlike the line, it survives edits elsewhere.
    std::vector<RelatedPlace> related;
    std::optional<Reproduction> reproduction;
    std::optional<Fix> fix;
};

using Findings = std::vector<Finding>;

}  // namespace tickscope
