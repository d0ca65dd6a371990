// Works out what a snippet leaves out, by taking the rows of key_needs.ini for each of its keys.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/completion/snippet.h"
#include "base/units.h"

namespace tickscope {

struct AddedLine {
    bool in_art = false;
    std::string section, key, value;
};

// An event, or with no frame a field of the setup. It is as the table spells it, since the subject is not yet known.
struct Cue {
    Tick frame = 0;
    std::string name, value;
};

// What one key needs to happen.
struct Cues {
    std::size_t type = 0;
    bool for_page_key = false;
    bool is_last = false;
    std::vector<Cue> all;
};

class Additions {
public:
    struct Type : SnippetType {
        bool is_new = false;  // The snippet has no section for it.
        bool is_named = false;
        std::vector<SnippetComment> comments;
        std::optional<std::size_t> played_by;
        int more_pictures = 0;
        std::set<std::string> rows_taken;
    };

    Additions(const Snippet& snippet, const SnippetPage& page, bool is_own_example);

    std::vector<Type> types;
    std::vector<AddedLine> lines;
    std::vector<Cues> cues;
    std::size_t lead = 0;           // The type that has the page's key, or else the one that the snippet is about.
    const Key* key = nullptr;       // The page's, if the lead has one of that name.
    const Key* rare_key = nullptr;  // The page's, or one that was added, if not every engine reads it.

    // The type in which the lead is seen.
    std::size_t subject() const;

private:
    // Where a row's steps have got to.
    struct Place {
        std::size_t type, before;
    };

    void choose_lead(const SnippetPage& page);
    void take_comments(std::size_t type);
    void take_written_keys(std::size_t type);
    void list_types();

    void start_from(std::size_t type, bool for_page_key, bool may_choose_subject);
    void take_row(std::size_t type, const std::string& row);
    // False if the rest of the row is about a type that is not there.
    bool take_step(Place& place, std::string_view step);
    bool passes(std::size_t type, std::string_view test) const;
    void need(std::size_t type, std::string_view choices);
    void add_cue(const Place& place, std::string_view step);
    std::optional<std::size_t> owner_of(std::size_t type, std::string_view how);

    void add_line(std::size_t type, std::string_view row, std::string value);
    bool is_withheld(std::size_t type, const Key& wanted) const;
    std::string name_for(std::size_t type, const Key& naming, std::string_view sample) const;
    std::string unused_name(std::string_view wanted) const;
    std::optional<std::string> behaviour_beside(std::size_t type) const;
    void add_named_types(std::size_t type, const Key& naming);
    std::size_t type_called(TypeKind kind, std::string_view id);
    const Key* key_naming(std::size_t owner, std::size_t type) const;

    std::string section_of(std::size_t type, Home home) const;
    std::optional<std::string> value(std::size_t type, const Key& wanted) const;
    std::optional<std::string> value(std::size_t type, std::string_view row) const;

    const Snippet& snippet_;
    bool is_own_example_;
    std::size_t origin_ = 0;  // The type whose key the present rows are taken for.
    bool may_choose_subject_ = false;
};

}  // namespace tickscope
