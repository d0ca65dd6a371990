// Art that the game would not find, and whatever else loading the files had to say.
#include "analysis/lint/checks.h"
#include "base/loading_rules.h"
#include "explain/palettes.h"
#include "model/shape_files.h"
#include "play/subjects.h"
#include "sim/companions.h"

namespace tickscope {
namespace {

constexpr std::array out_of_reach_rules{art_loading_rules.loose_art, art_loading_rules.uncached_art,
                                        art_loading_rules.unmounted_archive};

struct FileUser {
    TypeId type;
    Fetch fetch;
};

// A type that draws each file: the first that needs it cached, if any does.
std::map<std::string, FileUser> users_by_file(const Mod& mod) {
    std::map<std::string, FileUser> users;
    for (const Kind* each : all_kinds()) {
        const TypeKind kind = each->facts.id;
        for (int index = 0; std::cmp_less(index, mod.registry.all(kind).size()); ++index) {
            for (const ShapeFile* file : shape_files_of(mod, {kind, index})) {
                if (!is_found(*file)) continue;
                const FileUser user{{kind, index}, file->fetch};
                FileUser& known = users.emplace(file->name, user).first->second;
                if (known.fetch == Fetch::AsFile && user.fetch == Fetch::FromCache) known = user;
            }
        }
    }
    return users;
}

// The library remembers every question, even from before an edit. Only those that a type asks now count.
void report_out_of_reach(Inspection& inspection, const Rule& rule, const Diagnostic& note,
                         const std::map<std::string, FileUser>& users) {
    const std::string_view path = file_name_of(note.place.file);
    const auto user = users.find(upper(path.substr(path.rfind('!') + 1)));
    if (user == users.end() ||
        (user->second.fetch == Fetch::AsFile && rule.id != art_loading_rules.unmounted_archive.id))
        return;
    const Inspected type(inspection, user->second.type, rule);
    const auto without_art = rules_of(type.id.kind)->without_art;
    const std::string_view outcome = without_art ? without_art(type.mod, type.id) : "";
    inspection
        .add(rule, type.place_of({}),
             text_of("[{}] draws {}, but {}.{}{}", type.name(), note.place.file, note.message,
                     outcome.empty() ? "" : " ", outcome),
             type.id, user->first)
        .basis = Basis::Kind;
}

}  // namespace

Diagnostics art_notes(const ArtLibrary& library, const Mod& mod) {
    // Asking is what brings a palette's faults to light.
    for (const PaletteId palette : {PaletteId::Unit, PaletteId::Anim, PaletteId::Terrain})
        std::ignore = library.palette(palette_file(mod, palette));
    return library.diagnostics();
}

void add_loading_notes(Inspection& inspection, const Diagnostics& notes) {
    std::optional<std::map<std::string, FileUser>> users;
    for (Diagnostic note : notes) {
        const std::string extension = lower(extension_of(file_name_of(note.place.file)));
        if (note.rule.empty()) {
            // What Tickscope refuses is not known to stop the game.
            note.rule = extension == "pal" ? palette_invalid_rule.id : file_unreadable_rule.id;
            note.severity = std::min(note.severity, Severity::Warning);
        }
        if (const auto rule = std::ranges::find(out_of_reach_rules, note.rule, &Rule::id);
            rule != out_of_reach_rules.end()) {
            if (!users) users = users_by_file(*inspection.mod);
            report_out_of_reach(inspection, *rule, note, *users);
            continue;
        }
        const bool has_lines = extension != "mix" && extension != "pal" && note.rule != file_unreadable_rule.id;
        if (has_lines && note.place.line == 0) note.place = {note.place.file, 1, 1};
        Finding& finding = inspection.add(std::move(note));
        finding.basis = Basis::Line;
        // It stops whatever is played.
        const auto subject = finding.severity == Severity::Error ? first_subject(*inspection.mod) : std::nullopt;
        if (subject && inspection.mod->stop_at_loading()) finding.reproduction = Reproduction{*subject};
    }
}

}  // namespace tickscope
