#include "ui/panels/files_panel.h"

#include "model/companions.h"
#include "model/shape_files.h"
#include "model/stand_in_counts.h"

namespace tickscope {
namespace {

constexpr std::size_t most_art_files_listed = 200;

template <class Items, class Name>
std::vector<std::string> names_from(const Items& items, Name name) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.emplace_back(std::invoke(name, item));
    return names;
}

int index_of(std::span<const std::string> names, std::string_view name) {
    const auto found =
        std::ranges::find_if(names, [&](const std::string& each) { return same_ignoring_case(each, name); });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin());
}

void draw_settings(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Mod& mod = desk.studio.mod();
    const auto row = widgets.row();
    const std::vector<std::string> theaters = names_from(mod.theaters, &Theater::name);
    if (const auto chosen = widgets.picker("Theater", theaters, index_of(theaters, mod.theater.name))) {
        desk.change_mod([name = theaters[*chosen]](Workspace& workspace) { workspace.scenario.theater = name; });
    }
    const std::vector<std::string> colours = names_from(mod.house_colours, &HouseColour::name);
    if (const auto chosen = colours.empty() ? std::nullopt
                                            : widgets.picker("House colour", colours,
                                                             index_of(colours, desk.studio.scenario().house_colour))) {
        desk.change_mod([name = colours[*chosen]](Workspace& workspace) { workspace.scenario.house_colour = name; });
    }
    const std::vector<std::string> engines(engine_names.words.begin(), engine_names.words.end());
    if (const auto chosen = widgets.picker("Engine", engines, static_cast<int>(mod.engine))) {
        desk.change_mod([=](Workspace& workspace) { workspace.scenario.engine = static_cast<Engine>(*chosen); });
    }
}

void draw_layer(Desk& desk, const IniLayer& layer) {
    Widgets& widgets = desk.widgets;
    const std::string& name = layer.file->name();
    {
        const auto row = widgets.row();
        const std::vector<std::string> roles(role_names.words.begin(), role_names.words.end());
        if (const auto role =
                widgets.picker(text_of("Role of {}", file_name_of(name)), roles, static_cast<int>(layer.role))) {
            desk.change_mod([=](Workspace& workspace) { workspace.set_role(name, static_cast<Role>(*role)); });
        }
        widgets.label(file_name_of(name), layer.role == Role::Unused ? widgets.theme.faint : widgets.theme.text,
                      Font::Mono);
        widgets.push_right(control_height + 2);
        if (widgets.button(
                "save",
                {.icon = icon::download, .name = text_of("Save {}", file_name_of(name)), .look = Look::Quiet})) {
            desk.ask({"download", std::string(file_name_of(name)), saved_bytes(*layer.file)});
        }
    }
    widgets.space(-3);
    widgets.said(text_of("{}: {}, {}", name, describe(layer), count_of(std::ssize(layer.file->sections()), "section")),
                 Font::Small, widgets.theme.faint);
}

void draw_subject_art(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Studio& studio = desk.studio;
    std::set<std::string_view> seen;
    for (const TypeId type : types_played_with(studio.mod(), studio.selection()->type)) {
        for (const ShapeFile* file : shape_files_of(studio.mod(), type)) {
            if (seen.size() >= most_art_files_listed || !seen.insert(file->name).second) continue;
            const auto scope = with_id(file->name);
            const auto row = widgets.row();
            widgets.label(file->name, widgets.theme.text, Font::Mono);
            if (file->presence == ShapeFile::Presence::Found) {
                widgets.label(count_of(file->frames, "frame"), widgets.theme.faint, Font::Small);
            } else if (studio.scenario().shapes) {
                widgets.label("no such file in this scenario", widgets.theme.warning, Font::Small);
            } else {
                draw_assumed_count(desk, *file);
            }
        }
    }
}

void draw_art_file(Desk& desk, const ListedFile& file) {
    constexpr std::string_view roles[]{"cached",       "not cached",  "never mounted by the game",
                                       "loose",        "not mounted", "superseded",
                                       "switched off", "damaged",     "opening"};
    Widgets& widgets = desk.widgets;
    const auto scope = with_id(file.path);
    {
        const auto row = widgets.row();
        if (const auto on = file.nested
                                ? std::nullopt
                                : widgets.toggle("Use " + file.path, file.role != FileRole::SwitchedOff, false)) {
            desk.change_mod([path = file.path, on](Workspace& workspace) { workspace.art.set_enabled(path, *on); });
        }
        widgets.label(file_name_of(file.path),
                      file.role == FileRole::Damaged ? widgets.theme.error : widgets.theme.text, Font::Mono);
    }
    widgets.space(-gap);
    const std::string order =
        file.order > 0 ? text_of(", searched as number {}, {}", file.order, count_of(file.members, "member")) : "";
    widgets.said(text_of("{}: {}{}{}{}", file.path, roles[static_cast<int>(file.role)], order,
                         file.note.empty() ? "" : "; ", file.note),
                 Font::Small, widgets.theme.faint);
}

}  // namespace

void draw_assumed_count(Desk& desk, const ShapeFile& file) {
    if (const auto count =
            desk.widgets.integer(text_of("Frames assumed for {}", file.name), file.frames, 0, most_shp_frames, 52)) {
        desk.change_mod([name = std::string(stem_of(file.name)), count](Workspace& workspace) {
            workspace.scenario.stand_ins[name] = *count;
        });
    }
    desk.widgets.label("frames assumed", desk.widgets.theme.warning, Font::Small);
}

void draw_files_panel(Desk& desk) {
    Widgets& widgets = desk.widgets;
    const Studio& studio = desk.studio;
    draw_settings(desk);

    widgets.heading("INI files, in load order");
    for (int index = 0; const IniLayer& layer : studio.scenario().files) {
        const auto scope = with_id(index++);
        draw_layer(desk, layer);
    }
    for (const Diagnostic& note : studio.file_notes()) {
        if (note.severity != Severity::Note || note.rule != "file-role") widgets.diagnostic(note);
    }

    if (studio.selection() && !is_unit(studio.selection()->type.kind)) {
        widgets.heading("Art of " + studio.scenario().subject.id);
        draw_subject_art(desk);
    }

    widgets.heading("Archives and loose art, in search order");
    const std::vector<ListedFile>& listing = studio.workspace().art.listing();
    for (const ListedFile& file : std::span(listing).first(std::min(listing.size(), most_art_files_listed)))
        draw_art_file(desk, file);
    if (listing.size() > most_art_files_listed)
        widgets.said(text_of("And {} more.", listing.size() - most_art_files_listed), Font::Small, widgets.theme.faint);
    if (listing.empty())
        widgets.said("None. Drop in the mod's folder, or its MIX, SHP and PAL files, to see the real art.", Font::Small,
                     widgets.theme.faint);
    for (const Diagnostic& problem : studio.workspace().art.diagnostics()) {
        if (problem.severity == Severity::Error) widgets.diagnostic(problem);
    }

    widgets.heading("Not modelled");
    widgets.said(
        "Terrain: the ground is flat and empty. Lighting, per-pixel depth, voxel models, sound, units, fence "
        "neighbours and what damage hits "
        "are left out too. Timings follow the OpenTS source, and nothing has been compared with a running game. "
        "UNCONFIRMED in the "
        "picture: the rounding of shadows and house colours, the order of overlapping particles, and the last pixel of "
        "an attachment's offset.",
        Font::Small, widgets.theme.dim);
}

}  // namespace tickscope
