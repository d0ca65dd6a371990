#include "kinds/building/structure_sprites.h"

#include "kinds/anim/anim_actor.h"
#include "kinds/anim/anim_layer.h"
#include "kinds/anim/anim_palette.h"
#include "kinds/building/building_kind.h"

namespace tickscope {
namespace {

PaletteId palette_of(const BuildingType& type) { return *type.terrain_palette ? PaletteId::Terrain : PaletteId::Unit; }

StandInStyle style_of(const BuildingType& type, const ShapeFile& file) {
    return {&file == &type.buildup_file ? StandInShape::Buildup : StandInShape::Structure, type.footprint()};
}

void draw_part(Painter& painter, const BuildingType& type, const ShadowedFrame& part) {
    if (!part.file) return;
    const StandInStyle style = style_of(type, *part.file);
    const auto picture = painter.art.sprite(*part.file, part.picture, style, palette_of(type));
    // A stand-in for a bib or a door would only hide the structure's own.
    const bool is_extra = part.file != &type.main_file && part.file != &type.buildup_file &&
                          part.file != &type.deploying_file && part.file != &type.roof_deploying_file;
    // One that was asked for is small, and stands in front.
    if (picture && is_extra && part.file->assumed()) {
        painter.scene.push_back(
            *painter.art.sprite(*part.file, part.picture, {StandInShape::Attachment}, palette_of(type)));
        painter.scene.back().at = {part.file == &type.door_file ? -20 : part.file == &type.bib_file ? 0 : 20, 24};
    }
    if (!picture || (is_extra && picture->palette == PaletteId::StandIn)) return;
    if (const auto shadow = painter.art.sprite(*part.file, part.shadow, style, palette_of(type)))
        painter.scene.push_back(shadow_sprite(shadow->picture, {}));
    painter.scene.push_back(*picture);
}

// Real attachments carry their place in their own canvas. Stand-ins have none, so they line up above the roof.
Pixel stand_in_place(const Structure& structure, Slot slot) {
    int running = 0;
    int before = 0;
    for (const Slot each : slot_names.values()) {
        if (!structure.attachments[each].anim) continue;
        ++running;
        before += each < slot ? 1 : 0;
    }
    return {20 * before - 10 * (running - 1), -40};
}

// Those on the ground are sorted among themselves. In any other layer the oldest comes first.
std::tuple<AnimLayer, std::int64_t, std::int64_t> drawing_rank(const Mod& mod, const Attachment& keys,
                                                               const SlotState& slot) {
    const AnimLayer layer = slot.anim ? layer_of(mod.type<AnimType>(slot.anim->type)) : AnimLayer::Air;
    return {layer, layer == AnimLayer::Ground ? std::int64_t{keys.offset().y} + *keys.y_sort : 0, slot.arrival};
}

// The depth bias decides only whether an attachment is behind the structure or in front.
void draw_attachments(Painter& painter, const BuildingType& type, const Structure& structure, bool behind) {
    auto slots = slot_names.values();
    std::ranges::stable_sort(slots, {}, [&](Slot slot) {
        return drawing_rank(painter.mod, type.attachment(slot), structure.attachments[slot]);
    });
    for (const Slot slot : slots) {
        const Attachment& keys = type.attachment(slot);
        const std::optional<Anim>& anim = structure.attachments[slot].anim;
        const Pixel at = limited_pixel(*keys.x, *keys.y);
        if (anim && (depth_bias(painter.mod.type<AnimType>(anim->type), *keys.z_adjust) > 0) == behind)
            draw_anim(painter, *anim, at, at + stand_in_place(structure, slot));
    }
}

// From back to front. One that is not drawn has no file.
struct StructureLayers {
    ShadowedFrame bib, under_door, body, door;
};

StructureLayers layers_of(const Mod& mod, const Structure& structure) {
    const BuildingType& type = mod.type<BuildingType>(structure.type);
    const StructurePose pose = structure.pose(silently, mod);
    StructureLayers layers{.body = structure_frame(silently, type, pose)};
    if (pose.sequence != Sequence::Construction && !*type.invisible)
        layers.bib = shadowed_frame(silently, type.bib_file, layers.body.asked, Cap::None);
    const auto release = release_frames(silently, type, pose, layers.body);
    if (!release) return layers;
    return {layers.bib, release->under_door, release->body, release->door};
}

}  // namespace

void draw_structure(Painter& painter, const Structure& structure) {
    const BuildingType& type = painter.mod.type<BuildingType>(structure.type);
    const StructureLayers layers = layers_of(painter.mod, structure);
    draw_part(painter, type, layers.bib);
    draw_attachments(painter, type, structure, true);
    for (const ShadowedFrame& layer : {layers.under_door, layers.body, layers.door}) draw_part(painter, type, layer);
    draw_attachments(painter, type, structure, false);
}

std::vector<MovablePart> movable_parts(const Mod& mod, const Actor& actor, SpriteArt& art) {
    constexpr int most_pictures_measured = 64;
    const Structure* structure = actor.state_as<Structure>();
    std::vector<MovablePart> parts;
    for (const Slot slot : slot_names.values()) {
        if (!structure || !structure->attachments[slot].anim) continue;
        const Attachment& keys = mod.type<BuildingType>(structure->type).attachment(slot);
        const AnimType& anim = mod.type<AnimType>(structure->attachments[slot].anim->type);
        const Pixel at = limited_pixel(*keys.x, std::int64_t{*keys.y} + *anim.y_draw_offset);
        // Many share one file, and each has its own stretch of it.
        const ArtFrame first = std::clamp(*anim.start, 0, anim.file.frames);
        const ArtFrame end = *anim.loop_end > first ? *anim.loop_end : anim.file.frames;
        Area area;
        for (ArtFrame frame = first; frame < std::min(end, first + most_pictures_measured); ++frame) {
            auto sprite = art.sprite(anim.file, frame, {StandInShape::Attachment}, anim_palette(anim, true).id);
            if (!sprite) break;
            sprite->at = sprite->palette == PaletteId::StandIn ? at + stand_in_place(*structure, slot) : at;
            area = area.joined(area_of(*sprite));
        }
        parts.push_back({slot_names[slot], area.empty() ? Area{at, at}.grown(4) : area, &keys.x, &keys.y});
    }
    return parts;
}

std::vector<ActorPart> structure_parts(const Mod& mod, const Structure& structure) {
    const StructureLayers layers = layers_of(mod, structure);
    const auto part = [&](std::string_view place, const ShadowedFrame& layer) {
        return ActorPart{.place = place,
                         .picture = {layer.file, layer.picture},
                         .palette = palette_of(mod.type<BuildingType>(structure.type))};
    };
    return {part("the structure", layers.body), part("the bib", layers.bib),
            part("the floor under the door", layers.under_door), part("the door", layers.door)};
}

const Picture* BuildingKind::footprint(const Mod& mod, int index, SpriteArt& art) const {
    return art.footprint(mod.type<BuildingType>(index).footprint());
}

std::optional<Sprite> BuildingKind::thumbnail(const Mod& mod, int index, const ShapeFile& file, ArtFrame frame,
                                              SpriteArt& art) const {
    const BuildingType& type = mod.type<BuildingType>(index);
    const auto sprite = art.sprite(file, frame, style_of(type, file), palette_of(type));
    return sprite && frame >= file.frames / 2 && file.frames > 1 ? shadow_sprite(sprite->picture, {}) : sprite;
}

}  // namespace tickscope
