// The table of keys, for the source pane's completion and hover help.
#pragma once

#include <string>

namespace tickscope {

// [{"name", "kinds": ["anim"], "file": "rules" or "art", "section", "default", "help", "manual"}], by name.
// `section` is "ID", "Image ID", "General" or "AudioVisual". A global has no kinds, and `default` may be empty.
// A name has several rows where kinds of type read it differently.
std::string key_help_json();

}  // namespace tickscope
