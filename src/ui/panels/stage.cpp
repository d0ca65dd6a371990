#include "ui/panels/stage.h"

#include "model/shape_files.h"
#include "sim/companions.h"
#include "timing/course.h"
#include "ui/panels/stage_overlay.h"

namespace tickscope {
namespace {

constexpr float largest_fitted_scale = 4;
constexpr int largest_zoom = 32;
constexpr float farthest_pan = 100000;
constexpr Leptons target_key_step = 32;

// Says which of the pictures are not the real ones.
std::string stand_in_caption(const PageState& state) {
    std::vector<std::string> parts;
    bool assumed = false;
    bool has_path = false;
    const Mod& mod = state.project().mod();
    for (const TypeId type : types_played_with(state.project().mod(), state.player().selection()->type)) {
        assumed = assumed || std::ranges::any_of(shape_files_of(state.project().mod(), type), &ShapeFile::assumed);
        has_path = has_path || mod.kind_of(type).has_path(mod, type.index);
    }
    if (assumed) parts.emplace_back("Numbered stand-ins for missing art; picture counts assumed");
    if (!assumed && state.project().scenario().shapes && !state.project().workspace().has_art())
        parts.emplace_back("Numbered stand-ins: this scenario has picture counts, not art");
    const Selection& selection = *state.player().selection();
    if (std::string own = selection.kind().stage_caption(mod, selection.type.index); !own.empty())
        parts.push_back(std::move(own));
    if (has_path && mod.engine.has_approximate_paths) parts.emplace_back("Paths are approximate under this engine");
    for (const std::string& palette : state.pictures().art().missing_palettes())
        parts.push_back(text_of("Grey stand-in palette: {} is missing", palette));
    return joined(parts, " · ");
}

void draw_notice(PanelContext& context, const ImRect& box, std::string_view title, std::string_view words, ImU32 colour,
                 std::string_view role) {
    const float width = std::min(box.GetWidth() - 2 * padding, 440.0F);
    const float height = measure(words, Font::Body, width - 2 * padding).y + size_of(Font::Title) + gap + 2 * padding;
    const ImVec2 corner =
        ImFloor(ImVec2(box.GetCenter().x - width / 2, std::max(box.GetCenter().y - height / 2, box.Min.y)));
    canvas().AddRectFilled(corner, corner + ImVec2(width, height), with_alpha(stage_theme().page, 0.9F), 8);
    const auto pane = context.widgets.pane("notice", {}, {corner, corner + ImVec2(width, height)}, {padding, padding},
                                           ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar);
    context.widgets.paragraph(title, Font::Title, colour, role);
    context.widgets.paragraph(words, Font::Body, stage_theme().text);
}

void draw_status(PanelContext& context, const ImRect& box) {
    const PageState& state = context.state;
    const Theme& theme = stage_theme();
    const Selection* selection = state.player().selection();
    if (state.opener().loading()) {
        const double done = state.project().workspace().art.waiting() ? state.project().workspace().art.progress() : 0;
        const ImRect bar(box.Min, {box.Max.x, box.Min.y + 4});
        context.widgets.touch_at("loading",
                                 {.role = "progressbar",
                                  .name = "Reading files",
                                  .disabled = true,
                                  .range = {{0, std::round(done * 100), 100}}},
                                 bar);
        canvas().AddRectFilled(bar.Min, {ImLerp(bar.Min.x + 24, bar.Max.x, static_cast<float>(done)), bar.Max.y},
                               theme.accent);
        draw_caption(box.Min + ImVec2(8, 12), {0, 0}, text_of("Reading files… {:.0f}%", done * 100), theme.text,
                     box.GetWidth());
    } else if (!selection) {
        const std::string& id = state.project().scenario().subject.id;
        draw_notice(context, box, "Nothing to show yet",
                    id.empty() ? "Drop in the mod's rules and art INI files, or paste a section."
                               : text_of("The files no longer define {}.", excerpt(id)),
                    theme.text, "heading");
    } else if (!selection->kind().is_played()) {
        draw_notice(context, box, selection->kind().facts.unplayed_title, selection->kind().facts.unplayed_reason,
                    theme.text, "heading");
    } else if (const World& world = selection->playback.world(); world.halt) {
        draw_notice(context, box, text_of("{} in game frame {}", headline_of(world.halt->kind), world.frame),
                    world.halt->reason, theme.error, "alert");
    } else if (const auto now = std::ranges::find(state.player().moment(), "this-frame", &Calculation::id);
               now != state.player().moment().end()) {
        draw_caption(box.Min + ImVec2(8, 8), {0, 0}, now->summary, theme.dim, box.GetWidth() - 130);
    }
}

}  // namespace

void Stage::follow_subject(const PanelContext& context, const ImRect& box) {
    const PageState& state = context.state;
    if (subject_.changed(state.project().subject_revision())) moved_by_user_ = false;
    if (moved_by_user_) return;
    constexpr float caption_height = 24;
    camera_ = Camera::fitting(state.player().subject_area().grown(4), {box.Min + ImVec2(0, caption_height), box.Max},
                              largest_fitted_scale);
    // The compact player's stage is often too small for a flame's whole flight.
    const auto is_cut_off = [&] {
        return static_cast<float>(state.player().subject_area().width()) * camera_.scale() > 1.3F * box.GetWidth();
    };
    while (context.embedded && camera_.shrink < 3 && is_cut_off()) ++camera_.shrink;
    camera_.centre.y -= caption_height / 2 / camera_.scale();
}

void Stage::zoom_by(int steps, const ImRect& box, ImVec2 around) {
    const ImVec2 held = camera_.in_art(box, around);
    camera_.zoom = std::clamp(camera_.zoom + steps, 1, largest_zoom);
    camera_.centre = held - (around - box.GetCenter()) / camera_.scale();
    moved_by_user_ = true;
}

void Stage::handle_input(PanelContext& context, const Touch& touch) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 moved =
        (touch.held && ImGui::IsMouseDragging(0) ? io.MouseDelta : arrow_direction(touch.key) * -32) / camera_.scale();
    if (moved.x != 0 || moved.y != 0) {
        camera_.centre = ImClamp(camera_.centre - moved, {-farthest_pan, -farthest_pan}, {farthest_pan, farthest_pan});
        moved_by_user_ = true;
    }
    if (touch.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    wheel_ = touch.hovered ? wheel_ + io.MouseWheel : 0;
    if (std::abs(wheel_) >= 1) zoom_by(std::exchange(wheel_, 0.0F) > 0 ? 1 : -1, touch.box, io.MousePos);
    if (context.shortcut == "+" || context.shortcut == "-")
        zoom_by(context.shortcut == "+" ? 1 : -1, touch.box, touch.box.GetCenter());
}

void Stage::draw_target(PanelContext& context, const ImRect& box) {
    const Setup& setup = context.scenario().script.setup;
    const Theme& theme = stage_theme();
    const ImVec2 from = camera_.on_screen(box, stage_pixel(setup, setup[origin_field]));
    const Kind& kind = context.selection()->kind();
    const Coord aimed_at = kind.target_in(context.mod(), context.selection()->type.index, setup);
    const ImVec2 at = camera_.on_screen(box, stage_pixel(setup, setup[origin_field] + aimed_at));
    const float distance = course_of(aimed_at).length;
    const std::string words = text_of("{:.0f} leptons, {:.2f} cells", distance, distance / leptons_per_cell);
    const Touch handle = context.widgets.touch_at("target",
                                                  {.role = "slider",
                                                   .name = "Target",
                                                   .value = words,
                                                   .range = {{0, std::round(distance), std::max(distance, 32768.0F)}}},
                                                  {at - ImVec2(16, 16), at + ImVec2(16, 16)});
    constexpr int dots = 24;
    for (int i = 0; i < dots; ++i)
        canvas().AddCircleFilled(ImLerp(from, at, static_cast<float>(i) / dots), i == 0 ? 3.0F : 1.0F,
                                 with_alpha(theme.accent, 0.6F));
    const bool lit = handle.hovered || handle.held;
    canvas().AddEllipseFilled(at, {16, 8}, with_alpha(theme.accent, lit ? 0.4F : 0.18F));
    canvas().AddEllipse(at, {16, 8}, theme.accent, 0, 0, 1.5F);
    canvas().AddCircleFilled(at, 2.5F, theme.accent);
    draw_caption(ImClamp(at + ImVec2(0, 14), box.Min + ImVec2(84, 0), box.Max - ImVec2(84, 28)), {0.5F, 0}, words,
                 theme.accent, 400);
    if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);

