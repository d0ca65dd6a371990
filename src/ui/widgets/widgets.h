// Our controls. Each draws and describes itself in one call, so the accessible mirror cannot fall behind.
// Labels are always plain text: neither "##" nor "%" means anything in them.
#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <utility>

#include "base/diagnostic.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/mirror.h"
#include "ui/widgets/theme.h"

namespace tickscope {

enum class Look { Raised, Quiet, Primary };

struct Button {
    std::string_view icon;
    std::string_view label;
    std::string_view name;  // For the mirror, and the tooltip of an icon. The default is the label.
    std::string_view hint;  // A tooltip.
    Look look = Look::Raised;
    std::optional<bool> on;
    bool disabled = false;
    float width = 0;
    std::string_view role = "button";
};

struct Field {
    std::string_view name;
    std::string value;
    float width = 64;
    std::string_view placeholder;
    bool is_search = false;    // It reports each keystroke, rather than Enter or leaving it.
    bool takes_focus = false;  // As it appears.
};

// The outcome of one control in one redraw.
struct Touch {
    ImGuiID id = 0;
    ImRect box;
    bool hovered = false;
    bool held = false;
    bool pressed = false;  // By pointer or by keyboard.
    std::string key;       // An arrow, Home, End or Delete, while it has the focus.
};

ImVec2 measure(std::string_view text, Font font, float wrap_width = 0);
// At `at`, cut short with an ellipsis if it is wider than `most_width`.
void draw_text(ImVec2 at, std::string_view text, Font font, ImU32 colour, float most_width = FLT_MAX);
// `align` is from 0 (left, top) to 1 (right, bottom).
void draw_text_in(const ImRect& box, ImVec2 align, std::string_view text, Font font, ImU32 colour);
inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }
inline float room() { return ImGui::GetContentRegionAvail().x; }

// Ends something when it goes out of scope.
template <class End>
class [[nodiscard]] Scope {
public:
    explicit Scope(End end, bool is_open = true) : end_(end), is_open_(is_open) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
        if (is_open_) end_();
    }
    explicit operator bool() const { return is_open_; }

private:
    End end_;
    bool is_open_;
};

// Dear ImGui's own hash forgets what comes before "###", and a user's text may hold that.
inline ImGuiID id_of(std::string_view text) {
    return ImHashData(text.data(), text.size(), ImGui::GetCurrentWindow()->IDStack.back());
}

// Tells apart controls of the same id, as in the rows of a list.
inline auto with_id(std::string_view id) {
    ImGui::PushOverrideID(id_of(id));
    return Scope([] { ImGui::PopID(); });
}

inline auto with_id(int id) {
    ImGui::PushID(id);
    return Scope([] { ImGui::PopID(); });
}

inline auto indented(float width) {
    ImGui::Indent(width);
    return Scope([width] { ImGui::Unindent(width); });
}

class Widgets {
public:
    Mirror mirror;
    Theme theme = theme_for(true);
    bool pressed_with_shift = false;

    // In layout.cpp.
    // The window that every pane lies in.
    static auto whole_screen() {
        begin_whole_screen();
        return Scope([] { ImGui::End(); });
    }
    // Controls within go side by side, and wrap when the line is full.
    auto row() {
        row_items_.push_back(0);
        return Scope([this] { row_items_.pop_back(); });
    }
    // Moves the cursor to where something of this width goes.
    void place(float width);
    // Puts what follows in the row, which is `width` wide in all, at its right end if there is room.
    void push_right(float width);
    void space(float height);
    void rule();
    // A child window with its own scrolling, and a group in the mirror unless the name is empty.
    auto pane(std::string_view id, const MirrorNode& node, const ImRect& box, ImVec2 inset = {padding, padding},
              ImGuiWindowFlags flags = 0) {
        begin_pane(id, node, box, inset, flags);
        return Scope([this, named = !node.name.empty()] { end_pane(named); });
    }
    auto group(std::string_view role, std::string_view name) {
        begin_group(role, name);
        return Scope([this] { mirror.close_group(); });
    }
    // The height of what the current pane holds so far.
    static float height_used();
    // Dragging along `box` changes `size`, by `sign` times the movement.
    void splitter(std::string_view name, const ImRect& box, float sign, float& size, float least, float most);

    // In text.cpp. Wrapped to the pane's width; `paragraph` also puts it in the mirror.
    void text(std::string_view words, Font font, ImU32 colour);
    void paragraph(std::string_view words, Font font, ImU32 colour, std::string_view role = "paragraph");
    // One line, as high as a control.
    void label(std::string_view words, ImU32 colour, Font font = Font::Body);
    void heading(std::string_view words);
    void badge(std::string_view words, ImU32 colour);
    void diagnostic(const Diagnostic& diagnostic, std::string_view role = "paragraph");
    ImU32 colour_of(Severity severity) const;
    static std::string_view icon_of(Severity severity);
    void tooltip(std::string_view words) const;

    // In controls.cpp.
    Touch touch(std::string_view id, const MirrorNode& node, ImVec2 size);
    // The same at a given place, leaving the cursor alone. It lies over any earlier one that allows it.
    Touch touch_at(std::string_view id, const MirrorNode& node, const ImRect& box);
    bool button(std::string_view id, const Button& button);
    static float width_of(const Button& button);
    // Words to click, in a line of text.
    bool text_button(std::string_view id, std::string_view words, Font font, ImU32 colour, MirrorNode node);
    // Each of these gives the new choice when one is made.
    std::optional<int> choice(std::string_view name, std::span<const std::string_view> options, int chosen,
                              float option_width = 0);
    std::optional<int> tabs(std::string_view name, std::span<const std::string> options, int chosen);
    std::optional<bool> toggle(std::string_view name, bool on, bool show_name = true);
    std::optional<std::string> field(std::string_view id, const Field& field);
    std::optional<double> number(std::string_view name, double value, double least, double most, float width = 64);
    std::optional<int> integer(std::string_view name, std::int64_t value, int least, int most, float width = 64);

    // In menus.cpp. `if (auto menu = widgets.menu(...)) { items }`
    // `heading` draws what is not an item, such as a text box, above the items.
    auto menu(std::string_view id, Button opener, float width = 220, const std::function<void()>& heading = {}) {
        return Scope([this] { end_menu(); }, begin_menu(id, opener, width, heading));
    }
    bool item(std::string_view label, std::optional<bool> chosen = std::nullopt, std::string_view remark = {});
    // A menu of options, whose button shows the chosen one.
    std::optional<int> picker(std::string_view name, std::span<const std::string> options, int chosen,
                              Look look = Look::Raised);

    // A text box that was given something it cannot take says so here.
    std::optional<std::string> input_error;

private:
    static void begin_whole_screen();
    void begin_pane(std::string_view id, const MirrorNode& node, const ImRect& box, ImVec2 inset,
                    ImGuiWindowFlags flags);
    void scroll_by_keys();
    void end_pane(bool named);
    void begin_group(std::string_view role, std::string_view name);
    bool begin_menu(std::string_view id, Button opener, float width, const std::function<void()>& heading);
    void end_menu();
    void describe(ImGuiID id, const MirrorNode& node, const ImRect& box);

    std::vector<int> row_items_;  // -1 where a pane or menu has started afresh inside a row.
};

}  // namespace tickscope
