#include "ui/panels/frame_strip.h"

#include <ranges>

#include "model/shape_files.h"
#include "sim/companions.h"
#include "ui/panels/files_panel.h"

namespace tickscope {
namespace {

constexpr float cell_width = 62;
constexpr float cell_label_height = 17;
constexpr int frames_measured = 48;

using ShownFrames = std::vector<std::pair<const ShapeFile*, ArtFrame>>;

// What is on the stage, the subject's own picture first.
ShownFrames shown_frames(const Playback& playback) {
    constexpr std::size_t most_parts = 256;
    const AnyActor& subject = playback.world().subject;
    ShownFrames shown;
    if (!subject) return shown;
    if (const auto own = subject->picture(playback.simulation())) shown.emplace_back(own->file, own->frame);
    for (const ActorPart& part : subject->parts(playback.simulation()) | std::views::take(most_parts)) {
        if (part.picture.file) shown.emplace_back(part.picture.file, part.picture.frame);
    }
    return shown;
}

TypeId owner_of(const PageState& state, const ShapeFile* file) {
    for (const TypeId type : types_played_with(state.project().mod(), state.player().selection()->type)) {
        if (std::ranges::contains(shape_files_of(state.project().mod(), type), file)) return type;
    }
    return state.player().selection()->type;
}

ImU32 colour_of(const Theme& theme, FrameRole role) {
    return std::array{
        theme.faint, theme.dim, theme.warning, theme.violet, theme.faint, theme.error}[static_cast<int>(role)];
}

struct CellWords {
    std::string brief, full;
    ImU32 colour;
};

// What the picture is used for: by name where the kind gives names, so that gaps and overlaps show.
CellWords words_for(const Theme& theme, const FileRoles& file, ArtFrame frame, bool has_damaged_art) {
    const FrameRole role = file.roles[frame];
    std::vector<std::string> uses;
    if (frame < std::ssize(file.uses)) uses.assign(file.uses[frame].begin(), file.uses[frame].end());
    if (role != FrameRole::Missing && uses.size() == 1) return {uses[0], uses[0], theme.dim};
    if (role != FrameRole::Missing && uses.size() > 1)
        return {text_of("{} +{}", uses[0], uses.size() - 1), "overlap of " + joined(uses, " and "), theme.violet};
    if (role == FrameRole::NeverDrawn && !file.uses.empty()) return {"gap", "gap, never drawn", theme.warning};
    const std::string word(role == FrameRole::Healthy && !has_damaged_art ? "drawn" : frame_role_names[role]);
    return {role == FrameRole::NeverDrawn ? "never" : word, word, colour_of(theme, role)};
}

}  // namespace

void FrameStrip::draw(PanelContext& context, ImRect box) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    const Playback& playback = state.player().selection()->playback;
    if (subject_.changed(state.project().subject_revision())) chosen_file_.clear();
    const std::vector<FileRoles>& files =
        files_.get(state.player().revision(), [&] { return frame_roles(playback.simulation()); });
    const auto pane = widgets.pane("strip", {"group", "Picture strip"}, box, {padding, 4}, unscrolled);
    if (files.empty()) return widgets.label("It has no pictures.", widgets.theme.faint, Font::Small);

    const ShownFrames shown = shown_frames(playback);
    const std::string_view wanted = chosen_file_.empty() && !shown.empty() ? shown.front().first->name : chosen_file_;
    const auto found =
        std::ranges::find(files, wanted, [](const FileRoles& each) { return std::string_view(each.file->name); });
    const FileRoles& file = found == files.end() ? files.front() : *found;
    {
        // The strip has one line for these, so what would wrap is left out.
        ImGui::PushClipRect(box.Min, {box.Max.x, box.Min.y + control_height + 6}, true);
        const Scope clip([] { ImGui::PopClipRect(); });
        const auto row = widgets.row();
        std::vector<std::string> names;
        names.reserve(files.size());
        for (const FileRoles& each : files)
            names.push_back(room() < 380 ? each.file->name : text_of("{} ({})", each.file->name, each.label));
        if (const auto chosen =
                widgets.picker("File in the strip", names, static_cast<int>(&file - files.data()), Look::Quiet)) {
            chosen_file_ = *chosen == 0 ? "" : files[*chosen].file->name;
        }
        if (file.file->presence == ShapeFile::Presence::Found ||
            !state.project().scenario().may_assume(stem_of(file.file->name))) {
            widgets.label(file.file->exists() ? count_of(file.file->frames, "picture") : "no such file",
                          widgets.theme.faint, Font::Small);
        } else {
            draw_assumed_count(context, *file.file);
        }
    }
    std::set<ArtFrame> frames;
    for (const auto& [each, frame] : shown) {
        if (each->name == file.file->name && frame >= 0) frames.insert(frame);
    }
    cut_top(box, control_height + 6);
    box.Expand({-padding, 0});
    draw_cells(context, file, frames, box);
}

