// Around a completed snippet: the page's key with its value and its effect, and what was added to make it play.
#pragma once

#include "analysis/completion/page_key.h"
#include "ui/panels/side_by_side.h"

namespace tickscope {

// The key's line, marked, with a control for its value.
class PageKeyPanel {
public:
    void follow(std::string key);
    const std::string& key() const { return key_; }

    // False if there is no key, or nothing here reads it.
    bool has_key(const PageState& state) { return effect(state).has_value(); }
    bool is_side_by_side(const PageState& state);
    void draw(PanelContext& context);
    void draw_stages(PanelContext& context, const ImRect& box);

private:
    struct Effect {
        KeyInExample found;
        std::string words;
        std::optional<Tick> acts_in;
        bool stops_the_game = false;
        SideBySide stages;
    };

    std::optional<Effect>& effect(const PageState& state);

    std::string key_;
    std::optional<bool> side_by_side_;  // Empty until the reader has chosen.
    Memo<std::pair<Revision, std::string>, std::optional<Effect>> effect_;
};

bool has_added_lines(const Scenario& scenario);
// One quiet line, which opens.
void draw_added_lines(PanelContext& context, bool& is_open);

// In the full page. It takes a line from the bottom of `box` if only pasted text is open, or a snippet was completed.
void draw_snippet_offer(PanelContext& context, ImRect& box);
// In a key's help. `kind` is that of the type whose key it is.
void draw_key_example_link(PanelContext& context, TypeKind kind, const Key& key);

}  // namespace tickscope
