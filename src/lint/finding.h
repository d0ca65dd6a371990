// One thing that will crash or silently misbehave, as plain data: where, why, how to see it and how to put it right.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "model/keys/setting.h"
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

// What a finding takes for granted. Each includes those before it. analysis/lint/certainty.h lowers a finding whose
// basis is a guess, or a file that was not given.
enum class Basis {
    Line,   // Only the text that it points at.
    Kind,   // That the section is of this kind.
    Rules,  // That the rules are all there.
    Mod,    // That the art INI is all there too.
};

struct Finding : Diagnostic {
    std::optional<TypeId> type;  // Empty for a finding about a file or a global key.
    std::string type_id;
    std::string key;  // What it is about within the type. Unlike the line, it survives edits elsewhere.
    std::vector<RelatedPlace> related;
    std::optional<Reproduction> reproduction;
    std::optional<Fix> fix;

    Basis basis = Basis::Mod;
    bool rests_on_role = false;        // That its file is rules, or that it is art.
    bool rests_on_absent_art = false;  // That an SHP which was not found is in no archive of the game's either.
    Origin at;                         // The setting that it points at, if it does. It lasts as long as the mod.
    std::string value;                 // What is written there.
    // Where that setting is inherited: the same fix, made in the parent.
    std::optional<Fix> fix_in_parent;
    std::vector<std::string> shared_with;  // The IDs of other types of its kind that get the mistake from this line.
};

using Findings = std::vector<Finding>;

}  // namespace tickscope
