#include "ui/panels/folder_status.h"

namespace tickscope {
namespace {

constexpr std::size_t most_differences_shown = 40;
constexpr std::size_t most_lines_of_a_difference = 8;

const Folder* folder_in_trouble(const LiveFolder& disk) {
    for (const Folder& folder : disk.folders()) {
        if (!folder.trouble.empty()) return &folder;
    }
    return nullptr;
}

void download_ini(PanelContext& context, const IniFile& file) {
    context.request({"download", std::string(file_name_of(file.name())), saved_bytes(file)});
    context.send(MarkAsSaved{file.name()});
}

void draw_version_lines(Widgets& widgets, std::string_view side, std::span<const std::string> lines, ImU32 colour) {
    std::string text;
    for (const std::string& line : lines.first(std::min(lines.size(), most_lines_of_a_difference)))
        text += text_of("{}{:<9}{}", text.empty() ? "" : "\n", text.empty() ? side : "", excerpt(line, 200));
    if (lines.empty()) text = text_of("{:<9}(nothing)", side);
    if (lines.size() > most_lines_of_a_difference)
        text += text_of("\n{:<9}and {} more", "", lines.size() - most_lines_of_a_difference);
    widgets.space(-gap);
    widgets.paragraph(text, Font::MonoSmall, colour);
}

}  // namespace

void save_ini(PanelContext& context, const IniFile& file) {
    if (context.state.disk().inis().contains(file.name())) return context.request({"ask-to-save", file.name()});
    download_ini(context, file);
}

std::string following_sentence(const PageState& state) {
    const LiveFolder& disk = state.disk();
    if (disk.folders().empty())
        return "No folder is followed. Drag the mod's folder onto the page, and what you save there shows here.";
    if (const Folder* folder = folder_in_trouble(disk))
        return text_of("{} is not followed just now: {}", folder->name, folder->trouble);
    std::vector<std::string> names;
    for (const Folder& folder : disk.folders()) names.push_back(folder.name);
    const std::string edits = disk.unsaved().empty()
                                  ? "Ctrl+S saves the edits that you make here."
                                  : text_of("Ctrl+S saves your edits to {}.", joined(disk.unsaved(), ", "));
    return text_of("Following {}: what you save there shows here. {}", joined(names, ", "), edits);
}

// It is as wide as the status that it stands in for.
bool draw_folder_status(PanelContext& context, bool labelled) {
    const LiveFolder& disk = context.state.disk();
    if (disk.folders().empty()) return false;
    Widgets& widgets = context.widgets;
    const bool has_stopped = folder_in_trouble(disk) != nullptr;
    const bool offers_save = !has_stopped && !disk.unsaved().empty();
    const std::string_view words = has_stopped ? "Stopped" : offers_save ? "Save" : "Following";
    const Touch shown = widgets.touch("save status", {.role = "button", .name = std::string(words)},
                                      {labelled ? 82.0F : 24.0F, control_height});
    if (offers_save) canvas().AddRectFilled(shown.box.Min, shown.box.Max, widgets.theme.accent, rounding);
    const ImU32 ink = has_stopped   ? widgets.theme.warning
                      : offers_save ? widgets.theme.on_accent
                                    : widgets.theme.accent;
    const std::string_view glyph = has_stopped ? icon::warning : offers_save ? icon::download : icon::sync;
    ImRect box = shown.box;
    draw_text_in(cut_left(box, 24), {0.5F, 0.5F}, glyph, Font::Body, ink);
    if (labelled) draw_text_in(box, {0, 0.5F}, words, Font::Small, ink);
    const std::string sentence = following_sentence(context.state);
    widgets.tooltip(sentence);
    if (shown.pressed && offers_save) context.request({"ask-to-save"});
    if (shown.pressed && !offers_save) context.send(ShowMessage{{Severity::Note, {}, sentence}});
    return true;
}

void DiskQuestions::draw(PanelContext& context, ImRect& body) {
    const LiveFolder& disk = context.state.disk();
    IniFilePointer mine;
    const auto asked = std::ranges::find_if(disk.inis(), [&](const auto& each) {
        if (each.second.doubt != Doubt::None) mine = file_called(context.scenario().files, each.first);
        return mine != nullptr;
    });
    const bool has_stopped = folder_in_trouble(disk) != nullptr;
    if (!mine && !has_stopped) return;
    Widgets& widgets = context.widgets;
    const ImRect box = cut_top(body, std::floor(std::min(height_, body.GetHeight() * 0.3F)));
    cut_top(body, gap);
    canvas().AddRectFilled(box.Min, box.Max, widgets.theme.panel, 8);
    canvas().AddRect(box.Min, box.Max, widgets.theme.warning, 8);
    const auto pane = widgets.pane("disk", {"region", "On disk"}, box, {padding, 10});
    if (has_stopped) {
        widgets.diagnostic({Severity::Warning, {}, following_sentence(context.state)}, "alert");
    } else if (const FollowedIni& ini = asked->second; ini.on_disk) {
        draw_choice(context, mine, ini);
    } else {
        widgets.diagnostic({Severity::Warning,
                            {mine->name()},
                            text_of("not read from disk: {}. The page still has it.", ini.why_unreadable)},
                           "alert");
        const auto row = widgets.row();
        if (widgets.button("keep", {.label = "Keep it here"})) context.send(SettleFile{mine->name(), Keep::Page});
        if (widgets.button("remove", {.label = "Remove it here"})) context.send(RemoveFile{mine->name()});
        if (widgets.button("download", {.label = "Download it"})) download_ini(context, *mine);
    }
    height_ = Widgets::height_used();
}

void DiskQuestions::draw_choice(PanelContext& context, const IniFilePointer& mine, const FollowedIni& ini) {
    Widgets& widgets = context.widgets;
    const bool is_cut = ini.doubt == Doubt::CutShort;
    const Versions& versions = versions_.get({mine, ini.on_disk}, [&] {
        return Versions{
            differing_lines(*mine, *ini.on_disk),
            !is_cut && ini.agreed && !ini.is_agreed(*mine) && with_changes_of_both(*ini.agreed, *mine, *ini.on_disk)};
    });
    const std::string why = is_cut ? text_of("on disk it may be cut short: it has {} bytes, and here it has {}.",
                                             ini.on_disk->stored().lines.size(), mine->stored().lines.size())
                            : ini.doubt == Doubt::Undone ? "Undo has gone back past a change that was saved on disk."
                                                         : "changed both here and on disk.";
    widgets.diagnostic({Severity::Warning, {mine->name()}, why + " Neither is replaced until you choose."}, "alert");
    {
        const auto row = widgets.row();
        const auto offer = [&](Keep keep, const Button& button) {
            if (widgets.button(button.label, button)) context.send(SettleFile{mine->name(), keep});
        };
        if (versions.can_keep_both)
            offer(Keep::Both,
                  {.label = "Keep both changes", .hint = "They are on different lines", .look = Look::Primary});
        offer(Keep::Page, {.label = "Keep what is here", .hint = "The next Save replaces the file on disk"});
        offer(Keep::Disk, {.label = "Use what is on disk", .hint = "Undo brings back what is here"});
    }
    const std::span differences(versions.differences);
    if (differences.empty())
        widgets.paragraph("They differ only in line ends or encoding.", Font::Small, widgets.theme.dim);
    for (const DifferingLines& lines : differences.first(std::min(differences.size(), most_differences_shown))) {
        const auto scope = with_id(lines.line);
        widgets.paragraph(text_of("Line {} {}", lines.line, lines.section), Font::Small, widgets.theme.dim);
        draw_version_lines(widgets, "Here:", lines.first, widgets.theme.accent);
        draw_version_lines(widgets, "On disk:", lines.second, widgets.theme.warning);
    }
    if (differences.size() > most_differences_shown) {
        widgets.paragraph(text_of("And {} more.", differences.size() - most_differences_shown), Font::Small,
                          widgets.theme.dim);
    }
}

}  // namespace tickscope
