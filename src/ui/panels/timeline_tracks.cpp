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

void TimelinePanel::handle_event_input(PanelContext& context, const Touch& touch, std::size_t index,
                                       const Event& event) {
    const bool chosen = chosen_event_ == index;

    if (touch.held) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        chosen_event_ = index;
        if (ImGui::IsMouseDragging(0))
            dragged_to_ =
                std::max<Tick>(event.frame + std::lround(ImGui::GetMouseDragDelta().x * frames_shown_ / width_), 1);
    } else if (chosen && dragged_to_) {
        context.send(MoveEvent{index, *dragged_to_});
        dragged_to_.reset();
        chosen_event_.reset();
    }
    if (touch.pressed) context.send(PauseAt{event.frame});
    if (touch.key == "ArrowLeft" || touch.key == "ArrowRight")
        context.send(MoveEvent{index, event.frame + (touch.key == "ArrowLeft" ? -1 : 1)});
    if (touch.key == "Delete" || (chosen && context.shortcut == "Delete")) delete_event(context, index);
}

void TimelinePanel::draw_events(PanelContext& context, const ImRect& lane) {
    const Theme& theme = context.widgets.theme;
    const std::vector<Event>& events = context.selection()->playback.simulation().script().events;
    ImGui::PushClipRect(lane.Min, lane.Max, true);
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        const bool chosen = chosen_event_ == index;
        const std::string label = event_label(event);
        const float x = std::floor(x_of(chosen ? dragged_to_.value_or(event.frame) : event.frame));
        const float next = index + 1 < events.size() && !dragged_to_ ? x_of(events[index + 1].frame) - 1 : FLT_MAX;
        const ImRect flag({x, lane.Min.y + 5},
                          {std::max(std::min(x + measure(label, Font::Small).x + 12, next), x + 8), lane.Max.y - 2});
        if (!flag.Overlaps(lane) && !chosen) continue;
        const auto scope = with_id(static_cast<int>(index));
        const Touch touch =
            context.widgets.touch_at("event",
                                     {.role = "slider",
                                      .name = "Event: " + label,
                                      .range = {{1, static_cast<double>(event.frame),
                                                 static_cast<double>(std::max(event.frame, most_game_frames))}}},
                                     flag);
        canvas().AddRectFilled(flag.Min, flag.Max, chosen || touch.hovered ? theme.hovered : theme.raised, 4,
                               ImDrawFlags_RoundCornersRight);
        canvas().AddRectFilled(flag.Min, {x + 2, lane.Max.y}, theme.warning);
        draw_text_in({flag.Min + ImVec2(6, 0), flag.Max}, {0, 0.5F}, label, Font::Small, theme.text);
        context.widgets.tooltip(text_of("{}, in game frame {}. Drag to move it.", label, event.frame));

        handle_event_input(context, touch, index, event);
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
        if (cell.GetWidth() < 7) continue;
        std::string words = span_words(span);
        if (span.file && cell.GetWidth() > 150) words += text_of("  {}{}", span.label, span.damaged ? ", damaged" : "");
        if (measure(words, Font::MonoSmall).x <= cell.GetWidth()) {
            draw_text_in({cell.Min + ImVec2(cell.GetWidth() > 150 ? 6 : 0, 0), cell.Max},
                         {cell.GetWidth() > 150 ? 0 : 0.5F, 0.5F}, words, Font::MonoSmall, theme.text);
        }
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
        context.send(PauseAt{frame});
        context.wants_calculation = true;
    }
}

}  // namespace tickscope