    Coord target = aimed_at;
    if (handle.held && ImGui::IsMouseDragging(0)) {
        const ImVec2 pointer = camera_.in_art(box, ImClamp(ImGui::GetIO().MousePos, box.Min, box.Max));
        target = ground_offset(pointer.x, pointer.y);
        moved_by_user_ = true;
    }
    const ImVec2 nudge = arrow_direction(handle.key) * target_key_step;
    target = target + Coord{static_cast<Leptons>(nudge.x), static_cast<Leptons>(nudge.y)};
    if (target == aimed_at) return;
    Setup moved = context.latest_setup();
    kind.aim(moved, target);
    context.send(SetSetup{std::move(moved)});
}

void Stage::draw_zoom_buttons(PanelContext& context, const ImRect& box) {
    Widgets& widgets = context.widgets;
    const ImRect corner({box.Max.x - 3 * (control_height + 2) - 2 * gap - 8, box.Min.y + 8},
                        {box.Max.x - 8, box.Min.y + 8 + control_height});
    const Theme page_theme = std::exchange(widgets.theme, stage_theme());
    {
        const auto pane = widgets.pane("zoom", {}, corner, {0, 0}, ImGuiWindowFlags_NoScrollbar);
        const auto row = widgets.row();
        if (widgets.button(
                "out", {.icon = icon::minus, .name = "Zoom out", .look = Look::Quiet, .disabled = camera_.zoom == 1}))
            zoom_by(-1, box, box.GetCenter());
        if (widgets.button("in", {.icon = icon::plus, .name = "Zoom in", .look = Look::Quiet}))
            zoom_by(1, box, box.GetCenter());
        if (widgets.button("fit", {.icon = icon::fit, .name = "Fit to the stage", .look = Look::Quiet}) ||
            context.shortcut == "f") {
            moved_by_user_ = false;
            context.send(MeasureSubject{});
        }
    }
    widgets.theme = page_theme;
}

