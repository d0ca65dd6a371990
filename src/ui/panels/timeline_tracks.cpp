// The timeline's ruler, events, tracks and marks.
#include "ui/panels/plot.h"
#include "ui/panels/timeline_panel.h"

namespace tickscope {
namespace {

constexpr float mark_reach = 5;

ImU32 colour_of(const Theme& theme, const TrackSpan& span) {
    if (span.state != TrackSpan::State::Running || (span.file && span.picture == nothing_drawn)) return theme.faint;
    if (span.damaged) return theme.warning;
    return span.is_buildup ? theme.violet : theme.accent;
}

std::string span_words(const TrackSpan& span) {
    if (span.state == TrackSpan::State::Paused) return "paused";
    if (!span.file) return std::string(span.label);
    if (span.picture == nothing_drawn) return "–";
    return text_of("{}{}", span.picture, span.state == TrackSpan::State::Frozen ? " frozen" : "");
}

// Reading upwards, and as much smaller as it must be to fit the cell's height.
void draw_sideways(const ImRect& cell, const std::string& words, ImU32 colour) {
    constexpr Font font = Font::MonoTiny;
    const float size = std::floor(size_of(font) * std::min((cell.GetHeight() + 1) / measure(words, font).x, 1.0F));
    const ImVec2 extent = face_of(font)->CalcTextSizeA(size, FLT_MAX, 0, words.c_str());
    // It is drawn from the top left corner of what shows, lest it be clipped, and then turned into place.
    const ImVec2 from = ImFloor(canvas().GetClipRectMin()) + ImVec2(1, 1);
    const ImVec2 corner = ImFloor(cell.GetCenter() + ImVec2(-extent.y, extent.x) / 2 + ImVec2(0.5F, 0.5F));
    const int first = canvas().VtxBuffer.Size;
    canvas().AddText(face_of(font), size, from, colour, words.c_str());
    ImGui::ShadeVertsTransformPos(&canvas(), first, canvas().VtxBuffer.Size, from, 0, -1, corner);
}

void draw_span_words(const Theme& theme, const TrackSpan& span, const ImRect& cell) {
    const bool is_wide = cell.GetWidth() > 150;
    const std::string words = span_words(span);
    const std::string in_full =
        span.file && is_wide ? text_of("{}  {}{}", words, span.label, span.damaged ? ", damaged" : "") : words;
    if (is_wide) {
        draw_text_in({cell.Min + ImVec2(6, 0), cell.Max}, {0, 0.5F}, in_full, Font::MonoSmall, theme.text);
    } else if (measure(words, Font::MonoSmall).x <= cell.GetWidth()) {
        draw_text_in(cell, {0.5F, 0.5F}, words, Font::MonoSmall, theme.text);
    } else if (span.file && span.picture != nothing_drawn) {
        draw_sideways(cell, std::to_string(span.picture), theme.text);
    }
}

// Each kind has its own shape as well as its colour.
void draw_mark_shape(const Theme& theme, MarkKind kind, ImVec2 at, bool lit) {
    const float size = lit ? 5.5F : 4;
    switch (kind) {
    case MarkKind::Rescale: return canvas().AddNgonFilled(at, size + 1, theme.violet, 4);
    case MarkKind::Loop: return canvas().AddCircle(at, size - 1, theme.dim, 0, 1.5F);
    case MarkKind::Damage:
        return canvas().AddTriangleFilled(at + ImVec2(0, -size), at + ImVec2(size, size), at + ImVec2(-size, size),
                                          theme.warning);
    case MarkKind::Crash:
        return draw_text_in({at - ImVec2(10, 10), at + ImVec2(10, 14)}, {0.5F, 0.5F}, icon::error, Font::Body,
                            theme.error);
    case MarkKind::Pause:
    case MarkKind::Removal:
        return canvas().AddRectFilled(at - ImVec2(size - 1, size - 1), at + ImVec2(size - 1, size - 1),
                                      kind == MarkKind::Pause ? theme.warning : theme.dim);
    default: return canvas().AddNgonFilled(at, size + 0.5F, theme.text, 3);
    }
}

}  // namespace

void TimelinePanel::draw_ruler(const Theme& theme, const WallClock& clock, const ImRect& box) const {
    canvas().PushClipRect(box.Min, box.Max, true);
    const auto step = static_cast<Tick>(round_step(std::max(frames_shown_ * 64 / width_, 1.0)));
    for (Tick frame = static_cast<Tick>(from_) / step * step; x_of(frame) < box.Max.x; frame += step) {
        const float x = std::floor(x_of(frame));
        canvas().AddLine({x, box.Min.y}, {x, box.Max.y}, theme.hovered);
        draw_text({x + 4, box.Min.y}, std::to_string(frame), Font::MonoSmall, theme.dim);
        draw_text({x + 4, box.Min.y + 14}, text_of("{:.2f}", clock.seconds_at(static_cast<double>(frame))),
                  Font::MonoSmall, theme.faint);
    }
    canvas().PopClipRect();
}

void TimelinePanel::move_event(PanelContext& context, std::size_t index, Tick frame) {
    chosen_event_ = context.selection()->playback.simulation().script().events[index];
    chosen_event_->frame = std::clamp<Tick>(frame, 1, most_game_frames);
    context.send(MoveEvent{index, frame});
}

void TimelinePanel::handle_event_input(PanelContext& context, const Touch& touch, std::size_t index, bool chosen) {
    const std::vector<Event>& events = context.selection()->playback.simulation().script().events;
    const Tick frame = events[index].frame;
    if (touch.held) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        if (ImGui::IsMouseDragging(0))
            drag_ = {index,
                     std::max<Tick>(frame + std::lround(ImGui::GetMouseDragDelta().x * frames_shown_ / width_), 1)};
    } else if (drag_ && drag_->index == index) {
        move_event(context, index, std::exchange(drag_, {})->to);
        hands_over_focus_ = true;
    } else if (touch.pressed) {
        context.send(PauseAt{frame});
        chosen_event_ = events[index];
        hands_over_focus_ = true;
    }
    if (touch.key == "ArrowLeft" || touch.key == "ArrowRight") {
        const bool left = touch.key == "ArrowLeft";
        move_event(context, index, frame + (left ? -1 : 1));
        const std::size_t neighbour = left ? index - 1 : index + 1;
        hands_over_focus_ = neighbour < events.size() && events[neighbour].frame == frame;
    }
    if (touch.key == "Delete" || (chosen && context.shortcut == "Delete")) delete_event(context, index);
}

