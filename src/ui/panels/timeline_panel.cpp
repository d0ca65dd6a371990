#include "ui/panels/timeline_panel.h"

#include <bit>

#include "page_state/workspace_changes.h"

namespace tickscope {
namespace {

constexpr double usual_frames_shown = 300;
constexpr double fewest_frames_shown = 8;
constexpr float ruler_height = 32;
constexpr float lane_height = 28;

// "ActiveTwo" for ActiveAnimTwo, where there is little room.
std::string without_anim(std::string name) {
    const std::size_t at = name.find("Anim");
    return at == std::string::npos ? name : name.erase(at, 4);
}

}  // namespace

// An endless subject is followed a good way past whatever is in view, in doublings so that this is seldom redone.
const Timeline& TimelinePanel::timeline(const PageState& state, bool in_full) {
    const Playback& playback = state.player().selection()->playback;
    const Tick in_view = std::max({playback.world().frame + 64, last_event_frame(playback.simulation().script()) + 128,
                                   static_cast<Tick>(from_ + frames_shown_) + 1, Tick{1000}});
    const Tick horizon = std::min(state.project().scenario().frames.value_or(
                                      static_cast<Tick>(std::bit_ceil(static_cast<std::uint64_t>(in_view)))),
                                  most_game_frames);
    // Far into a structure's life, only the stretches around the view and the present frame are recorded.
    constexpr Tick stretch = 256;
    constexpr Tick longest_recorded_whole = 4096;
    if (in_full || horizon <= longest_recorded_whole || !state.player().selection()->kind().facts.stays_for_ever) {
        return timeline_.get({state.player().revision(), horizon},
                             [&] { return timeline_of(playback.simulation(), horizon); });
    }
    const Tick frame = playback.world().frame;
    const auto shown = static_cast<Tick>(frames_shown_) + 1;
    // A view that playback has left is about to be turned to it.
    const bool stays = frame_.has_seen(frame) || std::abs(static_cast<double>(frame) - from_) <= frames_shown_;
    const Tick view = stays ? static_cast<Tick>(from_) : frame;
    const Tick first = std::max<Tick>(std::min(view, frame) - shown, 0) / stretch * stretch;
    const Tick last = ((std::max(view, frame) + shown) / stretch + 1) * stretch;
    return stretch_.get({state.player().revision(), horizon, first, last},
                        [&] { return timeline_between(playback, first, last, horizon); });
}

std::optional<std::size_t> TimelinePanel::chosen_index(std::span<const Event> events) const {
    const auto found = chosen_event_ ? std::ranges::find(events, *chosen_event_) : events.end();
    return found == events.end() ? std::nullopt : std::optional<std::size_t>(found - events.begin());
}

void TimelinePanel::delete_event(PanelContext& context, std::size_t index) {
    context.send(DeleteEvent{index});
    chosen_event_.reset();
}

void TimelinePanel::jump_to_mark(PanelContext& context, int direction) {
    if (const auto frame =
            next_mark(timeline(context.state, true), context.selection()->playback.world().frame, direction))
        context.send(PauseAt{*frame});
}

void TimelinePanel::follow_playback(const PageState& state, const Timeline& whole) {
    const Tick frame = state.player().selection()->playback.world().frame;
    if (!zoomed_by_user_ && !ImGui::IsMouseDown(0)) {
        const auto last = static_cast<double>(whole.last_frame);
        frames_shown_ = last < 2 * usual_frames_shown ? std::max(last + 2, fewest_frames_shown) : usual_frames_shown;
        if (frames_shown_ > last) from_ = 0;
    }
    // It turns the page when playback leaves the view, and otherwise stays where the user put it.
    const auto now = static_cast<double>(frame);
    if (frame_.changed(frame) && (now < from_ || now > from_ + frames_shown_)) from_ = now - frames_shown_ / 10;
    from_ = std::clamp(from_, 0.0, std::max(static_cast<double>(whole.last_frame) + 2 - frames_shown_ / 2, 0.0));
}

void TimelinePanel::zoom(double factor, double around) {
    const double shown = std::clamp(frames_shown_ * factor, fewest_frames_shown, static_cast<double>(most_game_frames));
    from_ = around - (around - from_) * shown / frames_shown_;
    frames_shown_ = shown;
    zoomed_by_user_ = true;
}

void TimelinePanel::draw_tools(PanelContext& context, const WallClock& clock) {
    Widgets& widgets = context.widgets;
    const Playback& playback = context.selection()->playback;
    const auto now = static_cast<double>(playback.world().frame);
    const auto row = widgets.row();
    if (widgets.button("previous", {.icon = icon::left, .name = "Previous mark", .hint = "Previous mark ([)"}))
        jump_to_mark(context, -1);
    if (widgets.button("next", {.icon = icon::right, .name = "Next mark", .hint = "Next mark (])"}))
        jump_to_mark(context, 1);
    if (widgets.button("out", {.icon = icon::minus, .name = "Show more game frames"})) zoom(2, now);
    if (widgets.button("in", {.icon = icon::plus, .name = "Show fewer game frames"})) zoom(0.5, now);
    if (widgets.button("measure", {.label = "Measure",
                                   .hint = "Then drag over the tracks. Shift and drag does the same.",
                                   .on = measuring_})) {
        measuring_ = !measuring_;
        measured_.reset();
    }
    if (const auto menu = widgets.menu(
            "add", {.label = "Change speed here", .hint = "Adds an event. So do the buttons under the stage."}, 260)) {
        for (GameSpeed speed = 0; speed <= slowest_speed; ++speed) {
            if (widgets.item(describe_speed(*context.scenario().engine, speed, context.scenario().mode)))
                context.send(TriggerEvent{{0, speed_action, speed}});
        }
    }
    const std::vector<Event>& events = playback.simulation().script().events;
    const std::optional<std::size_t> chosen = chosen_index(events);
    if (chosen && widgets.button("delete", {.icon = icon::close,
                                            .label = "Delete " + event_label(events[*chosen]),
                                            .name = "Delete the event"})) {
        delete_event(context, *chosen);
    }
    if (!measured_) return;
    const auto [from, to] = std::minmax(measured_->first, measured_->second);
    const std::string words =
        text_of("{} to {}: {} = {}", from, to, count_of(to - from, "game frame"),
                quantity_text(clock.seconds_at(static_cast<double>(to)) - clock.seconds_at(static_cast<double>(from)),
                              Unit::Seconds));
    widgets.label(words, widgets.theme.violet);
    widgets.mirror.add(ImGui::GetID("measured"), {"status", words}, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

void TimelinePanel::handle_input(PanelContext& context, const Touch& touch) {
    const ImGuiIO& io = ImGui::GetIO();
    const Tick now = context.selection()->playback.world().frame;
    if (touch.held) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        const Tick pointed = frame_at(ImClamp(io.MousePos.x, left_, left_ + width_));
        if (measuring_ || context.widgets.pressed_with_shift) {
            measured_ = {frame_at(io.MouseClickedPos[0].x), pointed};
        } else if (pointed != now || context.state.player().transport().playing) {
            context.send(PauseAt{pointed});
        }
    }
    if (touch.key == "ArrowLeft" || touch.key == "ArrowRight") {
        const Tick next = std::max<Tick>(now + (touch.key == "ArrowLeft" ? -1 : 1), 0);
        if (measuring_) measured_ = {measured_ ? measured_->first : now, next};
        context.send(PauseAt{next});
    }
    if (!touch.hovered) return;
    if (io.MouseWheel != 0) zoom(std::pow(0.8, io.MouseWheel), exact_frame_at(io.MousePos.x));
    from_ -= io.MouseWheelH * frames_shown_ / 20;
}

void TimelinePanel::draw_pan_bar(PanelContext& context, const Timeline& whole, const ImRect& box) {
    const double length = std::max(static_cast<double>(whole.last_frame), from_ + frames_shown_);
    const Touch bar = context.widgets.touch_at(
        "pan",
        {.role = "slider", .name = "First game frame in view", .range = {{0, std::round(from_), std::round(length)}}},
        box);
    const auto x_at = [&](double frame) { return ImLerp(box.Min.x, box.Max.x, static_cast<float>(frame / length)); };
    canvas().AddRectFilled({x_at(from_), box.Min.y + 4},
                           {std::max(x_at(from_ + frames_shown_), x_at(from_) + 12), box.Max.y - 3},
                           bar.hovered || bar.held ? context.widgets.theme.faint : context.widgets.theme.hovered, 3);
    if (bar.held) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        from_ += ImGui::GetIO().MouseDelta.x / box.GetWidth() * length;
    }
    if (bar.key == "ArrowLeft" || bar.key == "ArrowRight") from_ += frames_shown_ / (bar.key == "ArrowLeft" ? -4 : 4);
}

void TimelinePanel::draw(PanelContext& context, bool with_tools) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Theme& theme = widgets.theme;
    if (subject_.changed(state.project().subject_revision())) {
        *this = {};
        subject_ = Watch(state.project().subject_revision());
    }
    const Playback& playback = state.player().selection()->playback;
    const WallClock clock(playback.simulation(), state.project().scenario().mode);
    if (with_tools) draw_tools(context, clock);
    const Timeline& whole = timeline(state);
    follow_playback(state, whole);