void Stage::draw(PanelContext& context, const ImRect& box) {
    const PageState& state = context.state;
    const auto pane = context.widgets.pane("stage", {}, box, {0, 0}, unscrolled);
    if (const Selection* selection = state.player().selection()) {
        follow_subject(context, box);
        const ImVec2 origin = camera_.origin(box);
        const bool has_target = aims_at_target(state.project().mod(), selection->type);
        draw_world(context, selection->playback, camera_, box);
        // Of two controls under the pointer the earlier wins, so the target comes before the ground.
        if (has_target) draw_target(context, box);
        // The view holds still, or it would follow what is being moved.
        if (!context.embedded && handles_.draw(context, camera_, box)) moved_by_user_ = true;
        handle_input(context, context.widgets.touch_at("ground",
                                                       {.role = "img",
                                                        .name = "Stage: " + state.project().scenario().subject.id,
                                                        .detail = text_of(R"({{"origin":[{},{}],"zoom":{}}})", origin.x,
                                                                          origin.y, camera_.zoom)},
                                                       box));
        if (const std::string caption = stand_in_caption(state); !caption.empty() && !state.opener().loading()) {
            const bool fits = !context.embedded || measure(caption, Font::Small).x < box.GetWidth() / 2;
            draw_caption({box.Min.x + 8, box.Max.y - 8}, {0, 1}, fits ? caption : "Stand-in art", stage_theme().warning,
                         box.GetWidth() - 16);
            context.widgets.mirror.add(ImGui::GetID("caption"), {"paragraph", caption},
                                       {{box.Min.x, box.Max.y - 30}, box.Max});
        }
        draw_zoom_buttons(context, box);
    } else {
        canvas().AddRectFilled(box.Min, box.Max, stage_theme().raised);
    }
    draw_status(context, box);
}

}  // namespace tickscope
