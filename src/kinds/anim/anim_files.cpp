// Which SHP an animation draws and which it measures (docs/engine/animations.md, section 1).
#include "formats/ini_values.h"
#include "kinds/anim/anim_counts.h"
#include "kinds/anim/anim_events.h"
#include "kinds/anim/anim_kind.h"
#include "kinds/anim/burning_run.h"

namespace tickscope {
namespace {

// Nothing in the INI files tells this length.
constexpr int usual_anim_frames = 16;

// Measuring looks only in the cache. Demand-loaded art need not be there, so its absence is no mistake.
ShapeFile measure_anim(const ShapeFinder& finder, const AnimType& type, std::initializer_list<std::string_view> names) {
    return *type.demand_load ? finder.first_cached(names) : finder.first_of(names);
}

void find_anim_files(Mod& mod, const ShapeFinder& finder, AnimType& type) {
    const std::string own = type.id + ".SHP";
    const std::string plain = type.image_id() + ".SHP";
    const std::string by_image_section = finder.image_file(type);
    const bool found = finder.has_files() && (measure_anim(finder, type, {by_image_section}).exists() ||
                                              (!*type.demand_load && measure_anim(finder, type, {own}).exists()));
    if (!found && type.has_section) {
        // Only now may the type's own section override the two theater keys.
        SettingReader reader(mod);
        for (Setting<bool>* key : {&type.theater, &type.new_theater})
            reader.read(key, *key->key, {mod.layers.art, type.id}, nullptr);
    }
    type.measured = measure_anim(
        finder, type, {own, by_image_section, *type.theater ? type.image_id() + finder.theater_extension() : plain});

    const std::string first = *type.theater ? type.id + finder.theater_extension() : finder.image_file(type);
    const std::string_view names[]{first, own, plain};
    const std::size_t tried = *type.demand_load ? 1 : 2 + (*type.new_theater && !*type.theater ? 1 : 0);
    type.file = finder.first_of(std::span(names).first(tried), fetch_for(type.demand_load));
    // Image=none names no file that could have been left out.
    if (!type.file.exists() && means_no_type(type.image_id()))
        type.file = *type.demand_load ? ShapeFile{} : finder.file_called(own);
}

std::int64_t pictures_needed(const AnimType& type) {
    if (*type.burning_soldier) return std::int64_t{std::max(first_falling_stage(type), 0)} + usual_anim_frames;
    const std::int64_t start = std::max(*type.start, 0);
    const std::int64_t written = std::max<std::int64_t>(*type.end > 0 ? start + *type.end : 0, *type.loop_end);
    if (written <= 0) return std::max<std::int64_t>(start, *type.loop_start) + usual_anim_frames;
    // These two also show the stage at which a forward pass would end.
    return std::max(written, start + 1) + (*type.ping_pong || *type.reverse ? 1 : 0);
}

std::int64_t frames_needed(const AnimType& type) {
    std::int64_t pictures = pictures_needed(type);
    for (const std::int64_t middle : *type.middle_frames) pictures = std::max(pictures, middle + 1);
    return *type.shadow || *type.burning_soldier ? 2 * pictures : pictures;
}

}  // namespace

void AnimKind::find_files(Mod& mod, const ShapeFinder& finder) const {
    for (AnimType& type : mod.types_to_fill<AnimType>()) find_anim_files(mod, finder, type);
}

void AnimKind::count_stand_ins(Mod& mod, StandInCounts& counts) const {
    for (AnimType& type : mod.types_to_fill<AnimType>()) counts.need(type.file, frames_needed(type), &type.measured);
}

std::vector<const ShapeFile*> AnimKind::files(const Mod& mod, int index) const {
    return {&mod.type<AnimType>(index).file};
}

const ShapeFile* AnimKind::measured_file(const Mod& mod, int index) const {
    return &mod.type<AnimType>(index).measured;
}

KeyChanges AnimKind::keys_to_pin(const Mod& mod, int index, const Mod& linked, int copy) const {
    const AnimType& original = mod.type<AnimType>(index);
    const AnimType& now = linked.type<AnimType>(copy);
    // `shapes` stand for files of any extension, which can lead an animation to another file than before.
    const std::string drawn(stem_of(original.file.name));
    if (original.file.exists() && original.file.frames != now.file.frames && *now.image != drawn)
        return {{original.image.key, drawn}};

    KeyChanges pins;
    if (const AnimCounts counts = anim_counts(silently, original, mod.engine);
        counts != anim_counts(silently, now, mod.engine))
        pins = {{original.end.key, value_text(counts.stages)}, {original.loop_end.key, value_text(counts.loop_end)}};
    // In a link every file is cached.
    if (const Integers middles = middle_shapes(silently, original);
        mod.engine.has_animation_extensions && middles != middle_shapes(silently, now))
        pins.push_back({original.middle_frames.key, value_text(middles)});
    return pins;
}

}  // namespace tickscope
