#include "kinds/vehicle/vehicle_kind.h"
#include "kinds/unit/unit_parts.h"
#include "kinds/vehicle/vehicle.h"

namespace tickscope {

void VehicleKind::read_types(TypeReader& reader) const {
    for (int index = 0; VehicleType& type : reader.create(facts.id, vehicle_keys().defaults())) {
        bool is_first = true;
        reader.read_passes({facts.id, index++}, vehicle_keys(), type, [&](const TypeReader::Sections& /*sections*/) {
            work_out_defaults(type, std::exchange(is_first, false));
        });
        if (is_first) work_out_defaults(type, true);
    }
}

void VehicleKind::link_types(Mod& mod) const {
    for (int index = 0; const VehicleType& type : mod.types<VehicleType>())
        link_weapons(mod, {facts.id, index++}, type, walker_pace,
                     type.is_creature() ? "the reload alone: this creature's attack is not modelled" : "");
}

void VehicleKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (VehicleType& type : mod.types_to_fill<VehicleType>()) {
        if (!*type.voxel) type.file = finder.file_called(type.image_id() + ".SHP");
    }
}

void VehicleKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    for (VehicleType& type : mod.types_to_fill<VehicleType>()) {
        if (!*type.voxel && !type.file.exists()) counts.need(type.file, frames_for(pictures_shown(type)));
    }
}

std::vector<Citation> VehicleKind::values(const Mod& mod, int index) const {
    return vehicle_keys().values_in(mod.type<VehicleType>(index));
}

std::vector<const ShapeFile*> VehicleKind::files(const Mod& mod, int index) const {
    return {&mod.type<VehicleType>(index).file};
}

std::vector<Companion> VehicleKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    return weapons_of(mod.type<VehicleType>(index));
}

std::string VehicleKind::stage_caption(const Mod& mod, int index) const {
    const VehicleType& type = mod.type<VehicleType>(index);
    if (*type.voxel) return "A stand-in: its voxel model is not drawn";
    return type.is_creature() && type.primary->index ? "This creature's attack is not modelled" : "";
}

std::vector<TypeNote> VehicleKind::notes(const Mod& mod, int index) const {
    const VehicleType& type = mod.type<VehicleType>(index);
    if (!*type.voxel) return {};
    return {
        {{Severity::Note, {}, text_of("{} is a voxel, so its model is not drawn. Its weapon is still timed.", type.id)},
         type.voxel.key}};
}

ScriptFields VehicleKind::setup_fields() const {
    ScriptFields fields = reload_fields();
    fields.insert(fields.end(), {&first_direction_field, &all_directions_field});
    return fields;
}

Actions VehicleKind::actions() const {
    return {&face_action, &turret_action, &move_action, &halt_action, &attack_action, &cease_action, &kill_action};
}

void VehicleKind::add_controls(Controls& controls, const Playback& playback) const {
    const auto& type = playback.simulation().type<VehicleType>();
    const Vehicle absent;
    const auto* there = playback.world().subject.as<Vehicle>();
    const Vehicle& it = there ? *there : absent;
    const bool disabled = !there || it.death_counter;
    if (type.is_walker()) add_direction_controls(controls, playback, it.direction);
    if (type.is_walker() && *type.turret) {
        constexpr std::string_view aims[]{"Turret N", "Turret NE", "Turret E", "Turret SE",
                                          "Turret S", "Turret SW", "Turret W", "Turret NW"};
        if (const auto point = controls.picker("Turret", aims, compass_point_of(it.turret_direction)))
            controls.add_event({0, turret_action, *point * compass_step});
    }
    add_walk_and_fire_buttons(controls, it.moving, it.has_target, type.primary->index.has_value(), disabled);
    if (controls.button({.label = "Destroy", .disabled = disabled})) controls.add_event({0, kill_action});
    controls.seed();
}

std::optional<Sprite> VehicleKind::thumbnail(const Mod& /*mod*/, int /*index*/, const ShapeFile& file, ArtFrame frame,
                                             SpriteArt& art) const {
    return art.sprite(file, frame, {StandInShape::Figure}, PaletteId::Unit);
}

void VehicleKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    const VehicleType& type = finder.mod.type<VehicleType>(index);
    label_pictures(finder, type.file, "main", pictures_shown(type), !type.is_visceroid());
}

}  // namespace tickscope