void FrameStrip::scroll(const FileRoles& file, const std::set<ArtFrame>& shown, float width) {
    const ImGuiIO& io = ImGui::GetIO();
    float left_edge = ImGui::GetScrollX();
    if (ImGui::IsWindowHovered())
        left_edge -=
            (io.MouseWheel + io.MouseWheelH) * 2 * cell_width + (ImGui::IsMouseDragging(0) ? io.MouseDelta.x : 0);
    if (!shown.empty() && followed_.changed({file.file, *shown.begin()})) {
        const float left = static_cast<float>(*shown.begin()) * cell_width;
        if (left < left_edge || left + cell_width > left_edge + width) left_edge = std::max(left - cell_width, 0.0F);
    }
    if (left_edge != ImGui::GetScrollX()) ImGui::SetScrollX(left_edge);
}

void FrameStrip::draw_cells(PanelContext& context, const FileRoles& file, const std::set<ArtFrame>& shown,
                            const ImRect& box) {
    Widgets& widgets = context.widgets;
    const int count = static_cast<int>(file.roles.size());
    ImGui::SetNextWindowContentSize({static_cast<float>(count) * cell_width, 0});
    const auto pane = widgets.pane("cells", {"list", "Pictures"}, box, {0, 0},
                                   ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const ImGuiIO& io = ImGui::GetIO();
    scroll(file, shown, box.GetWidth());

    const TypeId owner = owner_of(context.state, file.file);
    const auto picture = [&](ArtFrame frame) {
        return thumbnail(context.mod(), owner, *file.file, frame, context.state.pictures().art());
    };
    Area bounds;
    for (ArtFrame frame = 0; frame < std::min(count, frames_measured); ++frame) {
        if (const auto sprite = picture(frame)) bounds = bounds.joined(area_of(*sprite));
    }
    const ImVec2 well(cell_width - 4, box.GetHeight() - cell_label_height - ImGui::GetStyle().ScrollbarSize - 2);
    const ImVec2 size(static_cast<float>(std::max(bounds.width(), 1)),
                      static_cast<float>(std::max(bounds.height(), 1)));
    const float scale = std::min({(well.x - 4) / size.x, (well.y - 2) / size.y, 1.0F});

    const ImVec2 start = ImGui::GetCursorScreenPos();
    const int first = static_cast<int>(ImGui::GetScrollX() / cell_width);
    const int end = std::min(count, first + 2 + static_cast<int>(box.GetWidth() / cell_width));
    Scene scene;
    for (ArtFrame frame = first; frame < end; ++frame) {
        const FrameRole role = file.roles[frame];
        const ImVec2 corner = start + ImVec2(static_cast<float>(frame) * cell_width + 1, 1);
        const bool current = shown.contains(frame);
        const CellWords words =
            words_for(widgets.theme, file, frame, context.mod().kind_of(owner).facts.has_damaged_art);
        const auto scope = with_id(frame);
        widgets.touch_at("cell",
                         {.role = "listitem",
                          .name = text_of("Picture {}: {}{}", frame, words.full, current ? ", on screen" : ""),
                          .disabled = true},
                         {corner, corner + well});
        canvas().AddRectFilled(corner, corner + well,
                               role == FrameRole::Missing ? widgets.theme.raised : IM_COL32(52, 60, 74, 255), 4);
        if (current) canvas().AddRect(corner, corner + well, widgets.theme.accent, 4, 0, 2);
        const ImRect label({corner.x - 1, corner.y + well.y}, corner + well + ImVec2(2, cell_label_height));
        draw_text_in(label, {0.5F, 0.5F}, words.brief, Font::Small, current ? widgets.theme.accent : words.colour);
        if (auto sprite = picture(frame)) {
            sprite->at.x = static_cast<int>(std::lround(static_cast<float>(frame - first) * cell_width / scale));
            if (role == FrameRole::NeverDrawn) sprite->translucency = 60;
            scene.push_back(*sprite);
        }
    }
    const ImVec2 middle = ImVec2(static_cast<float>(bounds.least.x), static_cast<float>(bounds.least.y)) + size / 2;
    context.sprites.add(canvas(), std::move(scene),
                        start + ImVec2(static_cast<float>(first) * cell_width + 1, 1) + well / 2 - middle * scale,
                        scale * io.DisplayFramebufferScale.x);
    for (ArtFrame frame = first; frame < end; ++frame) {
        draw_text(start + ImVec2(static_cast<float>(frame) * cell_width + 5, 2), std::to_string(frame), Font::MonoSmall,
                  file.roles[frame] == FrameRole::Missing ? widgets.theme.dim : stage_theme().text);
    }
}

}  // namespace tickscope
