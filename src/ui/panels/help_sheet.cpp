#include "ui/panels/help_sheet.h"

namespace tickscope {

void draw_help_sheet(PanelContext& context) {
    constexpr std::string_view shortcuts[][2]{
        {"Space", "Play or pause"},
        {"← →", "Back or forward one game frame"},
        {"[ ]", "The previous or next mark of the timeline"},
        {"Home", "Restart"},
        {"0 to 6", "Set the game speed"},
        {"+ - F", "Zoom the stage in or out, or fit it"},
        {"/", "Search the types"},
        {"O", "Open files"},
        {"S", "Show or hide the source"},
        {"Ctrl+S", "Save your edits to the folder that is followed"},
        {"Ctrl+Z", "Undo an edit or an event; with Shift, redo it"},
        {"Ctrl+V", "Play pasted INI text"},
        {"P", "In a lesson, present it"},
        {"Tab", "Go through the controls"},
        {"?", "Show or hide this sheet"},
    };
    Widgets& widgets = context.widgets;
    widgets.paragraph(
        "Drop in a mod's INI files or its whole folder, and pick a type. Tickscope plays it as the game would, and "
        "shows how its timing is worked out. Your files never leave the browser.",
        Font::Body, widgets.theme.dim);
    constexpr std::string_view guides[][2]{
        {"AnimIdle: a structure's idle loop", "guides/anim-idle.html"},
        {"Normalized: timing and the game speed", "guides/normalized.html"},
    };
    widgets.heading("Guides, with live examples");
    for (const auto& [title, address] : guides) {
        if (widgets.text_button(address, title, Font::Body, widgets.theme.accent,
                                {.role = "link", .value = std::string(address)}))
            context.request({"open-link", std::string(address)});
    }
    widgets.heading("Keyboard shortcuts");
    for (const auto& [keys, action] : shortcuts) {
        draw_text(ImGui::GetCursorScreenPos(), keys, Font::Mono, widgets.theme.accent);
        const auto indent = indented(76);
        widgets.text(action, Font::Body, widgets.theme.text);
        widgets.mirror.add(id_of(keys), {"paragraph", text_of("{}: {}", keys, action)},
                           {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    }
    widgets.heading("Words");
    // docs/glossary.md has these and more.
    constexpr std::string_view glossary[]{
        "Game frame: one beat of the game's clock. GameSpeed sets how many make a second (frames/s).",
        "Picture: one image of an SHP file, counted from 0. The second half are often shadows.",
        "Delay: the game frames that each picture stays.",
        "Picture counter: how far an animation has got. It advances when the delay is up.",
        "Rescale: the game changing a delay to make up for the game speed.",
        "Pass: one play from first picture to last.",
        "Buildup: the pictures of a structure being built.",
        "Slot: a key, such as ActiveAnim, that attaches an animation.",
        "State, interval: a particle's picture counter and delay.",
        "Object id: a particle's serial number. Odd ones age more slowly.",
        "Lepton: 1/256 of a map cell.",
        "Wrap: a number too big to keep comes round, as 128 to -128.",
        "Stand-in: a numbered picture drawn for missing art.",
        "The game stops: it crashes.",
    };
    for (const std::string_view entry : glossary) widgets.paragraph(entry, Font::Body, widgets.theme.text);
    widgets.heading("Credits");
    if (widgets.text_button("notices", "Dear ImGui, Inter, JetBrains Mono, Codicons and others", Font::Small,
                            widgets.theme.dim, {.role = "link", .value = "notices.txt"})) {
        context.request({"open-link", "notices.txt"});
    }
}

}  // namespace tickscope
