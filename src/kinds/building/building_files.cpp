// A structure's SHP files (docs/engine/art-files.md, section 3).
#include "formats/ini_values.h"
#include "kinds/anim/anim_type.h"
#include "kinds/building/building_kind.h"
#include "kinds/building/building_type.h"
#include "kinds/building/file_lettering.h"

namespace tickscope {
namespace {

// Nothing in the INI files tells this length.
constexpr int usual_buildup_pictures = 20;

// To the game "none" is a name like any other. It finds no such file, and nobody has left one out.
void forget_none(Setting<std::string>& name, ShapeFile& file) {
    if (file.exists() || !means_no_type(*name)) return;
    name.value.clear();
    file = {};
}

void find_building_files(const ShapeFinder& finder, BuildingType& type) {
    const auto lettered = [&](const std::string& name) { return lettered_name(silently, finder, type, name); };
    const auto part = [&](const Setting<std::string>& name, Fetch fetch = Fetch::FromCache) {
        return name->empty() ? ShapeFile{} : finder.file_called(lettered(*name) + ".SHP", fetch);
    };
    std::string main = lettered(type.picture_name()) + (*type.theater ? finder.theater_extension() : ".SHP");
    if (*type.theater && !*type.demand_load) main = type.image_id() + finder.theater_extension();
    type.main_file = finder.file_called(main, fetch_for(type.demand_load));

    const bool theater_buildup = *type.theater && !*type.demand_load_buildup && !type.buildup->empty();
    type.buildup_file = theater_buildup ? finder.file_called(*type.buildup + finder.theater_extension())
                                        : part(type.buildup, fetch_for(type.demand_load_buildup));
    type.bib_file = part(type.bib);
    type.deploying_file = part(type.deploying_anim);
    type.door_file = part(type.door_anim);
    type.under_door_file = part(type.under_door_anim);
    type.roof_deploying_file = part(type.roof_deploying_anim);
    type.under_roof_door_file = part(type.under_roof_door_anim);

    if (!type.main_file.exists() && means_no_type(type.picture_name())) type.main_file = {};
    forget_none(type.buildup, type.buildup_file);
    forget_none(type.bib, type.bib_file);
    forget_none(type.deploying_anim, type.deploying_file);
    forget_none(type.door_anim, type.door_file);
    forget_none(type.under_door_anim, type.under_door_file);
    forget_none(type.roof_deploying_anim, type.roof_deploying_file);
    forget_none(type.under_roof_door_anim, type.under_roof_door_file);
}

std::int64_t pictures_needed(const BuildingType& type) {
    if (*type.gate) return 2 * (std::int64_t{*type.gate_stages} + 1);
    std::int64_t end = 0;
    for (const Sequence sequence : written_sequences) {
        end = std::max(end, std::int64_t{*type.written(sequence).first} + std::max(*type.written(sequence).count, 1));
    }
    // Damaged frames lie at most that far again.
    return std::max<std::int64_t>(2 * end, 3);
}

// A turret that follows its facing has a picture for each.
void count_turret_stand_ins(Mod& mod, StandInCounts& counts, const BuildingType& type) {
    if (!type.sets_stage_of(Slot::Turret) || *type.charge_anim) return;
    const auto need = [&](const Link& link) {
        if (!link.index) return;
        AnimType& anim = mod.types_to_fill<AnimType>()[*link.index];
        counts.need(anim.file, std::int64_t{*anim.start} + turret_facings, &anim.measured);
    };
    need(*type.attachment(Slot::Turret).anim);
    need(*type.attachment(Slot::Turret).damaged_anim);
    std::ranges::for_each(type.tower_turrets, need);
}

}  // namespace

void BuildingKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (BuildingType& type : mod.types_to_fill<BuildingType>()) {
        if (type.has_section) find_building_files(finder, type);
    }
}

void BuildingKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    for (BuildingType& type : mod.types_to_fill<BuildingType>()) {
        counts.need(type.main_file, 2 * pictures_needed(type));
        counts.need(type.buildup_file, *type.gate ? pictures_needed(type) : 2 * usual_buildup_pictures);
        count_turret_stand_ins(mod, counts, type);
        for (ShapeFile* file : {&type.bib_file, &type.deploying_file, &type.door_file, &type.under_door_file,
                                &type.roof_deploying_file, &type.under_roof_door_file})
            counts.allow(*file);
    }
}

std::vector<const ShapeFile*> BuildingKind::files(const Mod& mod, int index) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    return {&type.main_file,           &type.buildup_file,        &type.bib_file,
            &type.deploying_file,      &type.door_file,           &type.under_door_file,
            &type.roof_deploying_file, &type.under_roof_door_file};
}

std::string_view BuildingKind::picture_name(const Mod& mod, int index) const {
    return mod.type<BuildingType>(index).picture_name();
}

}  // namespace tickscope