void TimelinePanel::draw_events(PanelContext& context, const ImRect& lane) {
    const Theme& theme = context.widgets.theme;
    const std::vector<Event>& events = context.selection()->playback.simulation().script().events;
    const std::optional<std::size_t> chosen_one = chosen_index(events);
    const bool hands_over_focus = std::exchange(hands_over_focus_, false);
    flags_edition_ += hands_over_focus ? 1 : 0;
    const auto edition = with_id(text_of("flags {}", flags_edition_));
    ImGui::PushClipRect(lane.Min, lane.Max, true);
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        const bool dragged = drag_ && drag_->index == index;
        const bool chosen = chosen_one == index;
        const std::string label = event_label(event);
        const float x = std::floor(x_of(dragged ? drag_->to : event.frame));
        const float next = index + 1 < events.size() && !drag_ ? x_of(events[index + 1].frame) - 1 : FLT_MAX;
        const ImRect flag({x, lane.Min.y + 5},
                          {std::max(std::min(x + measure(label, Font::Small).x + 12, next), x + 8), lane.Max.y - 2});
        if (!flag.Overlaps(lane) && !chosen && !dragged) continue;
        const auto scope = with_id(static_cast<int>(index));
        const Touch touch =
            context.widgets.touch_at("event",
                                     {.role = "slider",
                                      .name = "Event: " + label,
                                      .range = {{1, static_cast<double>(event.frame),
                                                 static_cast<double>(std::max(event.frame, most_game_frames))}},
                                      .takes_focus = chosen && hands_over_focus},
                                     flag);
        canvas().AddRectFilled(flag.Min, flag.Max, chosen || dragged || touch.hovered ? theme.hovered : theme.raised, 4,
                               ImDrawFlags_RoundCornersRight);
        canvas().AddRectFilled(flag.Min, {x + 2, lane.Max.y}, theme.warning);
        draw_text_in({flag.Min + ImVec2(6, 0), flag.Max}, {0, 0.5F}, label, Font::Small, theme.text);
        context.widgets.tooltip(
            text_of("{}, in game frame {}. Drag it, or click it and press the arrow keys.", label, event.frame));

        handle_event_input(context, touch, index, chosen);
    }
    ImGui::PopClipRect();
}