    ImRect box = rest_of_pane();
    box.Max += ImVec2(padding, padding) - ImVec2(2, 2);
    const float names_width = box.GetWidth() < 500 ? 72 : 130;
    left_ = box.Min.x + names_width;
    width_ = std::max(box.Max.x - padding - left_, 1.0F);
    const auto lanes_of = [&](const ImRect& strip) {
        return ImRect({left_, strip.Min.y}, {left_ + width_, strip.Max.y});
    };
    const auto overlay = [&](const ImRect& lanes) {
        canvas().PushClipRect(lanes.Min - ImVec2(1, 0), lanes.Max, true);
        if (measured_)
            canvas().AddRectFilled({x_of(measured_->first), lanes.Min.y}, {x_of(measured_->second), lanes.Max.y},
                                   with_alpha(theme.violet, 0.25F));
        const float x = std::floor(x_of(playback.world().frame));
        canvas().AddRectFilled({x - 1, lanes.Min.y}, {x + 1, lanes.Max.y}, theme.text);
        canvas().PopClipRect();
    };
    draw_pan_bar(context, whole, lanes_of(cut_bottom(box, 12)));
    const ImRect ruler = cut_top(box, ruler_height);
    draw_text(ruler.Min, names_width < 100 ? "time" : "game frames", Font::Small, theme.faint);
    draw_text(ruler.Min + ImVec2(0, 14), "seconds", Font::Small, theme.faint);
    draw_ruler(theme, clock, lanes_of(ruler));
    const auto now = static_cast<double>(playback.world().frame);
    handle_input(context, widgets.touch_at("ruler",
                                           {.role = "slider",
                                            .name = "Timeline",
                                            .range = {{0, now, std::max(now, static_cast<double>(whole.last_frame))}},
                                            .detail = text_of(R"({{"from":{},"frames":{}}})", from_, frames_shown_)},
                                           lanes_of(ruler)));
    overlay(lanes_of(ruler));

