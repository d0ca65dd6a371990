// The canvas has no DOM, so every control also describes itself here, and web/ keeps a matching transparent element.
// Keyboards, screen readers and browser tests all go through those elements.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tickscope {

struct MirrorNode {
    std::string_view role;  // An ARIA role.
    std::string name;
    std::string value;       // A text box's text, a link's address, or a slider's position in words.
    std::optional<bool> on;  // Checked or selected.
    bool disabled = false;
    std::optional<std::array<double, 3>> range;  // Least, now and most.
    std::string detail;                          // Becomes data-detail.
    bool takes_focus = false;                    // As it appears.
};

// What someone did to an element: "activate", "focus", "key" with the key's name, or "text" with the new text.
struct MirrorAction {
    ImGuiID id;
    std::string kind;
    std::string text;
};

class Mirror {
public:
    void begin_redraw();
    // The nodes as a JSON array, if they differ from the last redraw's.
    std::optional<std::string> end_redraw();

    void add(ImGuiID id, const MirrorNode& node, const ImRect& box);
    // Nodes added between these two are the group's children.
    void open_group(ImGuiID id, const MirrorNode& node, const ImRect& box);
    void close_group();
    bool is_in(std::string_view role) const { return !groups_.empty() && groups_.back().second == role; }

    void receive(MirrorAction action) { incoming_.push_back(std::move(action)); }
    bool has_actions() const { return !incoming_.empty(); }
    // The text of the action of that kind on that element in this redraw, if there is one.
    std::optional<std::string> action(ImGuiID id, std::string_view kind) const;

private:
    std::string nodes_, last_sent_;
    std::vector<std::pair<ImGuiID, std::string_view>> groups_;  // With their roles.
    // One for each redraw, so that each finds the page as the one before left it.
    std::vector<MirrorAction> incoming_;
    std::optional<MirrorAction> current_;
};

// A JSON string. Quicker than building a Json value for each of a few hundred nodes in each redraw.
void append_json_string(std::string& json, std::string_view text);

}  // namespace tickscope
