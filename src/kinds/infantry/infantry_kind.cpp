#include "kinds/infantry/infantry_kind.h"
#include "formats/ini_values.h"
#include "kinds/unit/unit_parts.h"

namespace tickscope {

void InfantryKind::read_types(TypeReader& reader) const {
    const KeyTable<InfantryType>& table = infantry_keys();
    for (int index = 0; InfantryType& type : reader.create(facts.id, table.defaults())) {
        reader.read_passes({facts.id, index++}, table, type, [&](const TypeReader::Sections& /*sections*/) {
            if (type.sequence->empty()) return;
            const SectionView actions(reader.mod.layers.art, *type.sequence);
            type.has_actions = actions.exists();
            if (type.has_actions) table.read(type, Home::Actions, actions, reader.settings);
        });
    }
}

void InfantryKind::link_types(Mod& mod) const {
    for (int index = 0; const InfantryType& type : mod.types<InfantryType>()) {
        link_weapons(mod, {facts.id, index++}, type, soldier_pace,
                     type.has_actions ? "" : "his actions were not found, and they can slow it");
    }
}

void InfantryKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (InfantryType& type : mod.types_to_fill<InfantryType>())
        type.file = finder.file_called(type.image_id() + ".SHP");
}

void InfantryKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    for (InfantryType& type : mod.types_to_fill<InfantryType>()) {
        if (type.file.exists()) continue;
        PictureRuns runs;
        for (const Doing doing : every_action()) {
            const ActionFrames& action = *type.action(doing);
            if (action.count != 0)
                runs.push_back({{}, action.first, std::max(action.count, 1), std::max(action.stride, 0), 8});
        }
        counts.need(type.file, frames_for(runs));
    }
}

std::vector<Citation> InfantryKind::values(const Mod& mod, int index) const {
    return infantry_keys().values_in(mod.type<InfantryType>(index));
}

std::vector<Citation> InfantryKind::globals_read(const Mod& mod, int /*index*/) const {
    const Globals& all = mod.globals;
    return {cite(all.idle_frequency), cite(all.dead_bodies), cite(all.infantry_explode), cite(all.flaming_infantry),
            cite(all.webbed_infantry)};
}

std::vector<const ShapeFile*> InfantryKind::files(const Mod& mod, int index) const {
    return {&mod.type<InfantryType>(index).file};
}

std::vector<Companion> InfantryKind::companions(const Mod& mod, int index, TypeId /*subject*/) const {
    const Globals& globals = mod.globals;
    std::vector<Companion> all = weapons_of(mod.type<InfantryType>(index));
    all.insert(all.end(), {&globals.infantry_explode, &globals.flaming_infantry, &globals.webbed_infantry});
    if (const auto shocked = shocked_anim(mod)) all.emplace_back(TypeId{TypeKind::Anim, *shocked});
    for (const Link& body : *globals.dead_bodies) {
        if (body.index) all.emplace_back(TypeId{TypeKind::Anim, *body.index});
    }
    return all;
}

const Setting<std::string>* InfantryKind::actions_key(const Mod& mod, int index) const {
    return &mod.type<InfantryType>(index).sequence;
}

// The second animation is that only while the first is there.
std::vector<TypeId> InfantryKind::rests_on(const Mod& mod, int /*index*/) const {
    return shocked_anim(mod) ? std::vector<TypeId>{{TypeKind::Anim, 0}} : std::vector<TypeId>{};
}

std::string misreading_of_action(std::string_view text) {
    const ActionReading reading = read_action(text);
    if (!reading.fourth_field.empty() && !reading.direction) {
        return text_of(
            "ends in \"{}\", which is ignored. The fourth field is a direction in capitals, such as NW, not a delay.",
            excerpt(reading.fourth_field, 24));
    }
    if (reading.unread.empty() || reading.unread == ",") return "";
    return text_of("is read only up to \"{}\". Write first,count,stride with each comma directly after its number.",
                   excerpt(reading.unread, 24));
}

std::vector<TypeNote> InfantryKind::notes(const Mod& mod, int index) const {
    const InfantryType& type = mod.type<InfantryType>(index);
    std::vector<TypeNote> notes;
    if (!type.has_actions) {
        const std::string why = type.sequence->empty()
                                    ? text_of("no Sequence was found in the art section [{}]", type.image_id())
                                    : text_of("the art given has no section [{}]", *type.sequence);
        notes.push_back(
            {{Severity::Note, {}, text_of("{} has no actions, so he stays on picture 0: {}.", type.id, why)},
             type.sequence.key});
    }
    for (const Doing doing : every_action()) {
        const Setting<ActionFrames>& action = type.action(doing);
        const std::string slip = action.written() ? misreading_of_action(action.source->text) : "";
        if (slip.empty()) continue;
        notes.push_back({{Severity::Warning, action.source->place(),
                          text_of("[{}] {} {}", *type.sequence, key_and_value(action), slip), "sequence-malformed"},
                         action.key});
    }
    return notes;
}

ScriptFields InfantryKind::setup_fields() const {
    ScriptFields fields = reload_fields();
    fields.insert(fields.end(),
                  {&first_direction_field, &computer_field, &airborne_field, &all_directions_field, &repeat_field});
    return fields;
}

Actions InfantryKind::actions() const {
    return {&face_action, &move_action, &halt_action,  &attack_action, &cease_action,
            &kill_action, &idle_action, &scare_action, &web_action,    &play_action};
}

std::optional<Sprite> InfantryKind::thumbnail(const Mod& /*mod*/, int /*index*/, const ShapeFile& file, ArtFrame frame,
                                              SpriteArt& art) const {
    return art.sprite(file, frame, {StandInShape::Figure}, PaletteId::Unit);
}

void InfantryKind::add_frame_roles(FrameRoleFinder& finder, int index) const {
    const InfantryType& type = finder.mod.type<InfantryType>(index);
    label_pictures(finder, type.file, "main", pictures_shown(finder.mod, type));
}

}  // namespace tickscope
