#include "ui/panels/files_panel.h"

#include <ranges>

#include "base/loading_rules.h"
#include "model/shape_files.h"
#include "model/stand_in_counts.h"
#include "sim/companions.h"
#include "ui/panels/engine_menu.h"
#include "ui/panels/folder_status.h"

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

void draw_settings(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const Mod& mod = context.mod();
    const auto row = widgets.row();
    const std::vector<std::string> theaters = names_from(mod.theaters, &Theater::name);
    if (const auto chosen = widgets.picker("Theater", theaters, index_of(theaters, mod.theater.name))) {
        context.send(SetTheater{theaters[*chosen]});
    }
    const std::vector<std::string> colours = names_from(mod.house_colours, &HouseColour::name);
    if (const auto chosen = colours.empty() ? std::nullopt
                                            : widgets.picker("House colour", colours,
                                                             index_of(colours, context.scenario().house_colour))) {
        context.send(SetHouseColour{colours[*chosen]});
    }
}

void draw_remove_button(PanelContext& context, const std::string& path) {
    if (context.widgets.button(
            "remove", {.icon = icon::trash, .name = text_of("Remove {}", file_name_of(path)), .look = Look::Quiet}))
        context.send(RemoveFile{path});
}

void draw_layer(PanelContext& context, const IniLayer& layer) {
    Widgets& widgets = context.widgets;
    const std::string& name = layer.file->name();
    {
        const auto row = widgets.row();
        const std::vector<std::string> roles(role_names.words.begin(), role_names.words.end());
        if (const auto role =
                layer.basis == RoleBasis::Named
                    ? std::nullopt
                    : widgets.picker(text_of("Role of {}", file_name_of(name)), roles, static_cast<int>(layer.role))) {
            context.send(SetFileRole{name, static_cast<Role>(*role)});
        }
        widgets.label(
            file_name_of(name),
            layer.role == Role::Unused && layer.basis != RoleBasis::Named ? widgets.theme.faint : widgets.theme.text,
            Font::Mono);
        const bool removable = context.state.project().provenance() == Provenance::Own;
        widgets.push_right(Widgets::width_of({}) + (removable ? Widgets::width_of({}) + gap : 0));
        if (widgets.button(
                "save",
                {.icon = icon::download, .name = text_of("Save {}", file_name_of(name)), .look = Look::Quiet})) {
            save_ini(context, *layer.file);
        }
        if (removable) draw_remove_button(context, name);
    }
    widgets.space(-3);
    widgets.paragraph(
        text_of("{}: {}, {}", name, describe(layer), count_of(std::ssize(layer.file->sections()), "section")),
        Font::Small, widgets.theme.faint);
}

void draw_subject_art(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    std::set<std::string_view> seen;
    for (const TypeId type : types_played_with(state.project().mod(), state.player().selection()->type)) {
        for (const ShapeFile* file : shape_files_of(state.project().mod(), type)) {
            if (seen.size() >= most_art_files_listed || !seen.insert(file->name).second) continue;
            const auto scope = with_id(file->name);
            const auto row = widgets.row();
            widgets.label(file->name, widgets.theme.text, Font::Mono);
            if (file->presence == ShapeFile::Presence::Found) {
                widgets.label(count_of(file->frames, "picture"), widgets.theme.faint, Font::Small);
            } else if (!state.project().scenario().may_assume(stem_of(file->name))) {
                widgets.label("no such file in this scenario", widgets.theme.warning, Font::Small);
            } else {
                draw_assumed_count(context, *file);
            }
        }
    }
}

void draw_art_file(PanelContext& context, const ListedFile& file) {
    constexpr std::string_view roles[]{"cached",       "not cached", "never opened by the game",
                                       "loose",        "not opened", "superseded",
                                       "switched off", "damaged",    "opening"};
    Widgets& widgets = context.widgets;
    const auto scope = with_id(file.path);
    {
        const auto row = widgets.row();
        if (const auto on = file.nested
                                ? std::nullopt
                                : widgets.toggle("Use " + file.path, file.role != FileRole::SwitchedOff, false)) {
            context.send(SetArtEnabled{file.path, *on});
        }
        widgets.label(file_name_of(file.path),
                      file.role == FileRole::Damaged ? widgets.theme.error : widgets.theme.text, Font::Mono);
        if (!file.nested && file.path != sample_art_path) {
            widgets.push_right(Widgets::width_of({}));
            draw_remove_button(context, file.path);
        }
    }
    widgets.space(-gap);
    const std::string order =
        file.order > 0 ? text_of(", searched as number {}, {}", file.order, count_of(file.members, "member")) : "";
    widgets.paragraph(text_of("{}: {}{}{}{}", file.path, roles[static_cast<int>(file.role)], order,
                              file.note.empty() ? "" : "; ", file.note),
                      Font::Small, widgets.theme.faint);
}

}  // namespace

void draw_assumed_count(PanelContext& context, const ShapeFile& file) {
    if (const auto count = context.widgets.integer(text_of("Pictures assumed for {}", file.name), file.frames, 0,
                                                   most_shp_frames, 52)) {
        context.send(SetAssumedFrames{std::string(stem_of(file.name)), *count});
    }
    context.widgets.label("pictures assumed", context.widgets.theme.warning, Font::Small);
}

void draw_files_panel(PanelContext& context) {
    Widgets& widgets = context.widgets;
    const PageState& state = context.state;
    draw_settings(context);
    widgets.paragraph(engine_sentence(state.project()), Font::Small, widgets.theme.dim);
    widgets.paragraph(following_sentence(state), Font::Small, widgets.theme.dim);

    widgets.heading("INI files, in load order");
    for (int index = 0; const IniLayer& layer : state.project().scenario().files) {
        const auto scope = with_id(index++);
        draw_layer(context, layer);
    }
    for (const Diagnostic& note : state.project().file_notes()) {
        if (note.severity != Severity::Note || note.rule != ini_loading_rules.file_role.id) widgets.diagnostic(note);
    }

    if (state.player().selection() && state.player().selection()->kind().is_played()) {
        widgets.heading("Art of " + state.project().scenario().subject.id);
        draw_subject_art(context);
    }

    widgets.heading("Archives and loose art, in search order");
    const std::vector<ListedFile>& listing = state.project().workspace().art.listing();
    for (const ListedFile& file : std::span(listing).first(std::min(listing.size(), most_art_files_listed)))
        draw_art_file(context, file);
    if (listing.size() > most_art_files_listed)
        widgets.paragraph(text_of("And {} more.", listing.size() - most_art_files_listed), Font::Small,
                          widgets.theme.faint);
    if (listing.empty())
        widgets.paragraph("None. Drop in the mod's folder, or its MIX, SHP and PAL files, to see the real art.",
                          Font::Small, widgets.theme.faint);
    for (const Diagnostic& problem : state.project().workspace().art.diagnostics()) {
        if (problem.severity == Severity::Error) widgets.diagnostic(problem);
    }

    widgets.heading("Not modelled");
    widgets.paragraph(
        "The ground is flat and empty. Lighting, per-pixel depth, voxel models, sound, units' paths, fence neighbours "
        "and what damage hits are left out too. Timings follow the engines' code, and nothing has been compared with a "
        "running game. UNCONFIRMED on the stage: the rounding of shadows and house colours, the order of overlapping "
        "particles, and the last pixel of an attachment's offset.",
        Font::Small, widgets.theme.dim);
}

}  // namespace tickscope
