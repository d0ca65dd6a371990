// Makes a fragment of INI text play and show its point, by adding what it leaves out (docs/embedding.md).
// The reader's lines stay as they are. What is added follows them in the same files, because a later layer would reset
// some keys, and an earlier one would be reset.
#pragma once

#include <string>
#include <vector>

#include "analysis/completion/snippet.h"
#include "scenario/scenario.h"

namespace tickscope {

struct CompletedSnippet {
    Scenario scenario;
    std::optional<Tick> key_acts_in;  // The first game frame that would be otherwise without the page's key.
};

// Keeps the engine, theater, speed and stand-ins of `snippets`. Fails if nothing in its files can be played.
Result<CompletedSnippet> complete_snippet(Scenario snippets, const SnippetPage& page);

// The key's own example, for the first kind in `page.scope` that reads it, or else the first of all.
Result<CompletedSnippet> key_example(const SnippetPage& page, Scenario settings = {});
Result<CompletedSnippet> key_example(TypeKind kind, const Key& key, Scenario settings = {});

// What completion added to a file, as INI text. Empty if nothing.
std::string added_text(const IniFile& file);
bool is_added(const IniFile& file, const IniEntry& entry);

// Every type of a kind that has keys.
std::vector<TypeId> all_types(const Mod& mod);
// Writes out every frame count that was guessed, so that it no longer follows the keys.
void pin_stand_ins(Scenario& scenario, const Mod& mod);

}  // namespace tickscope