    // Over the tracks the wheel zooms; over their names it scrolls.
    const auto pane = widgets.pane("tracks", {}, box, {0, 0},
                                   ImGui::GetIO().MousePos.x > left_ ? ImGuiWindowFlags_NoScrollWithMouse : 0);
    const auto add_lane = [&](std::string_view name, Font font, ImU32 colour) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ImGui::Dummy({1, lane_height - gap});
        draw_text_in({at, {left_ - gap, at.y + lane_height}}, {0, 0.6F}, name, font, colour);
        return lanes_of({at, at + ImVec2(0, lane_height)});
    };
    if (!playback.simulation().script().events.empty())
        draw_events(context, add_lane("events", Font::Small, theme.faint));
    for (int index = 0; const Track& track : whole.tracks) {
        const auto scope = with_id(index++);
        const ImRect lane = add_lane(names_width < 100 && track.slot ? without_anim(track.name) : track.name,
                                     Font::MonoSmall, track.kind == Track::Kind::Subject ? theme.text : theme.dim);
        if (!lane.Overlaps(box)) continue;
        widgets.mirror.add(ImGui::GetID("track"), {"paragraph", "Track: " + track.name}, lane);
        draw_track(context, track, lane);
    }
    if (whole.left_out > 0)
        widgets.paragraph(text_of("And {} more, which have no track.", whole.left_out), Font::Small, theme.faint);
    if (whole.cut_short)
        widgets.paragraph(text_of("There is too much to follow beyond game frame {}.", whole.last_frame), Font::Small,
                          theme.faint);
    handle_input(context, widgets.touch_at("lanes", {}, lanes_of(box)));
    overlay(lanes_of(box));
}

}  // namespace tickscope
