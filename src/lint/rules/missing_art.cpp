// Art that the game would not find, and whatever else loading the files had to say.
#include "lint/rules/rules.h"
#include "model/shape_files.h"

namespace tickscope {
namespace {

struct FileUser {
    TypeId type;
    Fetch fetch;
};

// A type that draws each file: the first that needs it cached, if any does.
std::map<std::string, FileUser> users_by_file(const Mod& mod) {
    std::map<std::string, FileUser> users;
    for (const TypeKind kind : {TypeKind::Building, TypeKind::Anim, TypeKind::Particle}) {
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
void report_out_of_reach(Inspection& inspection, const Diagnostic& note, const std::map<std::string, FileUser>& users) {
    const std::string_view path = file_name_of(note.place.file);
    const auto user = users.find(upper(path.substr(path.rfind('!') + 1)));
    if (user == users.end() || (user->second.fetch == Fetch::AsFile && note.rule != "unmounted-archive")) return;
    const Inspected type(inspection, user->second.type);
    const bool is_fatal =
        type.id.kind == TypeKind::Anim && *type.mod.anims[type.id.index].end == -1 && type.mod.engine == Engine::OpenTs;
    inspection.add(note.rule, type.place_of({}),
                   text_of("[{}] draws {}, but {}.{}", type.name(), note.place.file, note.message,
                           is_fatal ? " With End=-1 and no other copy, the game stops." : ""),
                   type.id, user->first);
}

void report_if_missing(const Inspected& type, const Origin& key, const ShapeFile& file) {
    if (!type.lacks(file)) return;
    const bool is_anim = type.id.kind == TypeKind::Anim;
    type.report(is_anim ? "no-shp" : "art-missing", key, "draws {}, which was not found, so {}.",
                joined(file.tried, " or "), is_anim ? "it is invisible" : "nothing is drawn for it")
        .without(file);
}

}  // namespace

void add_loading_notes(Inspection& inspection, const Diagnostics& notes) {
    std::optional<std::map<std::string, FileUser>> users;
    for (Diagnostic note : notes) {
        // A file that could not be read has no rule: that is not the game stopping.
        if (note.rule.empty()) continue;
        if (note.rule == "loose-art" || note.rule == "uncached-art" || note.rule == "unmounted-archive") {
            if (!users) users = users_by_file(*inspection.mod);
            report_out_of_reach(inspection, note, *users);
            continue;
        }
        const bool is_archive = upper(note.place.file).ends_with(".MIX");
        if (!is_archive && note.place.line == 0) note.place = {note.place.file, 1, 1};
        inspection.add(std::move(note));
    }
}

void check_missing_art(const Inspected& type) {
    const Mod& mod = type.mod;
    const int index = type.id.index;
    if (type.id.kind == TypeKind::Anim) report_if_missing(type, mod.anims[index].image, mod.anims[index].file);
    if (type.id.kind == TypeKind::Particle)
        report_if_missing(type, mod.particles[index].image, mod.particles[index].file);
    if (type.id.kind != TypeKind::Building) return;
    const BuildingType& building = mod.buildings[index];
    if (*building.invisible || *building.wall || !building.powers_up->name.empty()) return;
    report_if_missing(type, written_or(building.art_image, building.image), building.main_file);
    report_if_missing(type, building.bib, building.bib_file);
    report_if_missing(type, building.deploying_anim, building.deploying_file);
    report_if_missing(type, building.door_anim, building.door_file);
    report_if_missing(type, building.under_door_anim, building.under_door_file);
}

}  // namespace tickscope
