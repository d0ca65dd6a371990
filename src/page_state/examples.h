// The built-in examples: one small mod with art of our own, and a scenario for each of the manual's rules.
#pragma once

#include "project/workspace.h"

namespace tickscope {

struct Example {
    std::string group, title;
    std::string rule;  // What it shows, in the manual's terms.
    Scenario scenario;
};

std::vector<Example> built_in_examples();

// A name that the game mounts and caches.
inline constexpr std::string_view sample_art_path = "built-in/CACHE.MIX";

void add_sample_art(Workspace& workspace);
void remove_sample_art(Workspace& workspace);

// So that a link made from an example finds its pictures again.
void add_sample_art_if_named(Workspace& workspace);

}  // namespace tickscope
