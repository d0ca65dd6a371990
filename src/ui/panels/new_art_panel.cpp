#include "ui/panels/new_art_panel.h"

#include "kinds/building/building_type.h"
#include "model/stand_in_counts.h"
#include "timing/frame_rate.h"
#include "ui/panels/camera.h"
#include "ui/panels/messages.h"
#include "ui/panels/stage_overlay.h"

namespace tickscope {
namespace {

constexpr float narrowest_beside_preview = 760;
constexpr float questions_width = 460;
constexpr float question_label_width = 92;

void draw_new_art_preview(PanelContext& context, const ImRect& box) {
    const NewArt& fresh = context.state.new_art();
    const auto pane = context.widgets.pane("preview", {}, box, {0, 0}, unscrolled);
    const Playback* playback = fresh.playback();
    if (!playback) return canvas().AddRectFilled(box.Min, box.Max, stage_theme().raised);
    draw_world(context, *playback, Camera::fitting(fresh.area().grown(8), box, 4), box);
    const std::string name(file_name_of(fresh.wish().path));
    context.widgets.touch_at(
        "picture", {.role = "img", .name = "Stage: " + name, .detail = std::to_string(playback->world().frame)}, box);
    std::string caption;
    for (const std::string& palette : fresh.art().missing_palettes())
        caption = text_of("Grey stand-in palette: drop in {} for the colours", palette);
    if (!fresh.starts_afresh() && context.state.project().provenance() == Provenance::Example)
        caption = "Drawn with the examples' own palettes";
    if (const auto& halt = playback->world().halt) caption = text_of("{}. {}", headline_of(halt->kind), halt->reason);
    if (caption.empty()) return;
    draw_caption({box.Min.x + 8, box.Max.y - 8}, {0, 1}, caption, stage_theme().warning, box.GetWidth() - 16);
    context.widgets.mirror.add(ImGui::GetID("caption"), {"paragraph", caption}, {{box.Min.x, box.Max.y - 30}, box.Max});
}

// Asks for each part of the wish that bears on its use.
class ArtQuestions {
public:
    explicit ArtQuestions(PanelContext& context)
        : context_(context), widgets_(context.widgets), fresh_(context.state.new_art()), wish_(fresh_.wish()) {}

    void draw() {
        if (fresh_.shapes().size() > 1) ask_file();
        constexpr std::string_view uses[]{"Animation", "Buildup", "Attachment", "Particle"};
        if (const auto use = widgets_.choice("What it is to be", uses, static_cast<int>(wish_.use)))
            wish_.use = static_cast<ArtUse>(*use);
        const ArtUse use = fresh_.wish().use;
        if (needs_structure(use)) ask_structure();
        if (use == ArtUse::Particle) ask_behaviour();
        ask_length();
        if (use != ArtUse::Buildup) ask_id();
        if (use == ArtUse::Animation || use == ArtUse::Attachment) ask_switches();
        if (wish_ != fresh_.wish()) context_.send(SetArtWish{wish_});
    }

private:
    auto row_for(std::string_view label) {
        const ImVec2 at = ImGui::GetCursorScreenPos();
        draw_text_in({at, at + ImVec2(question_label_width, control_height)}, {0, 0.5F}, label, Font::Body,
                     widgets_.theme.dim);
        ImGui::SetCursorScreenPos(at + ImVec2(question_label_width, 0));
        return widgets_.row();
    }

    void ask_file() {
        const std::vector<std::string>& shapes = fresh_.shapes();
        const auto now = static_cast<int>(std::ranges::find(shapes, wish_.path) - shapes.begin());
        if (const auto chosen = widgets_.picker("File", shapes, now)) wish_.path = shapes[*chosen];
    }

    void ask_structure() {
        const auto row = row_for("Structure");
        if (const auto typed = widgets_.field("structure", {"Structure", wish_.structure, 120, "its ID"}))
            wish_.structure = bare_name(*typed);
        if (fresh_.wish().use != ArtUse::Attachment) return;
        std::vector<std::string> slots{"First free slot"};
        for (int slot = 0; slot < slots_for_new_art; ++slot) slots.emplace_back(slot_names[static_cast<Slot>(slot)]);
        if (const auto chosen = widgets_.picker("Slot", slots, wish_.slot.value_or(-1) + 1))
            wish_.slot = *chosen == 0 ? std::nullopt : std::optional(*chosen - 1);
    }

    void ask_behaviour() {
        const auto row = row_for("Behaves like");
        const auto& all = behaviours_for_new_art;
        std::array<std::string_view, all.size()> names;
        std::ranges::transform(all, names.begin(), [](Behaviour each) { return behaviour_names[each]; });
        const auto now = static_cast<int>(std::ranges::find(all, wish_.behaviour) - all.begin());
        if (const auto chosen = widgets_.choice("Behaves like", names, now)) wish_.behaviour = all[*chosen];
    }

    void ask_length() {
        const auto& plan = fresh_.plan();
        {
            const auto row = row_for("To take");
            const double now = wish_.seconds.value_or(plan ? std::round(plan->seconds * 100) / 100 : 1);
            if (const auto typed = widgets_.number("Seconds wanted", now, least_solve_amount, most_solve_amount))
                wish_.seconds = typed;
            widgets_.label("seconds", widgets_.theme.dim);
        }
        if (fresh_.wish().use == ArtUse::Buildup) return;
        const auto row = row_for("Showing");
        if (const auto typed = widgets_.integer("Pictures to play", wish_.pictures.value_or(plan ? plan->pictures : 1),
                                                1, most_shp_frames))
            wish_.pictures = typed;
        widgets_.label("pictures", widgets_.theme.dim);
    }

