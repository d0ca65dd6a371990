// Reads a fragment of INI text as its author meant it: each file's role, and the types that its sections describe.
#pragma once

#include <string>
#include <vector>

#include "analysis/completion/comments.h"
#include "analysis/completion/key_needs.h"
#include "scenario/file_roles.h"

namespace tickscope {

// What the page around a snippet tells.
struct SnippetPage {
    std::string key;
    std::string scope;       // The kinds that this part of the page is about, in its own words.
    std::string first_file;  // The block whose button was pressed.
};

struct SnippetType {
    TypeKind kind = global_kind;
    std::string id;
    std::string actions;  // For a soldier of whom the snippet has only this section.
};

class Snippet {
public:
    Snippet(std::vector<IniLayer> given, const Profile& engine, SnippetPage page);

    // With their roles settled.
    std::vector<IniLayer> files;
    // In the order of their sections, starting with the page's first file.
    std::vector<SnippetType> types;

    // The section's headers on that side, with those of its parents first.
    std::vector<SectionPart> headers(bool in_art, std::string_view section) const;
    // The line that wins. A slip in the key's spelling counts, since the slip may be the example's point.
    const IniEntry* line(TypeKind kind, const Key& key, std::string_view section) const;
    std::vector<SnippetComment> comments(const SnippetType& type) const;
    std::string_view image_of(const SnippetType& type) const;
    bool lists(TypeKind kind, std::string_view id) const;

private:
    std::optional<TypeKind> best_kind(const SectionPart& header, bool in_rules, bool in_art) const;
    int fit(TypeKind kind, std::span<const SectionPart> sections, bool in_rules, bool in_art) const;
    bool only_names_art(const SectionPart& header) const;
    Role role_by_keys(const IniLayer& layer) const;
    void find_types();
    void take_section(const SectionPart& header, bool in_rules, bool in_art);
    void note_names();
    void put_in_order();

    SnippetPage page_;
    Layers layers_;
    std::vector<SnippetType> named_;  // By a list or a key.
};

}  // namespace tickscope