void TimelinePanel::draw_track(PanelContext& context, const Track& track, const ImRect& lane) const {
    const Theme& theme = context.widgets.theme;
    canvas().PushClipRect(lane.Min, lane.Max, true);
    float drawn_to = -FLT_MAX;
    const auto first = std::ranges::upper_bound(track.spans, static_cast<Tick>(from_), {}, &TrackSpan::to);
    for (const TrackSpan& span : std::span(first, track.spans.end())) {
        const float left = std::floor(std::max(x_of(span.from), lane.Min.x));
        const float right = std::floor(std::min(x_of(span.to), lane.Max.x + 4));
        if (left > lane.Max.x) break;
        // Zoomed far out, many spans share a pixel.
        if (right <= drawn_to) continue;
        drawn_to = right;
        const ImRect cell({left, lane.Min.y + 10},
                          {std::max(right - (right - left > 3 ? 1.0F : 0.0F), left + 1), lane.Max.y - 1});
        canvas().AddRectFilled(cell.Min, cell.Max,
                               with_alpha(colour_of(theme, span), span.picture % 2 == 0 ? 0.2F : 0.32F), 2);
        // Damage is underlined as well as coloured.
        if (span.damaged) canvas().AddRectFilled({cell.Min.x, cell.Max.y - 2}, cell.Max, theme.warning);
        if (cell.GetWidth() >= 7) draw_span_words(theme, span, cell);
    }
    canvas().PopClipRect();
    draw_marks(context, track, lane);
}

void TimelinePanel::draw_marks(PanelContext& context, const Track& track, const ImRect& lane) const {
    float free_from = -FLT_MAX;
    const auto end = track.marks.end();
    for (auto mark = std::ranges::lower_bound(track.marks, static_cast<Tick>(std::ceil(from_)), {}, &Mark::frame);
         mark != end && x_of(mark->frame) <= lane.Max.x;) {
        // The marks of one game frame make one, in the shape of the most telling.
        const Tick frame = mark->frame;
        const std::span together(mark, std::ranges::upper_bound(mark, end, frame, {}, &Mark::frame));
        mark += std::ssize(together);
        const ImVec2 at(std::floor(x_of(frame)), lane.Min.y + 5);
        if (at.x - mark_reach < free_from && together.back().kind != MarkKind::Crash) continue;
        std::vector<std::string> labels;
        MarkKind kind = MarkKind::Start;
        for (const Mark& each : together) {
            if (each.kind == MarkKind::Event) continue;
            labels.push_back(each.label);
            kind = std::max(kind, each.kind);
        }
        if (labels.empty()) continue;
        free_from = at.x + mark_reach;
        const auto scope = with_id(static_cast<int>(frame));
        const std::string name = text_of("{}, game frame {}: {}", track.name, frame, joined(labels, "; "));
        const Touch touch = context.widgets.touch_at("mark", {track.kind == Track::Kind::Particle ? "" : "link", name},
                                                     {at - ImVec2(mark_reach, 5), at + ImVec2(mark_reach, 8)});
        draw_mark_shape(context.widgets.theme, kind, at, touch.hovered);
        context.widgets.tooltip(name);
        if (!touch.pressed) continue;
        track.slot ? context.send(ExplainSlotAt{frame, *track.slot}) : context.send(PauseAt{frame});
        context.wants_calculation = true;
    }
}

}  // namespace tickscope
