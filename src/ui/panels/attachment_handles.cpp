#include "ui/panels/attachment_handles.h"

#include "base/narrow.h"
#include "kinds/building/structure_sprites.h"
#include "ui/panels/stage_overlay.h"

namespace tickscope {
namespace {

constexpr float least_handle_size = 24;

Pixel whole_pixels(ImVec2 distance) {
    return {static_cast<int>(std::round(distance.x)), static_cast<int>(std::round(distance.y))};
}

void write_offsets(PanelContext& context, const MovablePart& part, Pixel to, std::string undo_group) {
    KeyChanges changes;
    if (to.x != **part.x) changes.push_back({part.x->key, value_text(to.x)});
    if (to.y != **part.y) changes.push_back({part.y->key, value_text(to.y)});
    if (changes.empty()) return;
    auto edits = set_keys(context.mod(), context.selection()->type, changes);
    edits ? context.send(ApplyEdits{std::move(*edits), std::move(undo_group)})
          : context.send(ShowMessage{edits.error()});
}

}  // namespace

bool AttachmentHandles::draw_handle(PanelContext& context, const Camera& camera, const ImRect& box,
                                    const MovablePart& part) {
    const Pixel now{**part.x, **part.y};
    const std::string words = text_of("{}={} {}={} in {} [{}]", part.x->key->name, now.x, part.y->key->name, now.y,
                                      is_in_art(part.x->key->home) ? "art" : "rules",
                                      section_for(context.mod(), context.selection()->type, *part.x->key));
    ImRect outline(camera.on_screen(box, part.area.least), camera.on_screen(box, part.area.most));
    outline.Expand(ImMax((ImVec2(least_handle_size, least_handle_size) - outline.GetSize()) / 2, {0, 0}));
    const auto scope = with_id(part.slot);
    const auto across = static_cast<double>(now.x);
    const Touch handle =
        context.widgets.touch_at(std::to_string(presses_),
                                 {.role = "slider",
                                  .name = text_of("Position of {}", part.slot),
                                  .value = words,
                                  .range = {{std::min(across, -1024.0), across, std::max(across, 1024.0)}},
                                  .takes_focus = takes_focus_ && chosen_ == part.slot},
                                 outline);
    Pixel from = now;
    Pixel by = whole_pixels(arrow_direction(handle.key));
    if (handle.held) {
        if (!std::exchange(is_held_, true)) held_from_ = now;
        const ImGuiIO& io = ImGui::GetIO();
        from = held_from_;
        if (ImGui::IsMouseDragging(0, 3))
            by = whole_pixels((ImClamp(io.MousePos, box.Min, box.Max) - io.MouseClickedPos[0]) / camera.scale());
    }
    const bool is_moving = handle.held || by != Pixel{};
    if (is_moving) chosen_ = part.slot;
    if (handle.hovered || chosen_ == part.slot) {
        canvas().AddRect(outline.Min, outline.Max, stage_theme().accent, 3);
        const float half = measure(words, Font::Small).x / 2 + 8;
        draw_caption(
            ImClamp({outline.GetCenter().x, outline.Max.y + 4}, box.Min + ImVec2(half, 0), box.Max - ImVec2(half, 56)),
            {0.5F, 0}, words, stage_theme().accent, box.GetWidth());
    }
    if (handle.hovered || handle.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    write_offsets(context, part, {add32(from.x, by.x), add32(from.y, by.y)},
                  handle.held ? text_of("drag {}", presses_) : "");
    return is_moving;
}

bool AttachmentHandles::draw(PanelContext& context, const Camera& camera, const ImRect& box) {
    const AnyActor& subject = context.selection()->playback.world().subject;
    if (!subject) return false;
    // The canvas takes the pointer, so a press gives nothing the keyboard. The mirror focuses an element that is new.
    takes_focus_ = is_held_ && !ImGui::IsMouseDown(0);
    if (takes_focus_) {
        is_held_ = false;
        ++presses_;
    }
    if (ImGui::IsMouseClicked(0) || context.shortcut.starts_with("Arrow") || context.shortcut == "Escape") chosen_ = {};

    std::vector<MovablePart> parts = movable_parts(context.mod(), *subject.get(), context.state.pictures().art());
    // Of two under the pointer the earlier wins, and a small one may lie wholly within a large one.
    bool is_moving = false;
    while (!parts.empty()) {
        const auto smallest = std::ranges::min_element(
            parts, {}, [](const MovablePart& part) { return part.area.width() + part.area.height(); });
        is_moving = draw_handle(context, camera, box, *smallest) || is_moving;
        parts.erase(smallest);
    }
    return is_moving;
}

}  // namespace tickscope