    void ask_id() {
        const auto row = row_for("Its ID");
        const std::string now = wish_.id.empty() && fresh_.plan() ? fresh_.plan()->id : wish_.id;
        if (const auto typed = widgets_.field("id", {"Its ID", now, 200}); typed && *typed != now)
            wish_.id = bare_name(*typed);
    }

    void ask_switches() {
        {
            const auto row = row_for("Palette");
            constexpr std::string_view palettes[]{"Animations'", "Units'"};
            if (const auto chosen = widgets_.choice("Palette", palettes, wish_.has_house_colours() ? 1 : 0))
                wish_.house_colours = *chosen == 1;
        }
        if (const auto on = widgets_.toggle("Loops", wish_.will_loop())) wish_.loops = on;
    }

    PanelContext& context_;
    Widgets& widgets_;
    const NewArt& fresh_;
    ArtWish wish_;
};

std::string new_art_length_text(const PanelContext& context, const ArtPlan& plan) {
    if (!plan.frames) return "As it stands, it never ends.";
    const std::optional<double> wanted = context.state.new_art().wish().seconds;
    const bool is_off = wanted && std::abs(*wanted - plan.seconds) >= 0.005;
    return text_of("{} {:.2f} s ({}) at GameSpeed {}.", is_off ? "The nearest that the game can do is" : "It takes",
                   plan.seconds, count_of(*plan.frames, "game frame"),
                   describe_speed(plan.mod->engine, context.scenario().script.speed, context.scenario().mode));
}

void draw_new_lines(PanelContext& context, const ArtPlan& plan) {
    Widgets& widgets = context.widgets;
    widgets.paragraph(new_art_length_text(context, plan), Font::Bold, widgets.theme.accent, "status");
    const auto draw_notes = [&](Severity severity) {
        for (const Diagnostic& note : plan.notes) {
            if (note.severity == severity) widgets.diagnostic(note);
        }
    };
    draw_notes(Severity::Warning);
    for (const NewLines& lines : plan.lines) {
        const auto scope = with_id(lines.file);
        const std::string_view file = file_name_of(lines.file);
        {
            const auto row = widgets.row();
            widgets.label(text_of("In {}", file), widgets.theme.dim);
            if (widgets.button("copy",
                               {.label = "Copy", .name = text_of("Copy the lines for {}", file), .look = Look::Quiet}))
                context.request({"copy-lines", lines.text + "\n"});
        }
        const auto indent = indented(padding);
        widgets.paragraph(lines.text, Font::Mono, widgets.theme.text);
    }
    widgets.space(gap);
    draw_notes(Severity::Note);
}

void draw_new_art_buttons(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const NewArt& fresh = context.state.new_art();
    const auto row = widgets.row();
    if (widgets.button(
            "add",
            {.label = "Add the lines", .look = fresh.plan() ? Look::Primary : Look::Raised, .disabled = !fresh.plan()}))
        context.send(AddNewArt{});
    const bool escapes = context.shortcut == "Escape" && context.state.messages().all().empty();
    if (widgets.button("close", {.label = "Not now"}) || escapes) context.send(CloseNewArt{});
    const bool playing = fresh.is_playing();
    if (widgets.button("play", {.icon = playing ? icon::pause : icon::play, .name = playing ? "Pause" : "Play"}) ||
        context.shortcut == " ")
        context.send(SetPlaying{!playing});
}

}  // namespace

void NewArtPanel::draw(PanelContext& context, ImRect box) {
    Widgets& widgets = context.widgets;
    const NewArt& fresh = context.state.new_art();
    const bool is_wide = box.GetWidth() >= narrowest_beside_preview;
    draw_new_art_preview(context, is_wide ? cut_left(box, box.GetWidth() - questions_width)
                                          : cut_top(box, std::floor(box.GetHeight() * 0.28F)));
    is_wide ? cut_left(box, gap) : cut_top(box, gap);
    draw_messages_below(context, box, messages_height_);
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.panel, 8);
    const ImRect foot = cut_bottom(box, buttons_height_);
    {
        const auto pane = widgets.pane("new art", {"region", "New art"}, box);
        widgets.paragraph(text_of("What is {} to be?", excerpt(file_name_of(fresh.wish().path))), Font::Title,
                          widgets.theme.text, "heading");
        widgets.paragraph(fresh.starts_afresh()
                              ? "To write into your own mod's files, drop its folder in too."
                              : "No type uses this file yet. Nothing changes until you add the lines.",
                          Font::Small, widgets.theme.dim);
        ArtQuestions(context).draw();
        widgets.rule();
        if (fresh.plan()) {
            draw_new_lines(context, *fresh.plan());
        } else if (is_pending(fresh.plan())) {
            widgets.paragraph("Reading files…", Font::Body, widgets.theme.faint);
        } else {
            widgets.diagnostic({Severity::Warning, fresh.plan().error().place, fresh.plan().error().message}, "alert");
        }
    }
    const auto pane = widgets.pane("new art buttons", {}, foot, {padding, 10}, unscrolled);
    draw_new_art_buttons(context);
    buttons_height_ = Widgets::height_used();
}

}  // namespace tickscope
