// "I have drawn an SHP; what do I write?": the INI lines that make it an animation, a buildup, an attachment or a
// particle of a given length. They have been written into the files, loaded and timed.
#pragma once

#include "model/layers/edit.h"
#include "project/workspace.h"

namespace tickscope {

enum class ArtUse { Animation, Buildup, Attachment, Particle };

constexpr bool needs_structure(ArtUse use) { return use == ArtUse::Buildup || use == ArtUse::Attachment; }

// The slots that run without an event: ActiveAnim to ActiveAnimFour.
inline constexpr int slots_for_new_art = 4;
inline constexpr std::array behaviours_for_new_art{Behaviour::Smoke, Behaviour::Gas, Behaviour::Fire};

// What is left empty is chosen to suit the file.
struct ArtWish {
    std::string path;  // Of a loose file in the workspace.
    ArtUse use = ArtUse::Animation;
    std::optional<double> seconds;
    std::optional<int> pictures;  // How many to play, from the first. A buildup always plays half.
    std::string id;               // Of the new type.
    std::string structure;
    std::optional<int> slot;
    std::optional<bool> loops, house_colours;
    Behaviour behaviour = Behaviour::Smoke;

    bool will_loop() const { return loops.value_or(use == ArtUse::Attachment); }
    bool has_house_colours() const { return house_colours.value_or(use == ArtUse::Attachment); }
    bool operator==(const ArtWish&) const = default;
};

struct NewLines {
    std::string file;
    std::string text;  // The lines that are added or changed, under their sections' headers.
};

struct ArtPlan {
    ModPointer mod;  // With the lines in it.
    TypeId subject;  // What shows the file.
    std::string id;  // Empty for a buildup, which is no type.
    int pictures = 0;
    std::optional<Tick> frames;  // Of one play. Empty if it never ends.
    double seconds = 0;
    Edits edits;  // For the files as they were.
    std::vector<NewLines> lines;
    Diagnostics notes;
};

// Both leave the workspace's scenario as it has to be to play the result, even in part if they fail. Either may be
// pending. The length is at the scenario's speed.
Result<ArtPlan> plan_new_art(Workspace& workspace, const ArtWish& wish);

// Plays a loose file once at the game's default rate, whatever it is called. The scenario's INI files are dropped.
Result<ArtPlan> play_shape_alone(Workspace& workspace, const std::string& path);

// What play_shape_alone adds to the art, in place of a name that no INI line can hold.
inline constexpr std::string_view shape_alias = "TICKSCOPE_NEW_ART.SHP";

}  // namespace tickscope
